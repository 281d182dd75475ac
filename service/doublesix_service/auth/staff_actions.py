"""The record of what staff and support did. The database refuses to change it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from doublesix_api_spec.moderation import Action
from doublesix_service.auth.callers import Caller
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.db.pages import Listing, Paging

FILTERS = ("player_id", "table_id", "staff_key_id")
_FIELDS = ("id", "action", "role", "by", *FILTERS, "subject_id", "reason")


def record(
    connection: Connection,
    caller: Caller,
    action: Action,
    player_id: str | None = None,
    table_id: str | None = None,
    *,
    subject_id: str | None = None,
    reason: str | None = None,
) -> None:
    """Call it in the transaction that does the deed. What a player does is not recorded."""
    if not caller.is_support:
        return
    who, action_id = [caller.role.value, caller.staff_key_id], new_id()
    connection.execute(
        """INSERT INTO staff_actions (
               id, action, role, staff_key_id, player_id, table_id, subject_id)
           VALUES (%s, %s, %s, %s, %s, %s, %s)""",
        [action_id, action.value, *who, player_id, table_id, subject_id],
    )
    if reason:
        connection.execute("INSERT INTO staff_reasons VALUES (%s, %s)", [action_id, reason])


class StaffActions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listed(self, wanted: Mapping[str, str], paging: Paging) -> Listing:
        """`wanted` may have a value for any of the `FILTERS`."""
        given = {name: wanted[name] for name in FILTERS if name in wanted}
        if not all(map(is_id, given.values())):
            return {"items": [], "next": None}
        with self._database.connection() as connection:
            rows = connection.execute(
                f"""SELECT at, done.id, action, role, coalesce(name, role), {", ".join(FILTERS)},
                           subject_id, reason
                    FROM staff_actions AS done LEFT JOIN staff_keys ON staff_keys.id = staff_key_id
                    LEFT JOIN staff_reasons ON action_id = done.id
                    WHERE (at, done.id) < (%(after_time)s, %(after_id)s)
                    {"".join(f" AND {name} = %({name})s" for name in given)}
                    ORDER BY 1 DESC, 2 DESC LIMIT %(limit)s""",
                paging.parameters(newest_first=True) | given,
            ).fetchall()
        return paging.listing(rows, _action)


def _action(at: datetime, *others: Any) -> dict[str, Any]:
    return {"at": timestamp(at), **dict(zip(_FIELDS, others, strict=True))}
