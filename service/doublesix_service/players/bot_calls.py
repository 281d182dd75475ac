"""How the latest calls to each push bot went."""

from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from doublesix_service.chain.entries import timestamp
from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.messages.message import Message
from doublesix_service.messages.storage import from_text, to_text

KEPT = 1000


class Call(NamedTuple):
    at: datetime
    id: str
    table_id: str
    turn: int
    outcome: str
    latency_ms: int
    detail: Message | None = None


def record(connection: Connection, keys: Keys, bot_id: str, call: Call) -> None:
    """The detail is sealed, as it can name a tile that the bot still holds."""
    sealed = call.detail and keys.seal_text(to_text(call.detail), call.id, call.turn)
    connection.execute(
        """WITH counted AS (
               UPDATE http_bots SET calls = calls + 1 WHERE player_id = %s RETURNING *)
           INSERT INTO bot_calls (
               bot_id, slot, at, id, table_id, turn, outcome, latency_ms, sealed_detail)
           SELECT player_id, mod(calls, %s), %s, %s, %s, %s, %s, %s, %s FROM counted
           ON CONFLICT (bot_id, slot) DO UPDATE
           SET (at, id, table_id, turn, outcome, latency_ms, detail, sealed_detail) = (
               excluded.at, excluded.id, excluded.table_id, excluded.turn, excluded.outcome,
               excluded.latency_ms, NULL, excluded.sealed_detail)""",
        [bot_id, KEPT, *call[:-1], sealed or None],
    )


def listed(connection: Connection, keys: Keys | None, bot_id: str, paging: Paging) -> Listing:
    """Without `keys`, no call has a detail."""
    rows = connection.execute(
        """SELECT at, id, table_id, turn, outcome, latency_ms, detail, sealed_detail FROM bot_calls
           WHERE bot_id = %(bot)s AND (at, id) < (%(after_time)s, %(after_id)s)
           ORDER BY at DESC, id DESC LIMIT %(limit)s""",
        paging.parameters(newest_first=True) | {"bot": bot_id},
    ).fetchall()
    return paging.listing(rows, partial(_item, keys))


def _item(keys: Keys | None, *row: Any) -> dict[str, Any]:
    *public, unsealed, sealed = row
    call = Call(*public)
    item = call._asdict() | {"at": timestamp(call.at), "message_key": None, "params": None}
    stored = keys and (keys.unseal_text(sealed, call.id, call.turn) if sealed else unsealed)
    if not stored:
        return item
    detail = from_text(stored)
    return item | {"detail": detail, **detail.as_json()}
