"""The places at tables that a person and their bots hold between them.

A tournament holds one for each of them who is in it, and so does a bot's ticket, since the service
will seat those without asking again.
"""

from doublesix_service.db.database import Connection
from doublesix_service.db.ids import NO_ID

_HELD = """
    WITH bots AS (SELECT id FROM players WHERE maker_id = %(person)s AND name IS NOT NULL),
         theirs AS (SELECT ARRAY (TABLE bots) || %(person)s::uuid AS ids)
    SELECT (SELECT count(DISTINCT table_id) FROM table_members AS member
            WHERE player_id = ANY (ids) AND standing = 'in' AND table_id <> %(besides)s
              AND (SELECT tournament_id FROM table_summaries
                   WHERE table_id = member.table_id) IS NULL)
         + (SELECT count(*) FROM tournament_members AS member
            WHERE player_id = ANY (ids) AND is_in
              AND (tournament_id, player_id) <> (%(besides)s, %(player)s)
              AND (SELECT status FROM tournament_summaries
                   WHERE tournament_id = member.tournament_id) IN ('open', 'running'))
         + (SELECT count(*) FROM tickets WHERE player_id = ANY (ARRAY (TABLE bots))
              AND status = 'waiting' AND id <> %(besides)s)
    FROM theirs"""


def person_behind(connection: Connection, player_id: str) -> str:
    query = "SELECT coalesce((SELECT maker_id FROM players WHERE id = %(id)s), %(id)s)"
    [(person_id,)] = connection.execute(query, {"id": player_id})
    return str(person_id)


def held(connection: Connection, person_id: str, player_id: str, besides: str = NO_ID) -> int:
    """`besides` is a table or a ticket, or a tournament of this player's, that does not count."""
    asked = {"person": person_id, "player": player_id, "besides": besides}
    [(count,)] = connection.execute(_HELD, asked)
    return int(count)


def open_to_others(most: int) -> int:
    """Strangers and the ladder leave a tenth, so that a bot's fans cannot shut its maker out."""
    return most - most // 10
