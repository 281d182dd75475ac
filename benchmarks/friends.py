"""What the home stream adds to a table's cost, and whether a long leaderboard is any slower."""

import asyncio
import statistics
from functools import partial

from benchmarks.phones import Crowd, Habits, tokens_for
from benchmarks.rig import Rig, serving
from benchmarks.scale import Timings, compare
from benchmarks.sending import reading, send
from benchmarks.wire import allow_many_sockets
from doublesix_service.ratings import rankings

TABLES, ROUNDS, SECONDS, ARRIVING_SECONDS = 120, 7, 12, 5
RATED, FRIENDS = 100_000, 20

# The reader is in the middle of each board.
_RATED = f"""
    INSERT INTO players (id, name)
        SELECT gen_random_uuid(), 'Guest' FROM generate_series(2, {RATED});
    INSERT INTO ratings SELECT id, 'draw', 25, 8, CASE id WHEN '{{reader}}' THEN 1500
        ELSE 500 + 1000 * (random() + random()) END, 10 FROM players;
    SELECT refill_rankings();
    INSERT INTO rankings SELECT player_id, pool, period_of(unit, now()), list, (score - 1500) / 3,
        3, rating FROM rankings, unnest(ARRAY['week', 'month']) AS unit;
    INSERT INTO friendships SELECT '{{reader}}', id, 'friends' FROM players
        WHERE id <> '{{reader}}' LIMIT {FRIENDS}"""


async def home_stream_costs(rigs: tuple[Rig, Rig]) -> None:
    """Both services play at the same time, since the machine's speed swings."""
    crowds = [Crowd(rig.url, Habits(holds_home_stream=rig is rigs[1])) for rig in rigs]
    for rig, crowd in zip(rigs, crowds, strict=True):
        crowd.add(await tokens_for(rig, TABLES), ARRIVING_SECONDS)
    await asyncio.sleep(2 * ARRIVING_SECONDS)

    async def ms_a_move(rig: Rig, crowd: Crowd) -> float:
        before, tally = sum(rig.cpu()), await crowd.watch(SECONDS)
        assert bool(tally.hints) == crowd.habits.holds_home_stream
        return 1000 * (sum(rig.cpu()) - before) / tally.moves

    rounds = [await asyncio.gather(*map(ms_a_move, rigs, crowds)) for _ in range(ROUNDS)]
    for crowd in crowds:
        await crowd.shrink_to(0)
    without, along = map(statistics.median, zip(*rounds, strict=True))
    ratios = sorted(second / first for first, second in rounds)
    print(
        f"CPU-ms a move: {without:.2f}, and {along:.2f} with the home stream; "
        f"{statistics.median(ratios):.2f} times ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    )


def boards(rig: Rig, *, is_full: bool) -> Timings:
    reader = rig.services.players.guest(None, None)
    with rig.services.database.connection() as connection:
        if is_full:
            connection.execute(_RATED.format(reader=reader.id).encode())
            rankings.tidy(connection)
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")
    asked = ("", "?period=week", "?period=month", "?among=friends", "/me", "/me?period=week")
    paths = [f"/v1/leaderboards/draw{query}" for query in asked]
    return {path: partial(send, rig.url, [reading(path, reader.token)] * 50) for path in paths}


def main() -> None:
    allow_many_sockets()
    with serving() as empty, serving() as full:
        compare(boards(empty, is_full=False), boards(full, is_full=True))
    with serving() as plain, serving() as with_homes:
        asyncio.run(home_stream_costs((plain, with_homes)))


if __name__ == "__main__":
    main()
