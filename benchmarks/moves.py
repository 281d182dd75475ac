"""What one durable move costs over HTTP, beside the peer's and the floor, in the same run."""

import asyncio
import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from benchmarks.costs import Cost, cost_of
from benchmarks.floor import floor
from benchmarks.peers.boardgame_io import boardgame_io
from benchmarks.rig import Rig, Seated, script, serving
from benchmarks.sending import first_looks, send
from benchmarks.wire import Wire
from doublesix_service.rules.games.all_fives import AllFives
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.draw import Draw

WARMING_ROUNDS, ROUNDS = 2, 5
GAMES = [Draw(), Block(), AllFives()] * 5 + [Draw()]


class Match:
    """Two seats' moves, made ready beforehand, each with the `seq` that it leaves."""

    def __init__(self, rig: Rig, seated: Seated, *, streamed: bool) -> None:
        now = rig.services.store.current(seated.table_id)
        self._path, self._first = f"/v1/tables/{now.id}", now.head.seq
        self._seats = [Wire(rig.url, token) for token in seated.tokens]
        self._streams = [Wire(rig.url, token) for token in seated.tokens if streamed]
        self._moves, seq = [], now.head.seq
        for play, events in script(now.table, lambda _: False):
            move = {"turn": play.move.turn, "tile": str(play.move.tile), "end": play.move.end}
            self._moves.append((play.seat or 0, move, seq := seq + len(events)))

    async def connect(self) -> None:
        for stream in self._streams:
            await stream.insist("GET", f"{self._path}/stream?view=true&after={self._first}")

    async def play(self) -> list[float]:
        """Each move's seconds, until it is answered and every stream has brought its view."""
        seconds, streams = [], [stream.chunks() for stream in self._streams]
        with ExitStack() as wires:
            for wire in (*self._seats, *self._streams):
                wires.enter_context(closing(wire))
            for seat, move, seq in self._moves:
                began = time.perf_counter()
                await self._seats[seat].insist("POST", f"{self._path}/moves", move)
                for stream in streams:
                    while b'"seq":%d,"status"' % seq not in await anext(stream):
                        pass
                seconds.append(time.perf_counter() - began)
        return seconds


def whole_matches(rig: Rig, clients: int, *, streamed: bool = True) -> Cost:
    tables = [rig.seat(ruleset) for ruleset in GAMES]
    send(rig.url, [look for seated in tables for look in first_looks(seated)])
    waiting = [Match(rig, seated, streamed=streamed) for seated in tables]
    seconds: list[float] = []

    async def client() -> None:
        while waiting:
            seconds.extend(await waiting.pop().play())

    async def play_all() -> list[float]:
        await asyncio.gather(*(client() for _ in range(clients)))
        return seconds

    with asyncio.Runner() as runner:
        for match in waiting:
            runner.run(match.connect())
        return cost_of(rig, lambda: sum(rig.cpu()[:2]), lambda: runner.run(play_all()))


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
    with serving() as rig, boardgame_io(rig) as peer:
        for _ in range(WARMING_ROUNDS):
            whole_matches(rig, 8)
        print(bytes_an_event(rig))
        peer.flat_out(8)
        cases: dict[str, Callable[[], Cost]] = {
            "boardgame.io, 8 clients": partial(peer.flat_out, 8),
            "doublesix, 8 clients": partial(whole_matches, rig, 8),
            "doublesix, 8 clients, no stream": partial(whole_matches, rig, 8, streamed=False),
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
