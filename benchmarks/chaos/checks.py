"""What must hold once it is all over."""

import json
from collections.abc import Iterator
from typing import Any

from benchmarks.chaos.clients import Json, Witnessed
from doublesix_service.audit.files import read_keys, read_log
from doublesix_service.audit.verification import verify
from doublesix_service.db.database import Connection

_READ_MODELS = (
    *("table_summaries", "table_members", "tournament_summaries", "tournament_members"),
    *("results", "ratings", "(SELECT * FROM due WHERE kind = 'table')"),
)


def faults_at(seen: Witnessed, export: Json, keys: Json) -> Iterator[str]:
    events = export["events"]
    result = verify(read_log(json.dumps(export).encode()), read_keys(json.dumps(keys).encode()))
    if result.failure:
        yield f"its log is false: {result.failure}"
    if events[-1]["type"] != "match_ended":
        yield "it did not finish"
    for receipt in seen.receipts:
        if not any(receipt.items() <= event.items() for event in events[receipt["seq"] - 1 :][:1]):
            yield f"the receipt for event {receipt['seq']} is not in its log"
    # A turn that was played twice would move every later one.
    turns = [event["data"] for event in events if event["type"] == "tile_played"]
    logged = [data | {"turn": turn} for turn, data in enumerate(turns, 1)]
    for move in seen.moves:
        if not any(move.items() <= data.items() for data in logged):
            yield f"turn {move['turn']} is not the move that was acknowledged"
    if [event["hash"] for event in seen.streamed] != [event["hash"] for event in events]:
        yield "its stream was not its log"


def tables_with_a_clock_of(connection: Connection, seconds: int) -> int:
    query = """SELECT count(*) FROM events
               WHERE seq = 1 AND type = 'table_created' AND data ->> 'turn_seconds' = %s"""
    [(count,)] = connection.execute(query, [str(seconds)])
    return int(count)


def read_models(connection: Connection) -> dict[str, list[tuple[Any, ...]]]:
    return {
        name: connection.execute(
            f"SELECT row::text FROM {name} AS row ORDER BY 1".encode()
        ).fetchall()
        for name in _READ_MODELS
    }
