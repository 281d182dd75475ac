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

_FOLDER = Path(__file__).with_name("boardgame")


@contextmanager
def boardgame_io(rig: Rig) -> Iterator[Callable[[int], Cost]]:
    """Measures it with so many clients."""
    with rig.services.database.connection() as connection:
        connection.execute("CREATE DATABASE peer")
    host = str(conninfo_to_dict(rig.services.database.url)["host"])
    command = ["env", "NODE_ENV=production", "node", "server.cjs", host, "peer"]
    with subprocess.Popen(command, cwd=_FOLDER, stdout=PIPE, text=True) as server:
        try:
            url = next(line for line in server.stdout or () if line.startswith("ready")).split()[1]
            yield lambda clients: _measure(rig, psutil.Process(server.pid), url, clients)
        finally:
            server.terminate()


def _measure(rig: Rig, server: psutil.Process, url: str, clients: int) -> Cost:
    command = ["node", "drive.cjs", url, *map(str, (MATCHES, MOVES, clients))]
    with subprocess.Popen(command, cwd=_FOLDER, stdin=PIPE, stdout=PIPE, text=True) as driver:

        def run() -> list[float]:
            print(file=driver.stdin, flush=True)
            return list(json.loads(next(lines)))

        lines = iter(driver.stdout or ())
        next(lines)
        return cost_of(rig, lambda: sum(server.cpu_times()[:2]), run)
