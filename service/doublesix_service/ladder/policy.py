"""The policy of a ladder table, which rates its bots when it ends."""

import orjson

from doublesix_service.db.database import Connection, take_turns
from doublesix_service.ladder.performance import (
    LATEST_MATCHES,
    Bout,
    Strength,
    bouts_of,
    strength_from,
)
from doublesix_service.rules.table.standings import merits
from doublesix_service.rules.table.state import Table
from doublesix_service.tables.policy import Policy
from doublesix_service.tables.snapshots import Snapshot


class LadderTable(Policy):
    sends_notices = False
    allows_hints = False

    def at_milestone(self, connection: Connection, now: Snapshot) -> None:
        table, game = now.table, now.table.ruleset.name
        for bot_id in sorted(table.sat):
            if table.is_over:
                take_turns(connection, f"ladder {bot_id}")
            bouts = list(map(tuple, _bouts(table, bot_id)))
            connection.execute(
                """INSERT INTO ladder_matches (table_id, player_id, ruleset, created_at, bouts)
                   VALUES (%s, %s, %s, %s, nullif(%s, '[]')::json)
                   ON CONFLICT (table_id, player_id) DO UPDATE SET bouts = excluded.bouts""",
                [now.id, bot_id, game, now.created_at, orjson.dumps(bouts).decode()],
            )
            if table.is_over:
                _rate(connection, bot_id, game)


def _bouts(table: Table, bot_id: str) -> list[Bout]:
    seat = table.seat_owned_by(bot_id)
    if seat is None or not table.is_over or table.voided or table.failed_bots:
        return []
    places, seats = _places(table, seat), [Strength(*each) for each in table.setup.strengths]
    return bouts_of(seat, table.ruleset.sides, places, seats) if places else []


def _places(table: Table, seat: int) -> dict[int, int]:
    """By side. A bot that left is last, and a match with no result counts for nobody else."""
    if table.seats[seat].departed:
        return {side: int(seat in seats) for side, seats in enumerate(table.ruleset.sides)}
    by_side = merits(table)
    return {side: sum(other > own for other in by_side.values()) for side, own in by_side.items()}


def _rate(connection: Connection, bot_id: str, ruleset: str) -> None:
    rows = connection.execute(
        """SELECT bouts FROM ladder_matches WHERE player_id = %s AND ruleset = %s
           AND bouts IS NOT NULL ORDER BY created_at DESC LIMIT %s""",
        [bot_id, ruleset, LATEST_MATCHES],
    ).fetchall()
    strength = strength_from([Bout(*bout) for (bouts,) in rows for bout in bouts])
    connection.execute(
        """INSERT INTO ladder_ratings SELECT %s, player_id, %s, %s, %s FROM http_bots
           WHERE player_id = %s ON CONFLICT (player_id, ruleset) DO UPDATE
           SET rating = excluded.rating, deviation = excluded.deviation,
               matches = excluded.matches""",
        [ruleset, *strength, len(rows), bot_id],
    )
