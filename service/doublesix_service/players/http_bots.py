"""Which players are HTTP bots, whose invitations they accept, and which are online."""

from collections.abc import Iterable
from enum import StrEnum, auto

from doublesix_service.auth.presence import was_here
from doublesix_service.db.database import Connection
from doublesix_service.db.ids import is_id

# For a row of `http_bots`. A pull bot is waiting for turns, or was a moment ago.
IS_ONLINE = f"""CASE WHEN webhook_url IS NULL THEN {was_here("http_bots.player_id")}
                     ELSE answered IS NOT false END"""


class Accepts(StrEnum):
    MAKER = auto()
    ANYONE = auto()


def among(connection: Connection, player_ids: Iterable[str], host: str | None) -> dict[str, bool]:
    """The bots among these players, and whether each accepts the host's invitations.

    A maker's bots act for the maker.
    """
    rows = connection.execute(
        """SELECT id, accepts = 'anyone' OR maker_id IS NOT DISTINCT FROM (
               SELECT coalesce(maker_id, id) FROM players WHERE id = %s)
           FROM http_bots JOIN players ON id = player_id WHERE id = ANY (%s::uuid[])""",
        [host, list(filter(is_id, player_ids))],
    )
    return dict(rows.fetchall())


def games_of(connection: Connection, player_ids: list[str]) -> dict[str, list[str]]:
    """The bots among these players, and the games that each can be invited to."""
    query = "SELECT player_id, rulesets FROM http_bots WHERE player_id = ANY (%s::uuid[])"
    return dict(connection.execute(query, [player_ids]).fetchall())


def made_by(connection: Connection, maker_id: str) -> list[str]:
    query = "SELECT id FROM players WHERE maker_id = %s AND name IS NOT NULL ORDER BY id"
    return [bot_id for (bot_id,) in connection.execute(query, [maker_id])]
