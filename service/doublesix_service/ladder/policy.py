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
from doublesix_service.tables import terms
from doublesix_service.tables.policy import Policy
from doublesix_service.tables.snapshots import Snapshot


class LadderTable(Policy):
    sends_notices = False

    def when_settled(self, connection: Connection, now: Snapshot) -> None:
        table, agreed = now.table, terms.of(connection, now.id)
        query = "SELECT player_id, strengths FROM ladder_matches WHERE table_id = %s ORDER BY 1"
        for bot_id, strengths in connection.execute(query, [now.id]).fetchall():
            seat, bouts = table.seat_owned_by(bot_id), None
            if seat is not None and not agreed.voided and not agreed.failed_bots:
                places, seats = _places(table, seat), [Strength(*each) for each in strengths]
                bouts = bouts_of(seat, table.ruleset.sides, places, seats) if places else None
            take_turns(connection, f"ladder {bot_id}")
            connection.execute(
                "UPDATE ladder_matches SET bouts = %s WHERE table_id = %s AND player_id = %s",
                [orjson.dumps(list(map(tuple, bouts))).decode() if bouts else None, now.id, bot_id],
            )
            _rate(connection, bot_id, table.ruleset.name)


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
