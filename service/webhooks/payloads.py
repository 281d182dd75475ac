"""What a webhook is told. Only ids are stored: `external_id` is looked up when it is sent."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

import orjson

from service.chain.entries import timestamp
from service.db.database import Connection
from service.ledger.outbox import Notice

_UNSAID = dict.fromkeys(("ruleset", "seq", "deadline", "winners", "standings", "dispute_id"))


class NoticeType(StrEnum):
    TURN_STARTED = auto()
    INVITED = auto()
    MATCH_STARTED = auto()
    MATCH_ENDED = auto()
    DISPUTE_OPENED = auto()
    DISPUTE_RESOLVED = auto()


def notice(
    kind: NoticeType, table_id: str, players: Iterable[tuple[str, int | None]], **more: object
) -> Notice:
    """`players` are (id, seat)."""
    named = [{"id": player_id, "seat": seat} for player_id, seat in players]
    return Notice(kind.value, {"table_id": table_id, "players": named, **more})


def body(connection: Connection, kind: str, at: datetime, data: dict[str, Any]) -> bytes:
    query = "SELECT id, external_id FROM players WHERE id = ANY (%s::uuid[])"
    ids = [player["id"] for player in data["players"]]
    external: dict[str, str | None] = dict(connection.execute(query, [ids]).fetchall())
    players = [player | {"external_id": external.get(player["id"])} for player in data["players"]]
    filled = _UNSAID | data | {"players": players}
    return orjson.dumps({"type": kind, "timestamp": timestamp(at), "data": filled})
