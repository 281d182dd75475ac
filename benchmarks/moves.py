"""What one durable move costs over HTTP, early and late in a match."""

import json
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from benchmarks.rig import Rig, Seated, reaches_hand, script, serving
from service.rules.cutthroat import Cutthroat
from service.rules.table import Table

ROUNDS = 5
TABLES = 24
LONG_MATCH = Cutthroat(target=50, ducks=False)


class Request(NamedTuple):
    method: str
    path: str
    body: bytes | None
    headers: dict[str, str]


class Result(NamedTuple):
    web_ms: float
    postgres_ms: float
    per_second: float
    p50_ms: float
    p99_ms: float


def move_requests(
    rig: Rig, seated: Seated, until: Callable[[Table], bool]
) -> list[tuple[Request, int]]:
    """The requests that play a table on, each with the `seq` of its tile."""
    now, requests = rig.services.store.current(seated.table_id), []
    seq = now.head.seq + 1
    for play, events in script(now.table, until):
        move = {"turn": play.move.turn, "tile": str(play.move.tile), "end": play.move.end}
        path, body = f"/v1/tables/{now.id}/moves", json.dumps(move).encode()
        requests.append((Request("POST", path, body, _headers(seated.tokens[play.seat or 0])), seq))
        seq += len(events)
    return requests


def one_hand(rig: Rig, hand: int) -> list[Request]:
    """A new table brought up to this hand and read once, and the requests that play the hand."""
    seated = rig.seat(LONG_MATCH)
    rig.skip_ahead(seated.table_id, reaches_hand(hand))
    send(
        rig.url, [Request("GET", f"/v1/tables/{seated.table_id}", None, _headers(seated.tokens[0]))]
    )
    return [request for request, _ in move_requests(rig, seated, reaches_hand(hand + 1))]


def _headers(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}


def send(url: str, requests: list[Request]) -> list[float]:
    latencies = []
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=30)) as connection:
        for request in requests:
            start = time.perf_counter()
            connection.request(*request)
            response = connection.getresponse()
            body = response.read()
            latencies.append(time.perf_counter() - start)
            if response.status != 200:
                raise RuntimeError(body)
    return latencies


def measure(rig: Rig, hand: int, clients: int) -> Result:
    tables = [one_hand(rig, hand) for _ in range(TABLES)]
    shares = [[r for table in tables[n::clients] for r in table] for n in range(clients)]
    before, start = rig.cpu(), time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        latencies = [t for share in pool.map(lambda s: send(rig.url, s), shares) for t in share]
    seconds, after = time.perf_counter() - start, rig.cpu()
    centiles = statistics.quantiles(latencies, n=100)
    return Result(
        1000 * (after.web - before.web) / len(latencies),
        1000 * (after.postgres - before.postgres) / len(latencies),
        len(latencies) / seconds,
        1000 * centiles[49],
        1000 * centiles[98],
    )


def main() -> None:
    cases = [(1, 1), (1, 8), (60, 8)]
    with serving() as rig:
        measure(rig, 1, 8)
        rounds = [[measure(rig, *case) for case in cases] for _ in range(ROUNDS)]
    print(f"A move, the median of {ROUNDS} rounds of one hand at each of {TABLES} tables")
    print("hand  clients  CPU-ms: web  PostgreSQL   both (best)   moves/s  p50 ms  p99 ms")
    for (hand, clients), results in zip(cases, zip(*rounds, strict=True), strict=True):
        web, postgres, rate, p50, p99 = map(statistics.median, zip(*results, strict=True))
        best = min(result.web_ms + result.postgres_ms for result in results)
        print(
            f"{hand:4} {clients:8} {web:12.2f} {postgres:11.2f} {web + postgres:6.2f} ({best:.2f})"
            f" {rate:9.0f} {p50:7.1f} {p99:7.1f}"
        )


if __name__ == "__main__":
    main()
