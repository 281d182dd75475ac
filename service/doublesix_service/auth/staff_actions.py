"""The record of what staff and support did. The database refuses to change it."""

from collections.abc import Mapping

from doublesix_api_spec.moderation import Action
from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import new_id
from doublesix_service.db.pages import Listing, Paging

FILTERS = ("player_id", "table_id", "staff_key_id")
_ACTIONS = """SELECT at, done.id, action, role, coalesce(name, role) AS by,
                     player_id, table_id, staff_key_id, subject_id, reason
              FROM staff_actions AS done LEFT JOIN staff_keys ON staff_keys.id = staff_key_id
              LEFT JOIN staff_reasons ON action_id = done.id"""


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
        return paging.read(
            self._database, _ACTIONS, by=("at", "id"), where=given, newest_first=True
        )
