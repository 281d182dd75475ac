"""What one heavy user does, or a crowd that arrives at once. Each runs in a process of its own."""

import asyncio
import time
from collections import Counter
from contextlib import closing
from typing import NamedTuple

import orjson

from benchmarks.phones import Crowd, Habits
from benchmarks.wire import Wire

SECONDS = 20
AT_A_TIME = 30
TABLES, LONG_POLLS = 200, 5000
RUSH_SECONDS = 3
ENTROPY = "00" * 16


class Scene(NamedTuple):
    """`tables` are the ids of one for each of the `tokens`, if the deed needs any."""

    url: str
    tokens: list[str]
    tables: list[str]


Outcomes = Counter[object]


async def nothing(scene: Scene) -> Outcomes:
    await asyncio.sleep(SECONDS)
    return Counter()


async def many_tables(scene: Scene) -> Outcomes:
    """It moves the moment that it can, and learns of its turns by one long poll."""
    seats = [{"kind": "me"}, *[{"kind": "bot", "level": 10}] * 3]
    plan = {"ruleset": "partner_block", "options": {"target": 1000}, "seats": seats}
    outcomes: Outcomes = Counter()
    with closing(Wire(scene.url, scene.tokens[0])) as wire:
        for _ in range(TABLES):
            await wire.insist("POST", "/v1/tables", plan)
        until = time.monotonic() + SECONDS
        while time.monotonic() < until:
            for view in (await wire.insist("GET", "/v1/me/turns?wait=1"))["items"]:
                choice = view["you"]["legal_moves"][0]
                move = {
                    "turn": view["turn"]["number"],
                    "tile": choice["tile"],
                    "end": choice["end"],
                }
                outcomes[
                    (await wire.ask("POST", f"/v1/tables/{view['id']}/moves", move)).status
                ] += 1
    return outcomes


async def reads(paths: list[str], scene: Scene, clients: int = AT_A_TIME) -> Outcomes:
    outcomes: Outcomes = Counter()

    async def client(first: int) -> None:
        with closing(Wire(scene.url, scene.tokens[0])) as wire:
            for number in range(first, 2**60, clients):
                reply = await wire.ask("GET", paths[number % len(paths)])
                outcomes[reply.status] += 1
                await asyncio.sleep(reply.retry_after)

    await _for_a_while(*(asyncio.create_task(client(n)) for n in range(clients)))
    return outcomes


async def long_polls(scene: Scene) -> Outcomes:
    """On the table of a match that the same token is playing."""
    crowd = Crowd(scene.url, Habits(thinking=0.5))
    crowd.add(scene.tokens, 0)
    outcomes: Outcomes = Counter()
    with closing(Wire(scene.url, scene.tokens[0])) as wire:
        while not (own := (await wire.insist("GET", "/v1/me/tables"))["items"]):
            await asyncio.sleep(0.1)

    async def client(after: int) -> None:
        with closing(Wire(scene.url, scene.tokens[0])) as wire:
            while True:
                reply = await wire.ask(
                    "GET", f"/v1/tables/{own[0]['id']}/events?wait=25&after={after}"
                )
                outcomes[reply.status] += 1
                after += len(orjson.loads(reply.body)["items"]) if reply.status == 200 else 0
                await asyncio.sleep(reply.retry_after)

    await _for_a_while(*(asyncio.create_task(client(own[0]["seq"])) for _ in range(LONG_POLLS)))
    await crowd.shrink_to(0)
    return outcomes


async def tickets(scene: Scene) -> Outcomes:
    """Each asks for opponents, waits for a table, and gives its entropy there."""
    outcomes: Outcomes = Counter()

    async def player(number: int, token: str) -> None:
        await asyncio.sleep(RUSH_SECONDS * number / len(scene.tokens))
        with closing(Wire(scene.url, token)) as wire:
            wish = {"ruleset": "draw"}
            while (reply := await wire.ask("POST", "/v1/matchmaking", wish)).retry_after:
                outcomes[reply.status] += 1
                await asyncio.sleep(reply.retry_after)
            ticket = orjson.loads(reply.body)
            while ticket["status"] == "waiting":
                ticket = await wire.insist("GET", f"/v1/matchmaking/{ticket['id']}?wait=25")
            table = f"/v1/tables/{ticket['table_id']}"
            await wire.insist("GET", table)
            await wire.insist("POST", f"{table}/join", {"entropy": ENTROPY})
            tables.add(table)

    tables, began = set[str](), time.monotonic()
    await asyncio.gather(*(player(*numbered) for numbered in enumerate(scene.tokens)))
    outcomes["seconds"] = round(time.monotonic() - began)
    outcomes["tables"] = len(tables)
    return outcomes


async def reconnections(scene: Scene) -> Outcomes:
    wires = [Wire(scene.url, token) for token in scene.tokens]
    paths = [f"/v1/tables/{table_id}/stream?view=true&after=4" for table_id in scene.tables]
    began = time.monotonic()
    replies = await asyncio.gather(*map(Wire.ask, wires, ["GET"] * len(wires), paths))
    outcomes: Outcomes = Counter(reply.status for reply in replies)
    outcomes["seconds"] = round(time.monotonic() - began)
    for wire in wires:
        wire.close()
    await asyncio.sleep(1)
    return outcomes


async def _for_a_while(*clients: asyncio.Task[None]) -> None:
    ended, running = await asyncio.wait(clients, timeout=SECONDS)
    for client in running:
        client.cancel()
    for client in ended:
        client.result()
