"""Each process's memory under steady play: `python -m benchmarks.memory [--minutes N]`."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import click

from benchmarks.person import play_a_match
from benchmarks.rig import Rig, serving
from doublesix_service.rules.games.catalogue import RULESETS

PLAYERS = 4
THINKING_SECONDS = 0.1


def keep_playing(url: str, until: float) -> int:
    """Matches against bots. The events that they made."""
    made, games = 0, zip(cycle(RULESETS.values()), cycle((2, 3, 7, 1, 5)))
    while time.monotonic() < until:
        game, level = next(games)
        bots = [{"kind": "bot", "level": level} for _ in range(game().seats - 1)]
        plan = {"ruleset": game.name, "turn_seconds": 60, "seats": [{"kind": "me"}, *bots]}
        made += play_a_match(url, plan, THINKING_SECONDS, until)["seq"]
    return made


def resident(rig: Rig) -> str:
    parts = {"web": rig.web_mib()}
    for command, child in rig.processes():
        if "doublesix_service.worker." in command:
            parts[command.rpartition("worker.")[2]] = child.memory_info().rss / 2**20
    return ", ".join(f"{name} {mib:.1f}" for name, mib in parts.items())


@click.command()
@click.option("--minutes", default=30, show_default=True, type=click.IntRange(1, 600))
def main(minutes: int) -> None:
    with serving() as rig, ThreadPoolExecutor(PLAYERS) as pool:
        start = time.monotonic()
        players = [pool.submit(keep_playing, rig.url, start + 60 * minutes) for _ in range(PLAYERS)]
        for sixth in range(1, 7):
            time.sleep(max(start + 10 * minutes * sixth - time.monotonic(), 0))
            print(f"After {minutes * sixth / 6:g} minutes, MiB: {resident(rig)}", flush=True)
        print(f"{sum(player.result() for player in players)} events")


if __name__ == "__main__":
    main()
