"""Whether a full database, or a table that a process has never seen, makes anything slower."""

import statistics
import time
from collections.abc import Callable
from itertools import product

from benchmarks.rig import Rig, reaches_hand, serving
from benchmarks.sending import Request, first_looks, move_requests, reading, send
from doublesix_service.jobs import due
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.table.events import Visibility

ROUNDS = 15
LIVE_TABLES, EVENTS_EACH = 10_000, 100
LISTED = 20
COLD_TABLES, COLD_EVENTS = 100, 300

Timings = dict[str, Callable[[], list[float]]]

# Copies of one real table and its players, under other ids. They are older than any that is read.
_COPIES = """
    CREATE TEMPORARY TABLE copies AS
        SELECT gen_random_uuid() AS id, n, now() - n * interval '1 minute' AS at
        FROM generate_series(1, {tables}) AS n;
    CREATE TEMPORARY TABLE seats AS
        SELECT gen_random_uuid() AS player, seat, copies.*
        FROM copies, generate_series(0, 1) AS seat;
    INSERT INTO players (id, name) SELECT player, 'Guest' FROM seats;
    INSERT INTO tokens (hash, player_id) SELECT sha256(uuid_send(player)), player FROM seats;
    INSERT INTO logs SELECT id, seq, hash FROM copies, logs WHERE table_id = '{model}';
    INSERT INTO events
        SELECT id, events.at, seq, type, data, prev_hash, hash, key_id, signature, secret
        FROM copies, events WHERE table_id = '{model}' AND seq <= {events} ORDER BY seq, n;
    INSERT INTO room_codes SELECT n, id FROM copies;
    INSERT INTO table_summaries SELECT id, at, 'draw', 'playing', 'public' FROM copies;
    INSERT INTO table_members SELECT id, player, at, true, 'in' FROM seats;
    INSERT INTO due (table_id, due_at, seq, lane, awaits)
        SELECT id, at + interval '30 days', 1, 'background', player
        FROM seats WHERE seat = 0;
    ANALYZE"""


def fill(rig: Rig) -> None:
    model = rig.seat(Draw(target=1000)).table_id
    rig.skip_to_event(model, EVENTS_EACH)
    with rig.services.database.connection() as connection:
        sizes = {"tables": LIVE_TABLES, "events": EVENTS_EACH}
        connection.execute(_COPIES.format(model=model, **sizes).encode())
        connection.execute("CHECKPOINT")


def timings(rig: Rig) -> Timings:
    tables = [rig.seat(Draw(), Visibility.PUBLIC) for _ in range(LISTED)]
    asked = rig.services.store.current(tables[0].table_id).table.asked or 0
    token = tables[0].tokens[asked]

    def moves() -> list[float]:
        send(rig.url, first_looks(seated := rig.seat(Draw())))
        return send(rig.url, [move for move, _ in move_requests(rig, seated, reaches_hand(4))])

    def sweep() -> float:
        with rig.services.database.connection() as connection:
            start = time.perf_counter()
            due.overdue(connection)
            return time.perf_counter() - start

    return {
        "a move": moves,
        "the lobby": lambda: send(
            rig.url, [reading(f"/v1/tables?status=playing&limit={LISTED}", token)] * 10
        ),
        "me/turns": lambda: send(rig.url, [reading("/v1/me/turns", token)] * 50),
        "a sweep": lambda: [sweep() for _ in range(50)],
    }


def compare(of_empty: Timings, of_full: Timings) -> None:
    for name in of_empty:
        pairs = [
            [statistics.median(of[name]()) for of in (of_empty, of_full)] for _ in range(ROUNDS)
        ]
        few, many = (1000 * statistics.median(side) for side in zip(*pairs, strict=True))
        ratio = statistics.median(second / first for first, second in pairs)
        print(f"{name}: {few:.2f} ms empty, {many:.2f} ms full; {ratio:.2f} times, round by round")


def cold_moves(rig: Rig) -> None:
    """Each table's first move follows one read, which decides what the process has seen."""
    openings = {"warm": "/v1/tables/{}", "a new table": "/v1/me", "and a new token": "/healthz"}
    times: dict[str, list[float]] = {name: [] for name in (*openings, "the sixth in a row")}
    for _, (name, path) in product(range(COLD_TABLES), openings.items()):
        seated = rig.seat(Draw(target=1000))
        rig.skip_to_event(seated.table_id, COLD_EVENTS)
        hand = rig.services.store.current(seated.table_id).table.match.hand.number  # type: ignore[union-attr]
        moves = [move for move, _ in move_requests(rig, seated, reaches_hand(hand + 2))]
        opening = Request("GET", path.format(seated.table_id), None, moves[0].headers)
        _, first, *_, sixth = send(rig.url, [opening, *moves[:6]])
        times[name].append(first)
        times["the sixth in a row"].append(sixth)
    for name, seconds in times.items():
        print(f"A move {COLD_EVENTS} events in, {name}: {1000 * statistics.median(seconds):.2f} ms")


def main() -> None:
    with serving() as empty, serving() as full:
        fill(full)
        compare(timings(empty), timings(full))
        cold_moves(empty)


if __name__ == "__main__":
    main()
