"""What one durable move costs over HTTP, beside the peer's and the floor, in the same run."""

import statistics
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import chain

from benchmarks.costs import Cost, cost_of
from benchmarks.floor import floor
from benchmarks.live import stream
from benchmarks.peers.boardgame_io import boardgame_io
from benchmarks.rig import Rig, serving
from benchmarks.sending import first_looks, move_requests, send, send_at_once
from service.rules.games.all_fives import AllFives
from service.rules.games.block import Block
from service.rules.games.cutthroat import Cutthroat
from service.rules.games.draw import Draw
from service.rules.games.partner_block import PartnerBlock

ROUNDS = 5
ORIGIN = "https://app.example"
GAMES = [Draw(), Block(), AllFives(), PartnerBlock(), Cutthroat()] * 3 + [Draw()]


def whole_matches(rig: Rig, clients: int, *, streamed: bool = False, origin: bool = False) -> Cost:
    """With `streamed`, every seat holds a stream that sends its views. With `origin`, the
    moves are a browser app's, from another origin.
    """
    tables = [rig.seat(ruleset) for ruleset in GAMES]
    send(rig.url, [look for seated in tables for look in first_looks(seated)])
    matches = [[request for request, _ in move_requests(rig, seated)] for seated in tables]
    for request in chain(*matches) if origin else ():
        request.headers["Origin"] = ORIGIN
    with ExitStack() as streams:
        for table_id, tokens in tables if streamed else ():
            for token in tokens:
                streams.enter_context(drained(stream(rig, table_id, token)))
        ours = partial(send_at_once, rig.url, matches, clients)
        return cost_of(rig, lambda: sum(rig.cpu()[:2]), ours)


def bytes_an_event(rig: Rig) -> str:
    with rig.services.database.connection() as connection:
        [(events, log, everything)] = connection.execute(
            """SELECT count(*), pg_total_relation_size('events'), (
                   SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables)
               FROM events"""
        )
    return (
        f"{log / events:.0f} bytes an event with its index, over {events} events; "
        f"{everything / events:.0f} with every other table too"
    )


def main() -> None:
    with (
        serving() as rig,
        serving(DOUBLESIX_CORS_ORIGINS=ORIGIN) as cors,
        boardgame_io(rig) as peer,
    ):
        for _ in range(ROUNDS):
            whole_matches(rig, 8)
        print(bytes_an_event(rig))
        peer.flat_out(8)
        whole_matches(cors, 8, origin=True)
        cases: dict[str, Callable[[], Cost]] = {
            "boardgame.io, 8 clients": partial(peer.flat_out, 8),
            "doublesix, 8 clients": partial(whole_matches, rig, 8),
            "doublesix, 8 clients, streamed": partial(whole_matches, rig, 8, streamed=True),
            "doublesix, 8 clients, CORS": partial(whole_matches, cors, 8, origin=True),
            "pgbench, 8 clients": partial(floor(rig), 8),
            "boardgame.io, 1 client": partial(peer.flat_out, 1),
            "doublesix, 1 client": partial(whole_matches, rig, 1),
        }
        rounds = [{name: case() for name, case in cases.items()} for _ in range(ROUNDS)]
    print(f"The median of {ROUNDS} rounds, and the peer's CPU over each case's in the same round")
    print(f"{'':31} CPU-ms: server  PostgreSQL  both  moves/s  p50 ms  p99 ms  ratio (range)")
    for name in cases:
        costs = [each[name] for each in rounds]
        median = Cost(*map(statistics.median, zip(*costs, strict=True)))
        of_peer = f"boardgame.io, {name.split(', ')[1]}"
        ratios = [each[of_peer].both / each[name].both for each in rounds]
        print(
            f"{name:31} {median.server:14.2f} {median.postgres:11.2f} {median.both:5.2f}"
            f" {median.per_second:8.0f} {median.p50:7.1f} {median.p99:7.1f}"
            f" {statistics.median(ratios):6.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
        )


if __name__ == "__main__":
    main()
