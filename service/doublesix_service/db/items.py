"""Rows as the API shows them: each column under its name, and times as text."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from psycopg.abc import Params
from psycopg.rows import dict_row

from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Connection
from doublesix_service.db.ids import is_id

Item = dict[str, Any]


def as_item(row: Mapping[str, Any]) -> Item:
    return {name: timestamp(v) if isinstance(v, datetime) else v for name, v in row.items()}


def items(connection: Connection, query: str, values: Params | None = None) -> list[Item]:
    return list(map(as_item, connection.cursor(row_factory=dict_row).execute(query, values)))


def by_id(connection: Connection, query: str, row_id: str) -> Item | None:
    """`row_id` may be any text that a client sent."""
    return next(iter(items(connection, query, [row_id])), None) if is_id(row_id) else None
