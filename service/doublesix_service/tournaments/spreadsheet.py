"""Standings as a CSV file that a spreadsheet opens with every name as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message

SEPARATORS = {"comma": ",", "semicolon": ";"}

_MONTHS = "jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic"
_NOT_TEXT = re.compile(
    rf"""[-=+@\d.,(#$%'"€£¥]|(true|false|verdadero|falso)$|({_MONTHS})[a-z]*\W*\d""", re.IGNORECASE
)
# A spreadsheet that expects the other separator would begin a cell here.
_AFTER_A_SEPARATOR = re.compile(r"""(?<=[,;])(?=[\s"]*[-=+@])""")


def as_csv(rows: Sequence[dict[str, Any]], size: int, separator: str, language: str) -> bytes:
    """`size` is the players in an entry. Excel takes a file for UTF-8 only if it has a BOM."""
    numbers = ("played", "wins", "point_difference", "points_for")
    titles = ("rank", *("player", "partner")[:size], *numbers)
    file = io.StringIO()
    writer = csv.writer(file, delimiter=SEPARATORS[separator])
    writer.writerow(words(Message("column_title", {"column": each}), language) for each in titles)
    for row in rows:
        writer.writerow([row["rank"], *map(_as_text, row["names"]), *map(row.get, numbers)])
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str | None) -> str:
    """With an apostrophe before what would be taken for a formula, a number or a date."""
    text = _AFTER_A_SEPARATOR.sub("'", name or "")
    return f"'{text}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text
