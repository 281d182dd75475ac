"""Keeping a ban or a report on a player who erases their account, or unlinks an identity.

A login is an identity's issuer and subject, or an `external_id`. Only its keyed hash is kept.
"""

from collections.abc import Iterable, Sequence

import orjson

from doublesix_service.auth import tokens
from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection, Database
from doublesix_service.jobs import due
from doublesix_service.jobs.due import Job

FORGETTING = "forgetting"
REPORTED_DAYS = 90
_DAY = 24 * 3600

Login = Sequence[str]

# For a query on `players`.
_IS_BANNED = "(banned AND coalesce(banned_until > now(), true))"
_IS_REPORTED = """EXISTS (
    SELECT FROM conduct_reports WHERE player_id = players.id AND status <> 'rejected')"""
IS_REMEMBERED = f"({_IS_BANNED} OR {_IS_REPORTED})"


def logins_of(connection: Connection, player_id: str) -> list[Login]:
    rows = connection.execute(
        """SELECT ARRAY[issuer, subject] FROM identities WHERE player_id = %(id)s UNION ALL
           SELECT ARRAY[external_id] FROM players WHERE id = %(id)s AND external_id IS NOT NULL""",
        {"id": player_id},
    )
    return [login for (login,) in rows]


def give_up(connection: Connection, keys: Keys, player_id: str, logins: Iterable[Login]) -> None:
    """Nothing is kept of a player who is neither banned nor reported."""
    query = f"SELECT {_IS_REPORTED} FROM players WHERE id = %s AND {IS_REMEMBERED}"
    for (is_reported,) in connection.execute(query, [player_id]):
        connection.execute(
            """INSERT INTO former_logins SELECT unnest(%s::bytea[]), %s
               ON CONFLICT (hash) DO UPDATE SET player_id = excluded.player_id""",
            [[_hashed(keys, login) for login in logins], player_id],
        )
        due.enqueue(connection, FORGETTING, player_id, _DAY * (REPORTED_DAYS if is_reported else 1))


def take_up(connection: Connection, keys: Keys, login: Login, player_id: str) -> None:
    """In the transaction that links it. A ban refuses that, and an erased player's reports move."""
    former = connection.execute(
        f"""DELETE FROM former_logins USING players WHERE hash = %s AND id = player_id
            RETURNING id, {_IS_BANNED}, name IS NULL""",
        [_hashed(keys, login)],
    )
    for former_id, is_banned, is_erased in former:
        if is_banned:
            raise tokens.banned(connection, former_id)
        if is_erased:
            query = "UPDATE conduct_reports SET player_id = %s WHERE player_id = %s"
            connection.execute(query, [player_id, former_id])


def forget(database: Database, job: Job) -> float | None:
    """The reports about an erased player go now, and the logins once there is no ban."""
    with database.transaction() as connection:
        connection.execute(
            """DELETE FROM conduct_reports USING players
               WHERE players.id = %s AND player_id = players.id AND name IS NULL""",
            [job.subject],
        )
        query = f"SELECT FROM players WHERE id = %s AND {_IS_BANNED} FOR NO KEY UPDATE"
        if connection.execute(query, [job.subject]).rowcount:
            return _DAY
        connection.execute("DELETE FROM former_logins WHERE player_id = %s", [job.subject])
    return None


def _hashed(keys: Keys, login: Login) -> bytes:
    return keys.keyed_hash(orjson.dumps(list(login)).decode())
