"""What one heavy user does, or a crowd that arrives at once. Each runs in a process of its own."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

import orjson
import requests

from benchmarks.phones import Crowd, Habits
from benchmarks.wire import Wire
from doublesix_service.fair_play.analyses import MAX_WAITING

SECONDS = 20
AT_A_TIME = 30
TABLES, LONG_POLLS = 200, 5000
BOTS, LEAGUES = 100, 12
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
            await _take_turns(wire, outcomes)
    return outcomes


async def _take_turns(wire: Wire, outcomes: Outcomes) -> None:
    for view in (await wire.insist("GET", "/v1/me/turns?wait=1"))["items"]:
        choice = view["you"]["legal_moves"][0]
        move = {"turn": view["turn"]["number"], "tile": choice["tile"], "end": choice["end"]}
        outcomes[(await wire.ask("POST", f"/v1/tables/{view['id']}/moves", move)).status] += 1


async def bots_leagues(scene: Scene) -> Outcomes:
    """Every other bot moves as fast as it can, and the rest leave their turns to the clock."""
    outcomes: Outcomes = Counter()
    wish = {"name": "League", "ruleset": "draw", "format": "round_robin", "turn_seconds": 1}

    async def bot(wire: Wire) -> None:
        while True:
            await _take_turns(wire, outcomes)

    with closing(Wire(scene.url, scene.tokens[0])) as maker, ExitStack() as cleanup:
        made = [await maker.insist("POST", "/v1/bots", {"name": "Tipsy"}) for _ in range(BOTS)]
        bots = [cleanup.enter_context(closing(Wire(scene.url, each["token"]))) for each in made]
        leagues = [await maker.insist("POST", "/v1/tournaments", wish) for _ in range(LEAGUES)]
        for league in leagues:
            path, entry = f"/v1/tournaments/{league['id']}", {"code": league["code"]}
            for wire in bots:
                outcomes["entries", (await wire.ask("POST", f"{path}/entries", entry)).status] += 1
            await maker.ask("POST", f"{path}/start", {})
        await _for_a_while(*(asyncio.create_task(bot(wire)) for wire in bots[::2]))
    return outcomes


async def reviews(scene: Scene) -> Outcomes:
    """Each asks for as many as it may. A knockout of four is then played, by walkovers."""
    outcomes: Outcomes = Counter()
    *askers, organiser = wires = [Wire(scene.url, token) for token in scene.tokens[:-4]]
    entrants = [Wire(scene.url, token) for token in scene.tokens[-4:]]
    for wire, table_id in zip(askers, scene.tables, strict=True):
        for hand in range(1, MAX_WAITING + 1):
            outcomes[
                (await wire.ask("GET", f"/v1/tables/{table_id}/hands/{hand}/review")).status
            ] += 1
    wish = {"name": "Cup", "ruleset": "draw", "format": "knockout", "visibility": "public"}
    path = f"/v1/tournaments/{(await organiser.insist('POST', '/v1/tournaments', wish))['id']}"
    for wire in entrants:
        await wire.insist("POST", f"{path}/entries", {})
    now = await organiser.insist("POST", f"{path}/start", {})
    for pairing in (await organiser.insist("GET", f"{path}/pairings"))["items"]:
        ruling = {"winner_entry_id": pairing["entry_ids"][0], "note": "Walkover."}
        await organiser.insist("POST", f"{path}/pairings/{pairing['id']}/result", ruling)
    began = time.monotonic()
    while now["round"] < 2:
        now = await organiser.insist("GET", f"{path}?after={now['seq']}&wait=25")
    outcomes["ms to the next round"] = round(1000 * (time.monotonic() - began))
    await asyncio.sleep(SECONDS)
    for wire in (*wires, *entrants):
        wire.close()
    return outcomes


async def rebuild(command: list[str], operator_key: str, scene: Scene) -> Outcomes:
    """Rated matches end beside it, and are voided."""
    outcomes: Outcomes = Counter()
    began, process = (
        time.monotonic(),
        await asyncio.create_subprocess_exec(*command, stdout=DEVNULL),
    )
    operator, *pair = wires = [Wire(scene.url, token) for token in (operator_key, *scene.tokens)]

    async def timed(wire: Wire, method: str, path: str, body: object = None) -> None:
        asked, name = time.monotonic(), f"slowest {path.rpartition('/')[2]}, ms"
        outcomes[(await wire.ask(method, path, body)).status] += 1
        outcomes[name] = max(outcomes[name], round(1000 * (time.monotonic() - asked)))

    while process.returncode is None:
        for wire in pair:
            ticket = await wire.insist("POST", "/v1/matchmaking", {"ruleset": "draw"})
        while not ticket["table_id"]:
            ticket = await wire.insist("GET", f"/v1/matchmaking/{ticket['id']}?wait=25")
        table = f"/v1/tables/{ticket['table_id']}"
        for wire in pair:
            await wire.insist("POST", f"{table}/join", {"entropy": ENTROPY})
        await timed(pair[0], "POST", f"{table}/leave", {})
        await timed(operator, "POST", f"{table}/void", {"reason": "To be measured."})
        await timed(operator, "GET", "/readyz")
        await asyncio.sleep(0.2)
    for wire in wires:
        wire.close()
    return outcomes + Counter(
        {"seconds": round(time.monotonic() - began), "failed": process.returncode}
    )


async def download(path: str, file: str, scene: Scene) -> Outcomes:
    began = time.monotonic()
    with requests.Session() as http, Path(file).open("wb") as saved:
        http.trust_env, http.headers["Authorization"] = False, f"Bearer {scene.tokens[0]}"
        saved.writelines(http.get(scene.url + path, stream=True).iter_content(1 << 16))
        return Counter({"seconds": round(time.monotonic() - began), "MiB": saved.tell() >> 20})


async def ladder_bot(scene: Scene) -> Outcomes:
    outcomes: Outcomes = Counter()
    with closing(Wire(scene.url, scene.tokens[0])) as maker:
        made = await maker.insist("POST", "/v1/bots", {"name": "Tipsy", "ladder": True})
    with closing(Wire(scene.url, made["token"])) as wire:
        began = time.monotonic()
        while time.monotonic() < began + SECONDS:
            await _take_turns(wire, outcomes)
            if outcomes and "seconds to its first move" not in outcomes:
                outcomes["seconds to its first move"] = round(time.monotonic() - began)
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
