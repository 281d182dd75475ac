"""What one heavy user, or a rush, does to everyone else's moves and bots."""

import asyncio
import gc
import multiprocessing
from collections.abc import Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any

from benchmarks import heavy_users
from benchmarks.heavy_users import Outcomes, Scene
from benchmarks.phones import Crowd, Habits, centile_ms, tokens_for
from benchmarks.rig import Rig, serving
from benchmarks.wire import allow_many_sockets
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.cutthroat import Cutthroat

OTHERS, THINKING_SECONDS = 10, 0.5
LONG_MATCH, HANDS = 4000, 100
TICKETS, STREAMS = 1000, 2000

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
        outcomes = await loop.run_in_executor(pool, do, deed, scene)
        tally = others.tally
        await others.shrink_to(0)
    times = [centile_ms(of, centile) for of in (tally.answers, tally.waits) for centile in (50, 95)]
    slowest = 1000 * max(tally.answers)
    print(f"{name:32}", *(f"{ms:8.0f}" for ms in (*times, slowest)), dict(outcomes), flush=True)


async def heavy_readers(rig: Rig) -> None:
    table_id, tokens = rig.seat(Cutthroat(target=50, ducks=False))
    rig.skip_to_event(table_id, LONG_MATCH)
    scene, table, random = Scene(rig.url, tokens[:1], []), f"/v1/tables/{table_id}", Random(0)
    paths = {
        "reads ?at=": [f"{table}?at={random.randint(1, LONG_MATCH)}" for _ in range(997)],
        "reads the export": [f"{table}/export"],
        "reads hands' reports": [f"{table}/hands/{hand}" for hand in range(1, HANDS)],
    }
    await beside(rig, "nobody", heavy_users.nothing, scene)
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


def main() -> None:
    allow_many_sockets()
    print(f"{'Others, in ms, beside':32} move p50      p95  bot p50      p95  slowest move")
    for scenes in (heavy_readers, many_tables, long_polls, tickets, reconnections):
        # Or these reads, which are cheap, would soon be refused and so cost nothing.
        with serving(DOUBLESIX_LIMIT_AUDITS="off", DOUBLESIX_LIMIT_REQUESTS="off") as rig:
            asyncio.run(scenes(rig))


if __name__ == "__main__":
    main()
