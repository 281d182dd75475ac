"""Requests that are made ready beforehand, so that sending them costs the machine little."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from benchmarks.rig import Rig, Seated, script
from doublesix_service.rules.table.state import Table


class Request(NamedTuple):
    method: str
    path: str
    body: bytes | None
    headers: dict[str, str]


def reading(path: str, token: str) -> Request:
    return Request("GET", path, None, {"Authorization": f"Bearer {token}"})


def first_looks(seated: Seated) -> list[Request]:
    """Each player reads the table, as an app does on opening it."""
    return [reading(f"/v1/tables/{seated.table_id}", token) for token in seated.tokens]


def move_requests(
    rig: Rig, seated: Seated, until: Callable[[Table], bool] = lambda _: False
) -> list[tuple[Request, int]]:
    """The requests that play a table on, each with the `seq` of its tile."""
    now, requests = rig.services.store.current(seated.table_id), []
    seq, path = now.head.seq + 1, f"/v1/tables/{now.id}/moves"
    for play, events in script(now.table, until):
        move = {"turn": play.move.turn, "tile": str(play.move.tile), "end": play.move.end}
        token = seated.tokens[play.seat or 0]
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        requests.append((Request("POST", path, json.dumps(move).encode(), headers), seq))
        seq += len(events)
    return requests


def send(url: str, requests: list[Request], pause: float = 0) -> list[float]:
    """The seconds that each took."""
    latencies = []
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=30)) as connection:
        connection.connect()
        for request in requests:
            if pause:
                time.sleep(pause)
            start = time.perf_counter()
            connection.request(*request)
            response = connection.getresponse()
            body = response.read()
            latencies.append(time.perf_counter() - start)
            if response.status != 200:
                raise RuntimeError(body)
    return latencies


def send_at_once(url: str, tables: list[list[Request]], clients: int) -> list[float]:
    with ThreadPoolExecutor(clients) as pool:
        return [seconds for each in pool.map(lambda t: send(url, t), tables) for seconds in each]
