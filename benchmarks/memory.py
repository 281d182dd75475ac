"""What `serve` costs to keep: `python -m benchmarks.memory idle` and `... steady`."""

import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

import click
import psutil

from benchmarks.person import play_a_match
from benchmarks.rig import PROGRAM, running
from doublesix_service.rules.games.catalogue import RULESETS

PLAYERS = 4
THINKING_SECONDS = 0.1
SETTLING_SECONDS = 10
GAMES_AT_LEVEL_10 = ("block", "draw", "all_fives", "partner_block", "chicken_foot")


def keep_playing(url: str, until: float) -> int:
    """Matches against bots. The events that they made."""
    made, games = 0, zip(cycle(RULESETS.values()), cycle((2, 3, 7, 1, 5)))
    while time.monotonic() < until:
        game, level = next(games)
        made += play_a_match(url, against(level, game.name), THINKING_SECONDS, until)["seq"]
    return made


def against(level: int, game: str) -> dict[str, object]:
    bots = [{"kind": "bot", "level": level} for _ in range(RULESETS[game]().seats - 1)]
    return {"ruleset": game, "turn_seconds": 60, "seats": [{"kind": "me"}, *bots]}


@contextmanager
def serve(program: Path, folder: str) -> Iterator[str]:
    with running([program, "serve", "--port", "0"], {"DOUBLESIX_DATA_DIR": folder}) as url:
        yield url


def family() -> list[psutil.Process]:
    return psutil.Process().children(recursive=True)


def memory() -> str:
    """Proportional set size, in which a page that processes share counts once in all.

    A library that any other program has mapped would be shared with it, this one included. So the
    first figure counts the whole of each file's pages, as if `serve` were alone on the machine.
    """
    reported, anonymous, files = Counter[str](), 0, Counter[str]()
    for process in family():
        with suppress(psutil.NoSuchProcess):
            name = " ".join(process.cmdline()).strip()
            is_postgres = process.name().startswith("postgres")
            title = name.removeprefix("doublesix: ") if name.startswith("doublesix: ") else "others"
            reported["PostgreSQL" if is_postgres else title] += process.memory_full_info().pss
            rollup = Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines()
            kib = {line.split()[0]: line.split()[1] for line in rollup}
            anonymous += 1024 * (int(kib["Pss_Anon:"]) + int(kib["Pss_Shmem:"]))
            for each in process.memory_maps():
                if each.path.startswith("/") and not each.path.startswith(("/dev/", "/SYSV")):
                    files[each.path] = max(files[each.path], each.rss - each.anonymous)
    parts = ", ".join(f"{name} {size / 2**20:.0f}" for name, size in reported.items())
    alone = (anonymous + files.total()) / 2**20
    return f"{alone:.0f} MiB alone; {reported.total() / 2**20:.0f} as Linux reports it ({parts})"


def warm_start(program: Path, folder: str) -> tuple[float, float]:
    """The seconds until it says that it is ready, and the CPU-seconds until it has settled."""
    start = time.perf_counter()
    with serve(program, folder):
        seconds = time.perf_counter() - start
        time.sleep(SETTLING_SECONDS / 2)
        return seconds, sum(sum(process.cpu_times()[:4]) for process in family())


@click.group()
def main() -> None:
    """Linux only."""


@main.command()
@click.argument("programs", nargs=-1, type=click.Path(True, resolve_path=True, path_type=Path))
@click.option("--starts", default=5, show_default=True, type=click.IntRange(1, 100))
def idle(programs: tuple[Path, ...], starts: int) -> None:
    """Idle memory and the warm start. PROGRAMS are `doublesix` commands to compare, in turns."""
    with tempfile.TemporaryDirectory() as top:
        folders = {program: tempfile.mkdtemp(dir=top) for program in programs or [PROGRAM]}
        for program, folder in folders.items():
            with serve(program, folder) as url:
                time.sleep(SETTLING_SECONDS)
                print(f"{program}\n  Idle: {memory()}", flush=True)
                for game in GAMES_AT_LEVEL_10:
                    play_a_match(url, against(10, game), 0)
                print(f"  Right after {len(GAMES_AT_LEVEL_10)} matches at level 10: {memory()}")
                time.sleep(60)
                print(f"  A minute later: {memory()}", flush=True)
        rounds = [[warm_start(*each) for each in folders.items()] for _ in range(starts)]
    for program, taken in zip(folders, zip(*rounds, strict=True), strict=True):
        seconds, cpu = map(statistics.median, zip(*taken, strict=True))
        print(f"{program}\n  Warm start, median of {starts}: {seconds:.1f} s, {cpu:.1f} CPU-s")


@main.command()
@click.option("--minutes", default=30, show_default=True, type=click.IntRange(1, 600))
def steady(minutes: int) -> None:
    """Memory under steady play."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(PROGRAM, folder) as url,
        ThreadPoolExecutor(PLAYERS) as pool,
    ):
        start = time.monotonic()
        players = [pool.submit(keep_playing, url, start + 60 * minutes) for _ in range(PLAYERS)]
        for sixth in range(1, 7):
            time.sleep(max(start + 10 * minutes * sixth - time.monotonic(), 0))
            print(f"After {minutes * sixth / 6:g} minutes: {memory()}", flush=True)
        print(f"{sum(player.result() for player in players)} events")


if __name__ == "__main__":
    main()
