import socket
import ssl
import threading
import time
import uuid
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from types import SimpleNamespace

import psycopg
import pytest
from cryptography import x509

from doublesix_service.cli import parts
from doublesix_service.db import fitness, tls
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.settings import Settings
from doublesix_service.variables import SetupError
from tests.operating.neighbours import own_postgres
from tests.rig.certificates import self_signed
from tests.rig.processes import run
from tests.rig.waiting import until

URL = "DOUBLESIX_DATABASE_URL"


@pytest.mark.sweep
def test_a_database_with_fsync_off_is_refused(installation, tmp_path):
    with own_postgres(tmp_path / "own") as url, connect(url) as sql:
        sql.execute("ALTER SYSTEM SET fsync = off")
        sql.execute("SELECT pg_reload_conf()")
        until(lambda: sql.execute("SHOW fsync").fetchone() == ("off",))
        settings = installation() | {URL: url}
        for command in (["migrate"], ["web", "--port", 0], ["worker"], ["serve", "--port", 0]):
            refused = run(*command, settings=settings)
            assert (refused.returncode, "fsync" in refused.stderr) == (1, True), command


def test_our_commits_wait_for_the_disk_whatever_the_databases_default(installation, wire):
    variables = installation()
    with connect(variables[URL]) as sql:
        sql.execute(f"ALTER DATABASE {sql.info.dbname} SET synchronous_commit = off")
    assert wire(variables).database.run("SHOW synchronous_commit") == [("on",)]
    with connect(variables[URL]) as pooled, pooled.transaction():
        assert pooled.execute("SHOW synchronous_commit").fetchone() == ("off",)
        pooled.execute("INSERT INTO events SELECT * FROM events")
        assert pooled.execute("SHOW synchronous_commit").fetchone() == ("on",)


@pytest.mark.parametrize("name", ["DOUBLESIX_OPERATOR_KEY", "DOUBLESIX_SUPPORT_KEY"])
def test_a_short_key_is_refused(name, tmp_path):
    folder = {"DOUBLESIX_DATA_DIR": str(tmp_path)}
    Settings.read(folder | {name: "k" * 24})
    with pytest.raises(SetupError, match=f"{name}.*at least 24"):
        Settings.read(folder | {name: "k" * 23})


def test_a_role_that_is_granted_every_new_table_reads_none_of_ours(installation):
    variables, role = installation(), f"anon_{uuid.uuid4().hex}"
    variables[URL] = installation(migrated=False)[URL]
    with connect(variables[URL]) as sql:
        sql.execute(f"CREATE ROLE {role}")
        for kind in ("TABLES", "SEQUENCES"):
            sql.execute(f"ALTER DEFAULT PRIVILEGES GRANT ALL ON {kind} TO {role}, PUBLIC")
        sql.execute("CREATE TABLE another_programs ()")
        parts.migrate(Settings.read(variables))
        readable = sql.execute(
            """SELECT relname FROM pg_class WHERE relkind IN ('r', 'S')
               AND relnamespace::regnamespace::text IN ('public', 'pgmq')
               AND has_table_privilege(%s, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')""",
            [role],
        )
        assert readable.fetchall() == [("another_programs",)]


@contextmanager
def postgres_front(folder):
    """It answers as PostgreSQL does as far as the handshake. Its port, and the logins it saw."""
    self_signed(folder, x509.IPAddress(ip_address("127.0.0.1")))
    context, logins = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    context.load_cert_chain(folder / "cert.pem", folder / "key.pem")

    def answer(listener):
        with suppress(OSError):
            while client := listener.accept()[0]:
                with suppress(OSError), client:
                    client.recv(8)
                    client.sendall(b"S")
                    with context.wrap_socket(client, server_side=True) as secure:
                        logins.extend(filter(None, [secure.recv(1000)]))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer, args=[listener], daemon=True).start()
        yield listener.getsockname()[1], logins


def test_a_remote_databases_certificate_is_checked_unless_the_url_says_otherwise(
    installation, tmp_path
):
    with postgres_front(tmp_path) as (port, logins):
        # A way to write loopback that the service takes for another machine's name.
        url = f"postgresql://ana@127.1:{port}/db?gssencmode=disable"
        refused = run("migrate", settings=installation() | {URL: url})
        assert "certificate verify failed" in refused.stderr
        assert ("sslrootcert=" in refused.stderr, logins) == (True, [])
        for otherwise in (f"sslrootcert={tmp_path}/cert.pem", "sslmode=require"):
            with pytest.raises(psycopg.OperationalError):
                connect(f"{url}&{otherwise}")
        assert len(logins) == 2
    for local in ("postgresql://localhost/db", "postgresql:///db", "host=::1", "host=/tmp"):
        assert tls.verifying(local) == local
    assert "verify-full" in tls.verifying("postgresql://localhost,db.example/db")


def test_a_proxy_on_loopback_is_believed_with_or_without_a_port(alone):
    client = create_app(alone(LIMIT_GUESTS="1")[0]).test_client()

    def status(peer, forwarded):
        sent = {"headers": {"X-Forwarded-For": forwarded}, "environ_base": {"REMOTE_ADDR": peer}}
        return client.post("/v1/players", **sent).status_code

    for first, again in (
        ("203.0.113.1:5000", "203.0.113.1"),
        ("[2001:db8::1]:5000", "2001:db8::2"),
        ("1.2.3.4, 203.0.113.2:1", "5.6.7.8, 203.0.113.2:2"),
    ):
        assert (status("127.0.0.1", first), status("::1", again)) == (201, 429)
    assert [status("198.51.100.1", f"203.0.113.{n}") for n in (8, 9)] == [201, 429]


@pytest.mark.parametrize("command", ["web", "serve"])
def test_it_listens_beyond_loopback_only_once_it_is_told_of_proxies(installation, command):
    refused = run(command, "--host", "0.0.0.0", "--port", 0, settings=installation())
    assert (refused.returncode, "DOUBLESIX_TRUSTED_PROXIES" in refused.stderr) == (1, True)


def test_a_clock_that_is_out_or_a_newer_versions_database_is_refused(installation, monkeypatch):
    variables = installation()
    settings = Settings.read(variables)
    with connect(variables[URL]) as sql:
        fitness.check_clock(sql)
        for seconds in (-60, 60):
            out = SimpleNamespace(time=lambda seconds=seconds: time.time() + seconds)
            monkeypatch.setattr(fitness, "time", out)
            with pytest.raises(SetupError, match="s apart"):
                fitness.check_clock(sql)
        sql.execute("INSERT INTO migrations VALUES ('9999_later.sql')")
    with pytest.raises(SetupError, match="A newer version"):
        parts.check_ready(settings)
