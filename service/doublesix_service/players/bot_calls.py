"""How the latest calls to each push bot went."""

from datetime import datetime
from typing import NamedTuple

from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.items import Item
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
    answered = call.outcome in ("ok", "illegal_move")
    connection.execute(
        """WITH counted AS (
               UPDATE http_bots SET calls = calls + 1, answered = %s,
                   doubted_at = CASE WHEN %s THEN doubted_at ELSE now() END
               WHERE player_id = %s RETURNING *)
           INSERT INTO bot_calls (
               bot_id, slot, at, id, table_id, turn, outcome, latency_ms, sealed_detail)
           SELECT player_id, mod(calls, %s), %s, %s, %s, %s, %s, %s, %s FROM counted
           ON CONFLICT (bot_id, slot) DO UPDATE
           SET (at, id, table_id, turn, outcome, latency_ms, detail, sealed_detail) = (
               excluded.at, excluded.id, excluded.table_id, excluded.turn, excluded.outcome,
               excluded.latency_ms, NULL, excluded.sealed_detail)""",
        [answered, answered, bot_id, KEPT, *call[:-1], sealed or None],
    )


def listed(database: Database, keys: Keys | None, bot_id: str, paging: Paging) -> Listing:
    """Without `keys`, no call has a detail."""

    def opened(call: Item) -> Item:
        sealed, unsealed = call.pop("sealed_detail"), call.pop("detail")
        stored = keys and (
            keys.unseal_text(sealed, call["id"], call["turn"]) if sealed else unsealed
        )
        if not stored:
            return call | {"detail": None, "message_key": None, "params": None}
        return call | from_text(stored).as_field("detail")

    query = """SELECT at, id, table_id, turn, outcome, latency_ms, detail, sealed_detail
               FROM bot_calls WHERE bot_id = %(bot)s"""
    return paging.read(database, query, {"bot": bot_id}, opened, by=("at", "id"), newest_first=True)
