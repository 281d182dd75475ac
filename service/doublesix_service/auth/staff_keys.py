"""Named keys, so that the record can say who acted. A revoked one keeps its row, for its name."""

from datetime import datetime
from typing import Any

from doublesix_api_spec.moderation import Action
from doublesix_service.auth import staff_actions, tokens
from doublesix_service.auth.callers import OPERATOR
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Database
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Code, Invalid, Refusal

MAX_KEYS = 1000

StaffKey = dict[str, Any]


class StaffKeys:
    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._notifications = notifications

    def create(self, name: str) -> StaffKey:
        key = tokens.new_token(tokens.STAFF_PREFIX)
        with self._database.transaction() as connection:
            query = "SELECT count(*) FROM staff_keys WHERE revoked_at IS NULL"
            [(count,)] = connection.execute(query)
            if count >= MAX_KEYS:
                raise TooMany(Message("too_many_staff_keys", {"most": MAX_KEYS}))
            row = connection.execute(
                """INSERT INTO staff_keys (id, name, hash) VALUES (%s, %s, %s)
                   ON CONFLICT DO NOTHING RETURNING created_at, id, name, revoked_at""",
                [new_id(), name, tokens.digest(key)],
            ).fetchone()
            if row is None:
                raise Invalid.field("name", Message("staff_name_taken"))
            staff_actions.record(connection, OPERATOR, Action.CREATE_KEY, subject_id=row[1])
        return _key(*row) | {"key": key}

    def listed(self, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT created_at, id, name, revoked_at FROM staff_keys
                   WHERE (created_at, id) > (%(after_time)s, %(after_id)s)
                   ORDER BY 1, 2 LIMIT %(limit)s""",
                paging.parameters(),
            ).fetchall()
        return paging.listing(rows, _key)

    def revoke(self, key_id: str) -> None:
        with self._database.transaction() as connection:
            query = (
                "SELECT encode(hash, 'hex'), revoked_at FROM staff_keys WHERE id = %s FOR UPDATE"
            )
            row = connection.execute(query, [key_id]).fetchone() if is_id(key_id) else None
            if row is None:
                raise Refusal(Code.NOT_FOUND, Message("no_such_staff_key"))
            credential, revoked_at = row
            if revoked_at is None:
                query = "UPDATE staff_keys SET revoked_at = now() WHERE id = %s"
                connection.execute(query, [key_id])
                staff_actions.record(connection, OPERATOR, Action.REVOKE_KEY, subject_id=key_id)
        self._notifications.announce(credential)


def _key(created_at: datetime, key_id: str, name: str, revoked_at: datetime | None) -> StaffKey:
    times = {
        "created_at": timestamp(created_at),
        "revoked_at": revoked_at and timestamp(revoked_at),
    }
    return {"id": key_id, "name": name, **times}
