"""Named keys, so that the record can say who acted. A revoked one keeps its row, for its name."""

from typing import Any

from doublesix_api_spec.staff import Action
from doublesix_service.auth import staff_actions, tokens
from doublesix_service.auth.callers import OPERATOR
from doublesix_service.db.database import Database
from doublesix_service.db.ids import new_id
from doublesix_service.db.items import by_id, items
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Code, Invalid, Refusal

MAX_KEYS = 1000

StaffKey = dict[str, Any]

_COLUMNS = "id, name, role, created_at, revoked_at"


class StaffKeys:
    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._notifications = notifications

    def create(self, name: str, role: str) -> StaffKey:
        key_id, key = new_id(), tokens.new_token(tokens.STAFF_PREFIX)
        with self._database.transaction() as connection:
            query = "SELECT count(*) FROM staff_keys WHERE revoked_at IS NULL"
            [(count,)] = connection.execute(query)
            if count >= MAX_KEYS:
                raise TooMany(Message("too_many_staff_keys", {"most": MAX_KEYS}))
            made = items(
                connection,
                f"""INSERT INTO staff_keys (id, name, role, hash) VALUES (%s, %s, %s, %s)
                    ON CONFLICT DO NOTHING RETURNING {_COLUMNS}""",
                [key_id, name, role, tokens.digest(key)],
            )
            if not made:
                raise Invalid.field("name", Message("staff_name_taken"))
            staff_actions.record(connection, OPERATOR, Action.CREATE_KEY, subject_id=key_id)
        return made[0] | {"key": key}

    def listed(self, paging: Paging) -> Listing:
        return paging.read(self._database, f"SELECT {_COLUMNS} FROM staff_keys")

    def revoke(self, key_id: str) -> None:
        with self._database.transaction() as connection:
            query = "SELECT hash, revoked_at FROM staff_keys WHERE id = %s FOR UPDATE"
            if not (key := by_id(connection, query, key_id)):
                raise Refusal(Code.NOT_FOUND, Message("no_such_staff_key"))
            if key["revoked_at"] is None:
                query = "UPDATE staff_keys SET revoked_at = now() WHERE id = %s"
                connection.execute(query, [key_id])
                staff_actions.record(connection, OPERATOR, Action.REVOKE_KEY, subject_id=key_id)
        self._notifications.announce(key["hash"].hex())
