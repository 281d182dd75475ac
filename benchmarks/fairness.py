"""What one heavy user, or a rush, does to everyone else's moves and bots.

Name some of the `SCENES` to run only those.
"""

import asyncio
import gc
import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from random import Random
from typing import Any

from benchmarks import heaps, heavy_users
from benchmarks.heavy_users import Outcomes, Scene
from benchmarks.phones import Crowd, Habits, centile_ms, tokens_for
from benchmarks.rig import PROGRAM, Rig, reaches_hand, serving
from benchmarks.wire import Wire, allow_many_sockets
from doublesix_service.fair_play.analyses import MAX_WAITING
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.cutthroat import Cutthroat

OTHERS, THINKING_SECONDS = 10, 0.5
LONG_MATCH, HANDS = 4000, 100
TICKETS, STREAMS = 1000, 2000
REVIEWERS, RATED_MATCHES, RATED_PLAYERS, OFFLINE_BOTS = 5, 150_000, 10_000, 10_000

Deed = Callable[[Scene], Coroutine[Any, Any, Outcomes]]


def do(deed: Deed, scene: Scene) -> Outcomes:
    gc.disable()
    return asyncio.run(deed(scene))


async def beside(rig: Rig, name: str, deed: Deed, scene: Scene) -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        loop, others = asyncio.get_running_loop(), Crowd(rig.url, Habits(THINKING_SECONDS))
        await loop.run_in_executor(pool, allow_many_sockets)
        others.add(await tokens_for(rig, OTHERS), 1)
        await others.watch(3)
        doing, refused = loop.run_in_executor(pool, do, deed, scene), 0
        with closing(Wire(rig.url, (await tokens_for(rig, 1))[0])) as newcomer:
            while not (await asyncio.wait([doing], timeout=1))[0]:
                refused += (
                    await newcomer.ask("POST", "/v1/tables", {"ruleset": "draw"})
                ).status != 201
        outcomes, tally = doing.result(), others.tally
        await others.shrink_to(0)
    times = [centile_ms(of, centile) for of in (tally.answers, tally.waits) for centile in (50, 95)]
    slowest = 1000 * max(tally.answers)
    refused += tally.refused_tables + tally.other_refusals
    print(
        f"{name:32}",
        *(f"{ms:8.0f}" for ms in (*times, slowest, refused)),
        dict(outcomes),
        flush=True,
    )


async def heavy_readers(rig: Rig) -> None:
    table_id, tokens = rig.seat(Cutthroat(target=50, ducks=False))
    rig.skip_to_event(table_id, LONG_MATCH)
    scene, table, random = Scene(rig.url, tokens[:1], []), f"/v1/tables/{table_id}", Random(0)
    paths = {
        "reads ?at=": [f"{table}?at={random.randint(1, LONG_MATCH)}" for _ in range(997)],
        "reads the export": [f"{table}/export"],
        "reads hands' reports": [f"{table}/hands/{hand}" for hand in range(1, HANDS)],
    }
    for name, read in paths.items():
        await beside(rig, name, partial(heavy_users.reads, read), scene)


async def many_tables(rig: Rig) -> None:
    scene = Scene(rig.url, await tokens_for(rig, 1), [])
    await beside(rig, "plays 200 tables of level 10", heavy_users.many_tables, scene)


async def long_polls(rig: Rig) -> None:
    scene = Scene(rig.url, await tokens_for(rig, 1), [])
    await beside(rig, "holds 5,000 long polls", heavy_users.long_polls, scene)


async def tickets(rig: Rig) -> None:
    scene = Scene(rig.url, await tokens_for(rig, TICKETS), [])
    await beside(rig, "1,000 tickets in 3 s", heavy_users.tickets, scene)
    with rig.services.database.connection() as connection:
        [(gave,)] = connection.execute("SELECT count(*) FROM events WHERE type = 'entropy_added'")
    print(f"  {gave} of them gave entropy before the deal")


async def reconnections(rig: Rig) -> None:
    seated = [rig.seat(Block()) for _ in range(STREAMS // 2)]
    pairs = [(token, table_id) for table_id, tokens in seated for token in tokens]
    scene = Scene(rig.url, *map(list, zip(*pairs, strict=True)))
    await beside(rig, "2,000 streams at once", heavy_users.reconnections, scene)


async def bots_leagues(rig: Rig) -> None:
    scene = Scene(rig.url, await tokens_for(rig, 1), [])
    await beside(rig, "100 bots in 12 round robins", heavy_users.bots_leagues, scene)


async def reviews(rig: Rig) -> None:
    seated = [rig.seat(Cutthroat(target=50, ducks=False)) for _ in range(REVIEWERS)]
    for table_id, _ in seated:
        rig.skip_ahead(table_id, reaches_hand(MAX_WAITING + 1))
    tokens = [*(each.tokens[0] for each in seated), *await tokens_for(rig, 5)]
    scene = Scene(rig.url, tokens, [each.table_id for each in seated])
    await beside(rig, "five ask for 50 reviews each", heavy_users.reviews, scene)


async def rebuild(rig: Rig) -> None:
    heaps.rated_matches(rig, RATED_MATCHES, RATED_PLAYERS)
    settings, scene = rig.services.settings, Scene(rig.url, await tokens_for(rig, 2), [])
    command = [str(PROGRAM), "rebuild", "--data-dir", str(settings.data_dir)]
    deed = partial(heavy_users.rebuild, command, settings.operator_key or "")
    await beside(rig, "rebuild of 150,000 lost ratings", deed, scene)


async def round_robin(rig: Rig) -> None:
    path = f"/v1/tournaments/{heaps.largest_round_robin(rig)}"
    scene, file = (
        Scene(rig.url, await tokens_for(rig, 1), []),
        rig.services.settings.data_dir / "export",
    )
    before = rig.web_mib()
    with closing(Wire(rig.url, scene.tokens[0])) as wire:
        for which in ("first", "second"):
            began = time.perf_counter()
            await wire.insist("GET", f"{path}/standings")
            print(f"  {which} read of the standings: {1000 * (time.perf_counter() - began):.0f} ms")
    parts = (
        "",
        "/standings?limit=200",
        "/pairings?limit=200",
        "/pairings?round=300",
        "/standings.csv",
    )
    reads = partial(heavy_users.reads, [path + part for part in parts])
    await beside(rig, "reads a round robin of 512", reads, scene)
    await beside(
        rig, "or its export", partial(heavy_users.download, f"{path}/export", str(file)), scene
    )
    print(f"  the web process grew by {rig.web_mib() - before:.0f} MiB")
    began = time.perf_counter()
    verifying = subprocess.Popen([PROGRAM, "verify", file], stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(verifying.pid, 0)
    took = f"{time.perf_counter() - began:.0f} s and {used.ru_maxrss >> 10} MiB"
    print(f"  verify, with no keys, exited {os.waitstatus_to_exitcode(status)} after {took}")


async def ladder(rig: Rig) -> None:
    heaps.offline_ladder_bots(rig, OFFLINE_BOTS)
    scene = Scene(rig.url, await tokens_for(rig, 1), [])
    await beside(rig, "10,000 offline ladder bots", heavy_users.ladder_bot, scene)


async def nobody(rig: Rig) -> None:
    await beside(rig, "nobody", heavy_users.nothing, Scene(rig.url, [], []))


SCENES = (
    *(nobody, heavy_readers, many_tables, long_polls, tickets, reconnections),
    *(bots_leagues, reviews, rebuild, round_robin, ladder),
)


def main() -> None:
    allow_many_sockets()
    print(f"{'Others, in ms, beside':32} move p50      p95  bot p50      p95  slowest  refused")
    for scenes in (each for each in SCENES if each.__name__ in sys.argv[1:] or not sys.argv[1:]):
        # Or these reads, which are cheap, would soon be refused and so cost nothing.
        with serving(DOUBLESIX_LIMIT_AUDITS="off", DOUBLESIX_LIMIT_REQUESTS="off") as rig:
            asyncio.run(scenes(rig))


if __name__ == "__main__":
    main()
