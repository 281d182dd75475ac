"""Rows as JSON Lines or as Parquet, written as they come."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import BinaryIO

import orjson

from doublesix_service.dataset.decisions import Row

ROWS_IN_A_GROUP = 5000


def as_json_lines(rows: Iterable[Row], file: BinaryIO) -> None:
    for row in rows:
        file.write(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))


def as_parquet(rows: Iterable[Row], file: BinaryIO) -> None:
    """A view's fields differ from game to game, so that one column holds JSON text."""
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    whole, text, flag = pa.int32(), pa.string(), pa.bool_()
    move = pa.struct({"tile": text, "end": text, "points": whole})
    outcome = {"hand_reason": text, "hand_won": flag, "hand_points": whole, "match_won": flag}
    columns = {"match": whole, "ruleset": text, "hand": whole, "turn": whole, "seat": whole}
    columns |= {"by": text, "level": whole, "view": text, "legal_moves": pa.list_(move)}
    schema = pa.schema(columns | {"choice": move, "outcome": pa.struct(outcome)})
    flat: Iterator[Row] = (row | {"view": orjson.dumps(row["view"]).decode()} for row in rows)
    with ParquetWriter(file, schema, compression="zstd") as writer:
        while group := list(islice(flat, ROWS_IN_A_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))


FORMATS: dict[str, Callable[[Iterable[Row], BinaryIO], None]] = {
    ".jsonl": as_json_lines,
    ".parquet": as_parquet,
}
