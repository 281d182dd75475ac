"""Checking a remote PostgreSQL's certificate, which libpq does only if it is asked."""

import os
import ssl
from pathlib import Path

import certifi
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from doublesix_service.variables import is_loopback

_OWN_AUTHORITY = "~/.postgresql/root.crt"


def verifying(url: str) -> str:
    """The URL with `verify-full`, unless it names a mode or stays on this machine."""
    given = conninfo_to_dict(url)

    def option(name: str) -> str:
        return str(given.get(name) or os.environ.get(f"PG{name.upper()}", ""))

    hosts = (option("hostaddr") or option("host")).split(",")
    if all(host[:1] in ("", "/", "@") or is_loopback(host) for host in hosts):
        return url
    if (mode := option("sslmode") or "verify-full") != "verify-full":
        return url
    if option("sslrootcert") or Path(os.path.expanduser(_OWN_AUTHORITY)).exists():  # noqa: PTH111
        return make_conninfo(url, sslmode=mode)
    # Not libpq's "system", since the OpenSSL in psycopg's wheel does not know where those are.
    return make_conninfo(url, sslmode=mode, sslrootcert=authorities())


def authorities() -> str:
    """The file of those whom this machine trusts, which `SSL_CERT_FILE` can name."""
    return ssl.get_default_verify_paths().cafile or certifi.where()
