from datetime import datetime
from typing import Any

import psycopg

from api_spec.names import shown
from service.auth import tokens
from service.chain.entries import timestamp
from service.db.database import Connection, Database
from service.db.ids import is_id
from service.ledger.notifications import Notifications
from service.messages.message import Message
from service.rules.refusals import Code, Refusal

Profile = dict[str, Any]


def profile_of(connection: Connection, player_id: str, *, lock: bool = False) -> Profile:
    query = """SELECT name, external_id, banned, created_at FROM players
               WHERE id = %s AND name IS NOT NULL"""
    if is_id(player_id):
        for row in connection.execute(query + " FOR NO KEY UPDATE" * lock, [player_id]):
            return _profile(player_id, *row)
    raise Refusal(Code.NOT_FOUND, Message("no_such_player"))


class Profiles:
    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._notifications = notifications

    def read(self, player_id: str) -> Profile:
        with self._database.connection() as connection:
            return profile_of(connection, player_id)

    def change(self, player_id: str, name: str | None, external_id: str | None = None) -> Profile:
        """What is None stays as it is."""
        try:
            with self._database.transaction() as connection:
                old = profile_of(connection, player_id, lock=True)
                if external_id and old["external_id"] not in (None, external_id):
                    raise Refusal(Code.ALREADY_LINKED, Message("player_linked"))
                connection.execute(
                    """UPDATE players SET name = coalesce(%s, name),
                           external_id = coalesce(%s, external_id) WHERE id = %s""",
                    [name, external_id, player_id],
                )
                return profile_of(connection, player_id)
        except psycopg.errors.UniqueViolation:
            raise Refusal(Code.ALREADY_LINKED, Message("external_id_taken")) from None

    def revoke_tokens(self, player_id: str, which: tokens.Which, current: str | None) -> None:
        with self._database.transaction() as connection:
            profile_of(connection, player_id, lock=True)
            ended = tokens.revoke(connection, player_id, which, current)
        self._notifications.announce(*ended)


def _profile(
    player_id: str, name: str, external_id: str | None, banned: bool, created_at: datetime
) -> Profile:
    return {
        "id": player_id,
        "name": shown(name),
        "external_id": external_id,
        "banned": banned,
        "created_at": timestamp(created_at),
    }
