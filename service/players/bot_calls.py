"""How the latest calls to each push bot went."""

from datetime import datetime
from typing import Any, NamedTuple

from service.chain.entries import timestamp
from service.ledger.database import Connection
from service.ledger.pages import Listing, Paging

KEPT = 1000


class Call(NamedTuple):
    at: datetime
    id: str
    table_id: str
    turn: int
    outcome: str
    latency_ms: int
    detail: str | None


def record(connection: Connection, bot_id: str, call: Call) -> None:
    connection.execute(
        """WITH counted AS (
               UPDATE http_bots SET calls = calls + 1 WHERE player_id = %s RETURNING *)
           INSERT INTO bot_calls (bot_id, slot, at, id, table_id, turn, outcome, latency_ms, detail)
           SELECT player_id, mod(calls, %s), %s, %s, %s, %s, %s, %s, %s FROM counted
           ON CONFLICT (bot_id, slot) DO UPDATE
           SET (at, id, table_id, turn, outcome, latency_ms, detail) = (
               excluded.at, excluded.id, excluded.table_id, excluded.turn, excluded.outcome,
               excluded.latency_ms, excluded.detail)""",
        [bot_id, KEPT, *call],
    )


def listed(connection: Connection, bot_id: str, paging: Paging) -> Listing:
    rows = connection.execute(
        """SELECT at, id, table_id, turn, outcome, latency_ms, detail FROM bot_calls
           WHERE bot_id = %(bot)s AND (at, id) < (%(after_time)s, %(after_id)s)
           ORDER BY at DESC, id DESC LIMIT %(limit)s""",
        paging.parameters(newest_first=True) | {"bot": bot_id},
    ).fetchall()
    return paging.listing(rows, _item)


def _item(*row: Any) -> dict[str, Any]:
    call = Call(*row)
    return call._asdict() | {"at": timestamp(call.at)}
