"""The layout of docs/cluster.md, with each machine as some processes on loopback."""

import os
import secrets
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks import s3
from benchmarks.chaos.cluster import DOUBLESIX
from benchmarks.chaos.patroni import FILES, Node, first_of
from doublesix_service.cli import data_folder, parts
from doublesix_service.cli.processes import Child, Supervisor
from doublesix_service.db.database import connect
from doublesix_service.settings import Settings
from doublesix_service.variables import PREFIX


class Replicated:
    def __init__(self, folder: Path, supervisor: Supervisor, cleanup: ExitStack) -> None:
        folder.chmod(0o711)
        (own := folder / "doublesix").mkdir(mode=0o700)
        self.log, password = folder / "log", secrets.token_hex(16)
        log = cleanup.enter_context(self.log.open("ab"))
        etcd, peers, redis, database, front, *webs = (f"127.0.0.1:{it}" for it in s3.free_ports(7))
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith((PREFIX, "AWS_"))
        }

        def start(name: str, *command: str, **variables: str) -> None:
            popen: dict[str, Any] = {
                "env": inherited | variables,
                "cwd": own,
                "stdout": log,
                "stderr": log,
            }
            supervisor.start(Child(name, command, popen, stage=int(command[0] == DOUBLESIX)))

        urls = [f"--{how}-client-urls=http://{etcd}" for how in ("listen", "advertise")]
        start("etcd", "etcd", *urls, f"--listen-peer-urls=http://{peers}")
        start("Redis", "redis-server", "--bind", "127.0.0.1", "--port", _port(redis), "--save", "")
        self.nodes = [Node(folder / name, etcd, password, log) for name in "abc"]
        for node in self.nodes:
            cleanup.callback(node.kill)
        addresses = {
            "DATABASE_ADDRESS": database,
            "WEB_ADDRESS": front,
            "WEB_A": webs[0],
            "WEB_B": webs[1],
        }
        for node in self.nodes:
            addresses[f"POSTGRES_{node.name.upper()}"] = f"127.0.0.1:{node.port}"
            addresses[f"PATRONI_PORT_{node.name.upper()}"] = str(node.api_port)
        start(
            "HAProxy",
            "haproxy",
            "-db",
            "-f",
            str(FILES / "haproxy.cfg"),
            CONNECTIONS="400",
            **addresses,
        )
        archive, _ = cleanup.enter_context(s3.serving(folder / "s3"))
        with connect(first_of(self.nodes, Node.has_two_standbys).url) as connection:
            connection.execute(f"CREATE ROLE doublesix LOGIN PASSWORD '{password}'")
            connection.execute("CREATE DATABASE doublesix OWNER doublesix")
        variables = archive | {
            f"{PREFIX}DATA_DIR": str(own),
            f"{PREFIX}DATABASE_URL": f"postgresql://doublesix:{password}@{database}/doublesix?target_session_attrs=read-write",
            f"{PREFIX}BROKER_URL": f"redis://{redis}/0",
            f"{PREFIX}ARCHIVE_AFTER_DAYS": "0",
            # Every guest comes from one address.
            f"{PREFIX}RATE_LIMITS": "off",
        }
        self.environment, self.url = inherited | variables, f"http://{front}"
        data_folder.make_missing_keys(Settings.read(variables))
        self.settings = Settings.read(variables)
        parts.migrate(self.settings)
        for number, address in enumerate(webs):
            start(f"web {number}", DOUBLESIX, "web", "--port", _port(address), **variables)
            start(f"worker {number}", DOUBLESIX, "worker", **variables)


def _port(address: str) -> str:
    return address.rpartition(":")[2]
