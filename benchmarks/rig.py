"""A service to measure, and tables whose moves are known in advance."""

import gc
import os
import statistics
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from subprocess import PIPE
from typing import NamedTuple

import psutil

from benchmarks.s3 import free_ports
from doublesix_service.auth.callers import OPERATOR
from doublesix_service.cli import data_folder, parts
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.cli.processes import Child, Supervisor
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted
from doublesix_service.rules.table.decide import decide
from doublesix_service.rules.table.events import Visibility
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.state import Event, Table, fold
from doublesix_service.settings import Settings
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.wiring.web import Web

REPEATS = 21
WEB = "doublesix: web"
PROGRAM = Path(sys.executable).with_name("doublesix")


class Seated(NamedTuple):
    table_id: str
    tokens: list[str]


class Cpu(NamedTuple):
    """Seconds, user and system together."""

    web: float
    workers: float
    postgres: float
    redis: float


@dataclass
class Rig:
    """`services` is on the same database and keys as the running service."""

    url: str
    services: Web

    def processes(self) -> Iterator[tuple[str, psutil.Process]]:
        """Those of this installation, each with its command line."""
        folder = str(self.services.settings.data_dir)
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if process.cwd().startswith(folder):
                    yield " ".join(process.cmdline()), process

    def cpu(self) -> Cpu:
        spent = dict.fromkeys(Cpu._fields, 0.0)
        for command, process in self.processes():
            marks = {
                WEB: "web",
                "doublesix: ": "workers",
                "redis": "redis",
                "postgres": "postgres",
            }
            for part in [part for mark, part in marks.items() if mark in command][:1]:
                # One that has just ended is counted in its parent's times.
                with suppress(psutil.NoSuchProcess):
                    spent[part] += sum(process.cpu_times()[:4])
        return Cpu(**spent)

    def web_mib(self) -> float:
        """Resident memory of the process that serves requests."""
        webs = (process for command, process in self.processes() if WEB in command)
        return max(int(web.memory_info().rss) for web in webs) / 2**20

    def seat(self, ruleset: Ruleset, visibility: Visibility = Visibility.PRIVATE) -> Seated:
        players = [self.services.players.guest(None, None) for _ in range(ruleset.seats)]
        seats = tuple(SeatPlan(Wanted.PLAYER, player_id=player.id) for player in players)
        table = self.services.new_tables.planned(
            OPERATOR, TablePlan(ruleset, seats, visibility), None
        )
        return Seated(table.id, [player.token for player in players])

    def skip_ahead(self, table_id: str, until: Callable[[Table], bool]) -> None:
        self.services.store.change(
            table_id,
            lambda now: [event for _, events in script(now.table, until) for event in events],
        )

    def skip_to_event(self, table_id: str, seq: int) -> None:
        """Or the first choice after it."""

        def enough(now: Snapshot) -> list[Event]:
            moves, events = script(now.table, lambda _: False), list[Event]()
            while now.head.seq + len(events) < seq:
                events += next(moves)[1]
            return events

        self.services.store.change(table_id, enough)


def script(table: Table, until: Callable[[Table], bool]) -> Iterator[tuple[Play, list[Event]]]:
    """Random legal moves from here on, each with its events."""
    random = Random(0)
    while table.match and table.asked is not None and not until(table):
        tile, end, _ = random.choice(table.match.legal_moves(table.asked))
        command = Play(table.asked, Move(table.match.turn, tile, end))
        events = decide(table, command)
        table = fold(events, table)
        yield command, events


def reaches_hand(number: int) -> Callable[[Table], bool]:
    return lambda table: table.match is not None and table.match.hand.number >= number


def rates(count: int, work: Callable[[], object]) -> str:
    """How many of `count` things a second: the median run's, and the best's."""
    seconds = timeit.repeat(work, gc.enable, number=1, repeat=REPEATS)
    return f"{count / statistics.median(seconds):,.0f} ({count / min(seconds):,.0f})"


@contextmanager
def serving(program: Path = PROGRAM, **settings: str) -> Iterator[Rig]:
    """`doublesix serve` on loopback, as it comes: fsync, signing, tokens and limits on."""
    with tempfile.TemporaryDirectory() as folder:
        variables = {"DOUBLESIX_DATA_DIR": folder, **settings}
        with running([program, "serve", "--port", "0"], variables) as url:
            variables["DOUBLESIX_DATABASE_URL"] = PrivatePostgres(Path(folder)).url
            with closing(Web(Settings.read(variables))) as services:
                yield Rig(url, services)


@contextmanager
def serving_apart(processes: int, *, with_redis: bool = False) -> Iterator[Rig]:
    """`doublesix web` and `doublesix worker`, each with so many processes."""
    with ExitStack() as cleanup, Supervisor() as supervisor:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        url = PrivatePostgres(folder).start(supervisor, cleanup)
        variables = {"DOUBLESIX_DATA_DIR": str(folder), "DOUBLESIX_DATABASE_URL": url}
        if with_redis:
            [port] = free_ports(1)
            command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
            supervisor.start(Child("Redis", command, {"cwd": folder, "stdout": subprocess.DEVNULL}))
            variables["DOUBLESIX_BROKER_URL"] = f"redis://127.0.0.1:{port}"
        data_folder.make_missing_keys(Settings.read(variables))
        parts.migrate(settings := Settings.read(variables))
        count = "--processes", str(processes)
        with (
            running([PROGRAM, "worker", *count], variables),
            running([PROGRAM, "web", "--port", "0", *count], variables) as address,
            closing(Web(settings)) as services,
        ):
            yield Rig(address, services)


@contextmanager
def running(command: list[str | Path], variables: dict[str, str]) -> Iterator[str]:
    """The last word of the line by which it says that it is ready."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("DOUBLESIX_")}
    folder = variables["DOUBLESIX_DATA_DIR"]
    with subprocess.Popen(command, cwd=folder, env=inherited | variables, stdout=PIPE) as process:
        try:
            assert process.stdout is not None
            yield process.stdout.readline().split()[-1].decode()
        finally:
            process.terminate()
            process.wait()
