"""The record of what staff and support did.

A row commits with its deed, and `chain` then signs it into a log of the event store. So no deed
waits for that log's one head, which every sign-in would otherwise lock.
"""

from collections.abc import Iterable, Mapping

from doublesix_api_spec.names import name_shown
from doublesix_api_spec.staff import Action
from doublesix_service.auth.callers import Caller
from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.db.items import Item, items
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger import appends, register
from doublesix_service.ledger.appends import NewEvent
from doublesix_service.ledger.streams import Kind

FILTERS = ("player_id", "table_id", "staff_key_id")
LOG_ID = "00000000-0000-0000-0000-000000000001"
CHAINED_AT_ONCE = 500
MOST_SIGN_INS = 1000

_LOGGED = "id, at, action, role, staff_key_id, player_id, table_id, subject_id"
_DEED = "at, done.role, coalesce(staff_keys.name, done.role) AS by, staff_key_id, player_id"
_BY_KEY = "staff_actions AS done LEFT JOIN staff_keys ON staff_keys.id = staff_key_id"
_ACTIONS = f"""SELECT {_DEED}, done.id, action, table_id, subject_id, reason,
        (SELECT name FROM players WHERE id = done.player_id) AS player_name,
        (SELECT name FROM staff_keys WHERE id = subject_id) AS key_name,
        (SELECT ruleset FROM table_summaries WHERE table_id = done.table_id) AS ruleset,
        ARRAY (SELECT name FROM table_members JOIN players ON id = player_id
               WHERE table_id = done.table_id AND sat ORDER BY name) AS table_names
    FROM {_BY_KEY} LEFT JOIN staff_reasons ON action_id = done.id"""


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
    if not (caller.is_support or caller.keeps_accounts):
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


def chain(connection: Connection, keys: Keys) -> None:
    """In a transaction, append some new actions to the log, and so to the register."""
    new = items(
        connection,
        f"""SELECT {_LOGGED} FROM staff_actions WHERE seq IS NULL
            ORDER BY at, id LIMIT %s FOR NO KEY UPDATE SKIP LOCKED""",
        [CHAINED_AT_ONCE],
    )
    if not new:
        return
    entries = appends.write_at_end(connection, keys, Kind.STAFF, LOG_ID, list(map(_as_event, new)))
    register.add(connection, entries)
    connection.execute(
        """UPDATE staff_actions SET seq = new.seq
           FROM unnest(%s::uuid[], %s::integer[]) AS new (id, seq)
           WHERE staff_actions.id = new.id""",
        [[each["id"] for each in new], [entry.seq for entry in entries]],
    )


def chained(connection: Connection, first: int, last: int) -> dict[int, NewEvent]:
    """What the rows say that the log holds, by `seq`."""
    query = f"SELECT seq, {_LOGGED} FROM staff_actions WHERE seq BETWEEN %s AND %s"
    rows = items(connection, query, [first, last])
    return {row["seq"]: _as_event(row) for row in rows}


def sign_ins(
    connection: Connection, player_ids: Iterable[str], start: str, end: str | None
) -> list[Item]:
    """The tokens that staff minted for these players between two times."""
    return items(
        connection,
        f"""SELECT {_DEED} FROM {_BY_KEY} WHERE player_id = ANY (%s::uuid[]) AND action = %s
            AND at >= %s::timestamptz AND at < coalesce(%s::timestamptz + '1 ms', 'infinity')
            ORDER BY at LIMIT %s""",
        [list(filter(is_id, player_ids)), Action.MINT_TOKEN.value, start, end, MOST_SIGN_INS],
    )


def _as_event(action: Item) -> NewEvent:
    data = {name: value for name, value in action.items() if name not in ("action", "seq")}
    return NewEvent(action["action"], data, None)


def _with_names_shown(action: Item) -> Item:
    names = {"table_names": list(map(name_shown, filter(None, action["table_names"])))}
    return action | names | {"player_name": name_shown(action["player_name"])}


class StaffActions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listed(self, wanted: Mapping[str, str], paging: Paging) -> Listing:
        """`wanted` may have a value for any of the `FILTERS`."""
        given = {name: wanted[name] for name in FILTERS if name in wanted}
        return paging.read(
            self._database,
            _ACTIONS,
            item=_with_names_shown,
            by=("at", "id"),
            where=given,
            newest_first=True,
        )
