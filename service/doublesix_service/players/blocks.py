"""Who will not be matched with, or invited by, whom. A block works both ways."""

from collections.abc import Sequence

from doublesix_service.db.database import Connection


def pairs_among(connection: Connection, player_ids: Sequence[str]) -> set[frozenset[str]]:
    rows = connection.execute(
        """SELECT player_id, blocked_id FROM blocks
           WHERE player_id = ANY (%(ids)s::uuid[]) AND blocked_id = ANY (%(ids)s::uuid[])""",
        {"ids": list(player_ids)},
    )
    return set(map(frozenset, rows))


def stands_between(connection: Connection, player_id: str, others: Sequence[str]) -> bool:
    return any(player_id in pair for pair in pairs_among(connection, [player_id, *others]))


def can_be_asked(connection: Connection, host: str | None, player_ids: Sequence[str]) -> set[str]:
    """Those of these players who are not erased or banned, and have no block with the host."""
    rows = connection.execute(
        """SELECT id FROM players WHERE id = ANY (%(ids)s::uuid[]) AND name IS NOT NULL
           AND NOT banned AND NOT EXISTS (
               SELECT FROM blocks
               WHERE (player_id, blocked_id) IN ((id, %(host)s), (%(host)s, id)))""",
        {"ids": list(player_ids), "host": host},
    )
    return {player_id for (player_id,) in rows}


def blocked_by(connection: Connection, player_id: str | None, others: Sequence[str]) -> set[str]:
    query = "SELECT blocked_id FROM blocks WHERE player_id = %s AND blocked_id = ANY (%s::uuid[])"
    return {blocked for (blocked,) in connection.execute(query, [player_id, list(others)])}
