"""The read model that finds tables, and says who may see one without replaying it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Connection
from doublesix_service.db.ids import is_id
from doublesix_service.db.items import Item, by_id
from doublesix_service.db.pages import Paging
from doublesix_service.ratings.pools import Pool
from doublesix_service.rules.table.events import Visibility
from doublesix_service.tables import access
from doublesix_service.tables.snapshots import Snapshot

_WELCOMING = """(
    NOT EXISTS (SELECT FROM table_members AS other JOIN blocks
                ON (blocks.player_id, blocked_id) = (other.player_id, %(welcoming)s)
                OR (blocks.player_id, blocked_id) = (%(welcoming)s, other.player_id)
                WHERE other.table_id = summary.table_id AND other.standing = 'in')
    OR EXISTS (SELECT FROM table_members
               WHERE table_id = summary.table_id AND player_id = %(welcoming)s))"""


class Search(NamedTuple):
    """None, or an empty tuple, leaves that condition out. `own` leaves out mere invitations.

    `welcoming` leaves out strangers' tables at which that player has a block with anyone.
    """

    status: str | None = None
    ruleset: str | None = None
    games: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    visibility: str | None = None
    table_id: str | None = None
    own: bool = False
    welcoming: str | None = None


def write(connection: Connection, snapshot: Snapshot) -> None:
    table = snapshot.table
    seatless_creator = {table.setup.creator} - table.sat
    connection.execute(
        """WITH summary AS (
               INSERT INTO table_summaries
               VALUES (%(table)s, %(created_at)s, %(ruleset)s, %(status)s, %(visibility)s, %(old)s,
                       %(has_clock)s, %(wants_players)s, %(mode)s, %(tournament)s, %(voided)s)
               ON CONFLICT (table_id) DO UPDATE SET status = excluded.status,
                   has_clock = excluded.has_clock, wants_players = excluded.wants_players,
                   voided = excluded.voided)
           INSERT INTO table_members (table_id, player_id, created_at, made, sat, standing)
           SELECT %(table)s, member, %(created_at)s, member IS NOT DISTINCT FROM %(creator)s,
               member = ANY (%(sat)s::uuid[]), CASE
               WHEN member = ANY (%(invited)s::uuid[]) THEN 'invited'
               WHEN member = ANY (%(in)s::uuid[]) THEN 'in' END
           FROM unnest(%(members)s::uuid[]) AS member
           ON CONFLICT (table_id, player_id) DO UPDATE
           SET sat = excluded.sat, standing = excluded.standing""",
        {
            "table": snapshot.id,
            "created_at": snapshot.created_at,
            "ruleset": table.ruleset.name,
            "status": table.status.value,
            "visibility": table.setup.visibility.value,
            "old": table.setup.rematch_of,
            "has_clock": table.setup.turn_seconds is not None,
            "wants_players": snapshot.policy.wants_players(table),
            "mode": table.setup.mode,
            "tournament": table.setup.tournament_id,
            "voided": table.voided,
            "creator": table.setup.creator,
            "members": list(table.members),
            "sat": list(table.sat),
            "invited": table.invited,
            "in": [] if table.is_over else [*table.players, *seatless_creator],
        },
    )


def erase(connection: Connection, table_id: str) -> None:
    connection.execute("DELETE FROM table_summaries WHERE table_id = %s", [table_id])
    connection.execute("DELETE FROM table_members WHERE table_id = %s", [table_id])


def read(connection: Connection, table_id: str) -> Item:
    """How a table stands, even if its log can no longer say."""
    query = "SELECT status, voided, tournament_id FROM table_summaries WHERE table_id = %s"
    if summary := by_id(connection, query, table_id):
        return summary
    raise access.no_such_table()


def void(connection: Connection, table_id: str) -> None:
    connection.execute("UPDATE table_summaries SET voided = true WHERE table_id = %s", [table_id])


def check_sees(connection: Connection, caller: Caller, table_id: str) -> None:
    if not is_id(table_id):
        raise access.no_such_table()
    row = connection.execute(
        """SELECT visibility, EXISTS (
               SELECT FROM table_members WHERE table_id = %(table)s AND player_id = %(player)s)
           FROM table_summaries WHERE table_id = %(table)s""",
        {"table": table_id, "player": caller.player_id},
    ).fetchone()
    if row is None or not access.sees(caller, table_id, Visibility(row[0]), is_member=row[1]):
        raise access.no_such_table()


def sat_at(connection: Connection, player_id: str, table_id: str) -> bool:
    query = "SELECT FROM table_members WHERE table_id = %s AND player_id = %s AND sat"
    return is_id(player_id) and connection.execute(query, [table_id, player_id]).rowcount > 0


def find(connection: Connection, search: Search, paging: Paging) -> list[tuple[Any, ...]]:
    """(created_at, table_id) of the tables that fit, newest first."""
    wanted = {name: value for name, value in search._asdict().items() if value}
    columns = wanted.keys() - {"games", "players", "own", "welcoming"}
    conditions = [f"summary.{column} = %({column})s" for column in columns]
    if search.games:
        conditions.append("summary.ruleset = ANY (%(games)s)")
        wanted["games"] = list(search.games)
    if search.welcoming:
        conditions.append(_WELCOMING)
    order, source = "summary", "table_summaries AS summary"
    if search.players:
        order, source = "member", f"table_members AS member JOIN {source} USING (table_id)"
        conditions.append(
            """member.player_id = %(first)s AND %(players)s::uuid[] <@ ARRAY (
                   SELECT player_id FROM table_members WHERE table_id = member.table_id)"""
        )
        if search.own:
            conditions.append("(member.sat OR member.made)")
        wanted |= {"first": search.players[0], "players": list(search.players)}
    conditions.append(f"({order}.created_at, {order}.table_id) < (%(after_time)s, %(after_id)s)")
    query = f"""SELECT {order}.created_at, {order}.table_id FROM {source}
                WHERE {" AND ".join(conditions)} ORDER BY 1 DESC, 2 DESC LIMIT %(limit)s"""
    return connection.execute(query, wanted | paging.parameters(newest_first=True)).fetchall()


def invitations(
    games: Sequence[str], connection: Connection, player_id: str, paging: Paging
) -> list[tuple[Any, ...]]:
    return connection.execute(
        """SELECT created_at, table_id FROM table_members AS member
           WHERE player_id = %(player)s AND standing = 'invited'
             AND (SELECT ruleset FROM table_summaries WHERE table_id = member.table_id)
                 = ANY (%(games)s)
             AND (created_at, table_id) < (%(after_time)s, %(after_id)s)
           ORDER BY 1 DESC, 2 DESC LIMIT %(limit)s""",
        paging.parameters(newest_first=True) | {"player": player_id, "games": list(games)},
    ).fetchall()


def live_tables_of(
    connection: Connection, player_id: str, along_with: str | None = None
) -> list[str]:
    """Where the player sits, is invited or is the creator, and the table is not over."""
    rows = connection.execute(
        """SELECT table_id FROM table_members AS own
           WHERE player_id = %s AND standing IS NOT NULL AND EXISTS (
               SELECT FROM table_members WHERE table_id = own.table_id AND player_id = %s)""",
        [player_id, along_with or player_id],
    )
    return [table_id for (table_id,) in rows]


def is_cancelled(connection: Connection, table_id: str) -> bool:
    query = "SELECT FROM table_summaries WHERE table_id = %s AND status = 'cancelled'"
    return connection.execute(query, [table_id]).rowcount > 0


def wanting_players(connection: Connection, pool: Pool) -> list[str]:
    rows = connection.execute(
        """SELECT table_id FROM table_summaries
           WHERE wants_players AND ruleset = %s AND mode IS NOT DISTINCT FROM %s
           ORDER BY created_at""",
        pool,
    )
    return [table_id for (table_id,) in rows]


def rematches_of(connection: Connection, table_ids: list[str]) -> dict[str, str]:
    """The newest of each."""
    rows = connection.execute(
        """SELECT DISTINCT ON (rematch_of) rematch_of, table_id FROM table_summaries
           WHERE rematch_of = ANY (%s::uuid[])
           ORDER BY rematch_of DESC, status <> 'cancelled' DESC, created_at DESC""",
        [table_ids],
    )
    return dict(rows.fetchall())


def statuses(connection: Connection, table_ids: list[str]) -> dict[str, str]:
    query = "SELECT table_id, status FROM table_summaries WHERE table_id = ANY (%s::uuid[])"
    return dict(connection.execute(query, [table_ids]).fetchall())
