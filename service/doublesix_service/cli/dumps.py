"""Dumps in PostgreSQL's custom format, made and read by its own programs."""

import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import IO

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from doublesix_service.auth.keys_file import sync_folder
from doublesix_service.chain.public_keys import PublicKey
from doublesix_service.cli.postgres import versions_of
from doublesix_service.db import tls
from doublesix_service.db.database import connect
from doublesix_service.variables import SetupError

_MAGIC = b"PGDMP"


def is_dump(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(_MAGIC)) == _MAGIC


def write(url: str, file: Path) -> None:
    """The file appears whole or not at all, with mode 0600. The queues hold nothing worth it."""
    with tempfile.TemporaryDirectory(prefix=f".{file.name}.", dir=file.parent) as folder:
        with (draft := Path(folder, file.name)).open("wb") as output:
            draft.chmod(0o600)
            _run("pg_dump", url, "--format=custom", "--exclude-schema=pgmq", output=output)
            os.fsync(output.fileno())
        draft.replace(file)
    sync_folder(file.parent)


def restore(url: str, file: Path) -> None:
    """All or nothing. Owners, grants and comments would need the rights of the dump's own role."""
    whoever = ("--no-owner", "--no-acl", "--no-comments", "--no-tablespaces")
    _run("pg_restore", url, *whoever, "--single-transaction", str(file.absolute()))


def keys_fingerprint(url: str, file: Path) -> str:
    """Of the keys that the dump's tiles are sealed under. `url` only chooses the version."""
    one_table = ("--data-only", "--table=installation", "--file=-")
    rows = _output([_program("pg_restore", url), *one_table, file.absolute()])
    if found := re.search(r"\b[0-9a-f]{64}$", rows, re.MULTILINE):
        return found[0]
    raise SetupError(f"{file} is not a dump of a doublesix database.")


def signers(url: str, file: Path) -> set[str]:
    """The ids of the keys that signed the dump's events, and of the newest that it knows."""
    tables = (f"--table={name}" for name in ("events", "tournament_events", "rotations"))
    command: list[str | Path] = [
        _program("pg_restore", url),
        "--data-only",
        *tables,
        "--file=-",
        file.absolute(),
    ]
    found, columns, rotations = set[str](), list[bytes](), dict[int, str]()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as reading:
        for line in reading.stdout or ():
            if line.startswith(b"COPY "):
                columns = line.partition(b"(")[2].partition(b")")[0].split(b", ")
            elif len(values := line.rstrip(b"\n").split(b"\t")) == len(columns):
                row = dict(zip(columns, values, strict=True))
                found.add(row[b"key_id"].decode())
                if b"x" in row:
                    rotations[int(row[b"number"])] = row[b"x"].decode()
    return found | ({PublicKey(rotations[max(rotations)]).id} if rotations else set())


def _run(name: str, url: str, *arguments: str, output: IO[bytes] | None = None) -> None:
    # Any user of the machine can read a command line, so the password stays off it.
    address = conninfo_to_dict(tls.verifying(url))
    password = {"PGPASSWORD": str(address.pop("password"))} if "password" in address else {}
    connecting = ("--no-password", f"--dbname={make_conninfo('', **address)}")
    _output([_program(name, url), *connecting, *arguments], os.environ | password, output)


def _output(
    command: list[str | Path], env: dict[str, str] | None = None, output: IO[bytes] | None = None
) -> str:
    done = subprocess.run(
        command, env=env, stdout=output or subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    if done.returncode:
        raise SetupError(f"Nothing was changed, because of this:\n{done.stderr.strip()}")
    return done.stdout or ""


def _program(name: str, url: str) -> Path:
    """The oldest that can serve: an older one refuses, and a newer may write what it cannot run."""
    with connect(url) as connection:
        server = connection.info.server_version // 10_000
    usable = {major: folder for major, folder in versions_of(name).items() if major >= server}
    if not usable:
        raise SetupError(
            f"{name} {server} or later was not found. Install it (`apt install "
            f"postgresql-client-{server}` or `brew install postgresql@{server}`)."
        )
    return usable[min(usable)] / name
