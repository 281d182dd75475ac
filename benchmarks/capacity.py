"""Tables a core: how many tables of thinking phones are held, and what happens past that."""

import asyncio
import gc
import os
import time
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from benchmarks.peers.boardgame_io import Peer, boardgame_io
from benchmarks.phones import THINKING_SECONDS, Crowd, Habits, Tally, centile_ms, tokens_for
from benchmarks.rig import Rig, serving
from benchmarks.wire import allow_many_sockets

HELD_MS = 250
FIRST_TABLES, GROWTH = 128, 1.25
TRIES = 2
ARRIVING_SECONDS, SETTLING_SECONDS, STEP_SECONDS = 5, 3, 10
OVERLOAD, OVERLOAD_SECONDS = 4, 30
NORMAL_FOR_SECONDS, LONGEST_RECOVERY_SECONDS = 3, 60


class Ramp(NamedTuple):
    held: int
    peak: float


def steps() -> Iterator[int]:
    return (round(FIRST_TABLES * GROWTH**step) for step in count())


def is_normal(tally: Tally) -> bool:
    refused = tally.refused_tables + tally.other_refusals
    return centile_ms(tally.waits, 95) < HELD_MS and not refused


def show(crowd: Crowd, tally: Tally) -> None:
    print(
        f"{len(crowd.tables):7} {crowd.live:5} {tally.moves / tally.seconds:8.0f}"
        f" {centile_ms(tally.answers, 95):9.0f} {centile_ms(tally.waits, 95):8.0f}"
        f" {tally.refused_tables:14} {tally.other_refusals:6} {tally.clocks_moves:12}",
        flush=True,
    )


async def grow(rig: Rig, crowd: Crowd, tables: int) -> None:
    crowd.add(await tokens_for(rig, tables - len(crowd.tables)), ARRIVING_SECONDS)
    await asyncio.sleep(ARRIVING_SECONDS + SETTLING_SECONDS)


async def ramp(rig: Rig, crowd: Crowd) -> Ramp:
    """A step gets a second try, as the machine's own speed swings."""
    print(" phones  live  moves/s  move p95  bot p95  refused tables  other  clock moves")
    held, peak = 0, 0.0
    for tables in steps():
        await grow(rig, crowd, tables)
        for _ in range(TRIES):
            show(crowd, tally := await crowd.watch(STEP_SECONDS))
            peak = max(peak, tally.moves / tally.seconds)
            if is_normal(tally):
                held = tables
                break
        else:
            break
    return Ramp(held, peak)


async def overload(rig: Rig, crowd: Crowd, found: Ramp) -> None:
    await crowd.shrink_to(found.held)
    await grow(rig, crowd, OVERLOAD * found.held)
    show(crowd, tally := await crowd.watch(OVERLOAD_SECONDS))
    share = tally.moves / tally.seconds / found.peak
    print(f"Moves a second at {OVERLOAD} times the load, over the peak: {share:.2f}")
    normal_since = ended = time.perf_counter()
    await crowd.shrink_to(found.held)
    while (now := time.perf_counter()) < normal_since + NORMAL_FOR_SECONDS:
        if now > ended + LONGEST_RECOVERY_SECONDS:
            print(f"Not back to normal {LONGEST_RECOVERY_SECONDS} s after the overload")
            return
        if not is_normal(await crowd.watch(1)):
            normal_since = time.perf_counter()
    print(f"Back to normal {normal_since - ended:.0f} s after the overload")


async def held_by(rig: Rig) -> int:
    crowd = Crowd(rig.url, Habits())
    found = await ramp(rig, crowd)
    await overload(rig, crowd, found)
    await crowd.shrink_to(0)
    return found.held


def held_by_peer(peer: Peer) -> int:
    held = 0
    for tables in steps():
        for _ in range(TRIES):
            p95 = centile_ms(peer.waits(tables, THINKING_SECONDS), 95)
            print(f"{tables:7} tables, bot p95 {p95:.0f}", flush=True)
            if p95 < HELD_MS:
                held = tables
                break
        else:
            break
    return held


def main() -> None:
    allow_many_sockets()
    # A collection would stop every phone at once, and be counted against the service.
    gc.disable()
    held = {}
    print("doublesix")
    with serving() as rig:
        held["doublesix"] = asyncio.run(held_by(rig))
    print("boardgame.io")
    with serving() as rig, boardgame_io(rig) as peer:
        held["boardgame.io"] = held_by_peer(peer)
    cores = os.cpu_count() or 1
    for name, tables in held.items():
        print(f"Tables a core, {name}: {tables / cores:.0f} ({tables} on {cores} cores)")


if __name__ == "__main__":
    main()
