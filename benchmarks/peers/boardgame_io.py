"""boardgame.io with bgio-postgres, on the same PostgreSQL as the service."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import psutil
from psycopg.conninfo import conninfo_to_dict

from benchmarks.costs import Cost, cost_of
from benchmarks.rig import Rig

MATCHES = 16
# It rewrites a match's whole log on every move, so longer matches would cost it more.
MOVES = 50
PACED_MOVES = 10

_FOLDER = Path(__file__).with_name("boardgame")


class Peer:
    def __init__(self, rig: Rig, server: psutil.Process, url: str) -> None:
        self._rig = rig
        self._server = server
        self._url = url

    def flat_out(self, clients: int) -> Cost:
        with self._seated(MATCHES, MOVES, clients, 0, 0) as run:
            return cost_of(self._rig, self._cpu, run)

    def paced(self, tables: int, thinking: float) -> Cost:
        """Both seats think."""
        with self._seated(tables, PACED_MOVES, tables, thinking, thinking) as run:
            return cost_of(self._rig, self._cpu, run)

    def waits(self, tables: int, thinking: float) -> list[float]:
        """One seat thinks, and the other answers at once. Seconds from a move to its answer."""
        with self._seated(tables, PACED_MOVES, tables, thinking, 0) as run:
            seconds = run()
        return [move + answer for move, answer in zip(seconds[::2], seconds[1::2], strict=True)]

    def _cpu(self) -> float:
        return sum(self._server.cpu_times()[:2])

    @contextmanager
    def _seated(self, *arguments: float) -> Iterator[Callable[[], list[float]]]:
        command = ["node", "drive.cjs", self._url, *map(str, arguments)]
        with subprocess.Popen(command, cwd=_FOLDER, stdin=PIPE, stdout=PIPE, text=True) as driver:

            def run() -> list[float]:
                print(file=driver.stdin, flush=True)
                return list(json.loads(next(lines)))

            lines = iter(driver.stdout or ())
            next(lines)
            yield run


@contextmanager
def boardgame_io(rig: Rig) -> Iterator[Peer]:
    with rig.services.database.connection() as connection:
        connection.execute("CREATE DATABASE peer")
    host = str(conninfo_to_dict(rig.services.database.url)["host"])
    command = ["env", "NODE_ENV=production", "node", "server.cjs", host, "peer"]
    with subprocess.Popen(command, cwd=_FOLDER, stdout=PIPE, text=True) as server:
        try:
            url = next(line for line in server.stdout or () if line.startswith("ready")).split()[1]
            yield Peer(rig, psutil.Process(server.pid), url)
        finally:
            server.terminate()
