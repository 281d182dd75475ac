"""Real programs that stand beside the service, and a relay that plays the network between."""

import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from doublesix_service.cli.postgres import PrivatePostgres, installed_versions
from doublesix_service.cli.processes import Supervisor
from tests.rig.processes import Process, free_port


def postgres_program(name):
    return str(max(installed_versions().items())[1] / name)


def socket_of(url):
    return f"{conninfo_to_dict(url)['host']}/.s.PGSQL.5432"


class Relay:
    """An address on loopback that leads to a database's socket, as a load balancer's does."""

    def __init__(self, url):
        self._target, self._pairs, self._silent = socket_of(url), [], set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = make_conninfo(url, host="127.0.0.1", port=self._listener.getsockname()[1])
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        _hang_up(self._listener)
        self.cut()

    def point_at(self, url):
        """Connections that are open stay where they are."""
        self._target = socket_of(url)

    def cut(self):
        while self._pairs:
            _hang_up(*self._pairs.pop())

    def fall_silent(self):
        """Connections that are open pass nothing more, and are never closed."""
        self._silent.update(end for pair in self._pairs for end in pair)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, server = self._listener.accept()[0], socket.socket(socket.AF_UNIX)
                self._pairs.append((client, server))
                server.connect_ex(self._target)
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if source not in self._silent:
                    sink.sendall(data)
        if source not in self._silent:
            _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()


@contextmanager
def own_postgres(data_dir):
    """The URL of a server that a test may stop or copy."""
    data_dir.mkdir(exist_ok=True)
    with ExitStack() as cleanup, Supervisor() as supervisor:
        yield PrivatePostgres(data_dir).start(supervisor, cleanup)


@contextmanager
def standby_of(url, data_dir):
    copy = [postgres_program("pg_basebackup"), "--checkpoint=fast", "--no-sync", "-R"]
    subprocess.run([*copy, "-d", url, "-D", data_dir / "postgres"], check=True)
    with own_postgres(data_dir) as standby:
        yield standby


@contextmanager
def pgbouncer(url, mode, pool_size=20):
    """The URL of the same database through PgBouncer."""
    database, port = conninfo_to_dict(url), free_port()
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "PgBouncer is not installed"
    # It refuses to run as root, and must be able to reach the database's private socket.
    owner = pwd.getpwuid(Path(database["host"]).stat().st_uid)
    user = {"user": owner.pw_uid, "group": owner.pw_gid} if os.geteuid() == 0 else {}
    with tempfile.NamedTemporaryFile("w", suffix=".ini", dir="/tmp") as config:
        config.write(
            f"[databases]\n* = host={database['host']} user={database['user']}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\ndefault_pool_size = {pool_size}\n"
        )
        config.flush()
        os.fchmod(config.fileno(), 0o644)
        with Process(program, config.name, cwd="/", **user) as bouncer:
            bouncer.says("process up")
            yield make_conninfo(url, host="127.0.0.1", port=port)
