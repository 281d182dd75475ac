"""Two web servers and two workers on one PostgreSQL and Redis, and what can be done to them."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import psutil
import psycopg
import redis

from benchmarks.s3 import free_ports
from doublesix_service.cli import data_folder, parts
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.cli.processes import Child, Supervisor
from doublesix_service.db.database import connect
from doublesix_service.jobs.due import LEASE_SECONDS, Lane
from doublesix_service.settings import Settings
from doublesix_service.variables import PREFIX

DOUBLESIX = str(Path(sys.executable).with_name("doublesix"))
# The longest is past a lease, so that a frozen worker wakes to find its turn taken.
FREEZE_SECONDS = (0.3, 1, 2, 4, 12)

Fault = Callable[[Random], None]


class Cluster:
    """Its supervisor starts again whatever dies. It touches no process but its own."""

    def __init__(
        self, folder: Path, supervisor: Supervisor, cleanup: ExitStack, with_redis: bool
    ) -> None:
        self._supervisor = supervisor
        self._redis_port = free_ports(1)[0] if with_redis else None
        self.log = folder / "log"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(PREFIX)} | {
            f"{PREFIX}DATA_DIR": str(folder),
            # Every guest comes from one address.
            f"{PREFIX}RATE_LIMITS": "off",
            f"{PREFIX}DATABASE_URL": PrivatePostgres(folder).start(supervisor, cleanup),
            f"{PREFIX}BROKER_URL": f"redis://127.0.0.1:{self._redis_port}/0" * with_redis,
        }
        data_folder.make_missing_keys(Settings.read(self.environment))
        self.settings = Settings.read(self.environment)
        parts.migrate(self.settings)
        log, ports = cleanup.enter_context(self.log.open("ab")), free_ports(2)
        popen: dict[str, Any] = {
            "env": self.environment,
            "cwd": folder,
            "stdout": log,
            "stderr": log,
        }
        if with_redis:
            options = ["--bind", "127.0.0.1", "--port", str(self._redis_port), "--save", ""]
            supervisor.start(Child("Redis", ["redis-server", *options], popen, stage=0))
        for number, port in enumerate(ports):
            supervisor.start(Child(f"web {number}", [DOUBLESIX, "web", "--port", str(port)], popen))
            supervisor.start(Child(f"worker {number}", [DOUBLESIX, "worker"], popen))
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]

    def faults(self) -> dict[str, Fault]:
        faults: dict[str, Fault] = {
            "crash PostgreSQL": lambda _: _signal(self._family("PostgreSQL"), signal.SIGKILL),
            "kill a director at work": self._kill_directors,
        }
        for part in ("web", "worker"):
            faults[f"kill a whole {part}"] = partial(self._kill_all_of, part)
            faults[f"kill one process of a {part}"] = partial(self._kill_one_of, part)
            faults[f"freeze a {part}"] = partial(self._freeze, part)
        if self._redis_port:
            faults["flush Redis"] = self._flush_redis
            faults["restart Redis"] = lambda _: _signal(self._family("Redis"), signal.SIGKILL)
        return faults

    def is_up(self) -> bool:
        """Enough to be worth a fault: every part has been started again."""
        sizes = {"web 0": 2, "web 1": 2, "worker 0": 5, "worker 1": 5, "PostgreSQL": 6}
        return all(len(self._family(name)) >= size for name, size in sizes.items())

    def _kill_all_of(self, part: str, random: Random) -> None:
        _signal(self._family(f"{part} {random.randrange(2)}"), signal.SIGKILL)

    def _kill_one_of(self, part: str, random: Random) -> None:
        family, dice = self._family(f"{part} {random.randrange(2)}"), random.random()
        _signal(family[int(dice * len(family)) :][:1], signal.SIGKILL)

    def _kill_directors(self, random: Random) -> None:
        """A few milliseconds after one has taken a tournament's job, if one does soon."""
        query = """SELECT FROM due WHERE kind = 'tournament' AND attempts > 0
                   AND due_at - now() BETWEEN %(lease)s - interval '20 ms' AND %(lease)s"""
        directors, give_up = [], time.monotonic() + 10
        for process in self._family("worker 0") + self._family("worker 1"):
            with suppress(psutil.NoSuchProcess):
                if f"{Lane.JOBS} worker" in " ".join(process.cmdline()):
                    directors.append(process)
        with suppress(psycopg.OperationalError), connect(self.settings.database) as connection:
            lease = {"lease": timedelta(seconds=LEASE_SECONDS)}
            while not connection.execute(query, lease).rowcount and time.monotonic() < give_up:
                time.sleep(0.002)
        time.sleep(random.uniform(0, 0.01))
        _signal(directors, signal.SIGKILL)

    def _freeze(self, part: str, random: Random) -> None:
        _signal(family := self._family(f"{part} {random.randrange(2)}"), signal.SIGSTOP)
        try:
            time.sleep(random.choice(FREEZE_SECONDS))
        finally:
            _signal(family, signal.SIGCONT)

    def _flush_redis(self, random: Random) -> None:
        with suppress(redis.ConnectionError), redis.Redis("127.0.0.1", self._redis_port or 0) as it:
            it.flushall()

    def _family(self, name: str) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self._supervisor.pid_of(name))
            return [parent, *parent.children(recursive=True)]
        return []


def _signal(processes: list[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
