"""Live play: what idle streams cost, and how soon a move or a deadline is heard of."""

import socket
import statistics
import time
from contextlib import ExitStack
from datetime import datetime
from urllib.parse import urlsplit

from benchmarks.rig import Rig, reaches_hand, serving
from benchmarks.sending import move_requests, send
from benchmarks.wire import allow_many_sockets
from doublesix_service.auth.callers import OPERATOR
from doublesix_service.ledger import reads
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted

STREAMS = 5000
IDLE_SECONDS = 70
MOVES = 300
DEADLINES = 50


def stream(rig: Rig, table_id: str, token: str) -> socket.socket:
    """An open stream that has caught up."""
    address, after = urlsplit(rig.url), rig.services.store.current(table_id).head.seq
    client = socket.create_connection((address.hostname, address.port), 30)
    head = f"GET /v1/tables/{table_id}/stream?after={after}&view=true HTTP/1.1\r\nHost: x"
    client.sendall(f"{head}\r\nAuthorization: Bearer {token}\r\n\r\n".encode())
    read_until(client, b"\r\n:\n\n")
    return client


def read_until(client: socket.socket, mark: bytes) -> None:
    heard = b""
    while mark not in heard:
        if not (more := client.recv(65536)):
            raise RuntimeError(f"the stream closed after {heard!r}")
        heard += more


def move_to_stream(rig: Rig) -> None:
    """Timed to when the mover has their answer and the opponent's stream has the event."""
    latencies: list[float] = []
    while len(latencies) < MOVES:
        seated = rig.seat(Draw(target=1000))
        with stream(rig, seated.table_id, seated.tokens[1]) as listener:
            for request, seq in move_requests(rig, seated, reaches_hand(6)):
                time.sleep(0.02)
                start = time.perf_counter()
                send(rig.url, [request])
                read_until(listener, f"id: {seq}\n".encode())
                latencies.append(1000 * (time.perf_counter() - start))
    centiles = statistics.quantiles(latencies, n=100)
    print(f"A move to a stream: p50 {centiles[49]:.1f} ms, p95 {centiles[94]:.1f} ms")


def deadlines(rig: Rig) -> None:
    services, due = rig.services, {}
    for _ in range(DEADLINES):
        seats = tuple(
            SeatPlan(Wanted.PLAYER, player_id=services.players.guest(None, None).id) for _ in "ab"
        )
        table = services.new_tables.planned(
            OPERATOR, TablePlan(Draw(), seats, turn_seconds=1), None
        )
        due[table.id, table.head.seq + 1] = services.views.of(OPERATOR, table)["turn"]["deadline"]
        time.sleep(0.037)
    time.sleep(8)
    with services.database.connection() as connection:
        late = [
            1000
            * (reads.read(connection, *event)[0].at - datetime.fromisoformat(at)).total_seconds()
            for event, at in due.items()
        ]
    print(
        f"A deadline is late by: median {statistics.median(late):.0f} ms, most {max(late):.0f} ms"
    )


def idle_streams(rig: Rig) -> None:
    allow_many_sockets()
    before = rig.web_mib()
    with ExitStack() as streams:
        for _ in range(STREAMS // 2):
            table_id, tokens = rig.seat(Block())
            for token in tokens:
                last = streams.enter_context(stream(rig, table_id, token))
        cpu = rig.cpu()
        time.sleep(IDLE_SECONDS)
        read_until(last, b":\n\n")
        share = (rig.cpu().web - cpu.web) / IDLE_SECONDS
        print(
            f"{STREAMS} idle streams: the web process has {rig.web_mib():.0f} MiB "
            f"(from {before:.0f}) and uses {share:.0%} of a core"
        )


def main() -> None:
    with serving() as rig:
        move_to_stream(rig)
        deadlines(rig)
        idle_streams(rig)


if __name__ == "__main__":
    main()
