"""Where a sentence names seats or a tile, so that a client can show a name or a picture there.

While a sentence is being built, such a span lies between Unicode noncharacters.
"""

import re
from collections.abc import Sequence
from typing import Any

_MARKS = re.compile("[\ufdd0-\ufdd2]")
_OPENING = re.compile("\ufdd0[^\ufdd1]*\ufdd1?")
_SPAN = re.compile("\ufdd0([^\ufdd1]*)\ufdd1([^\ufdd2]*)\ufdd2")
_TILE = "tile"


def of_seats(seats: Sequence[int], text: str) -> str:
    return f"\ufdd0{' '.join(map(str, seats))}\ufdd1{text}\ufdd2"


def of_tile(tile: str) -> str:
    return f"\ufdd0{_TILE}\ufdd1{escaped(tile)}\ufdd2"


def escaped(text: str) -> str:
    """For a parameter, which may be a client's own text."""
    return _MARKS.sub("\N{REPLACEMENT CHARACTER}", text)


def plain(marked: str) -> str:
    return _MARKS.sub("", _OPENING.sub("", marked))


def split(marked: str) -> list[dict[str, Any]]:
    """In the shape of `doublesix_api_spec.audit.PartSchema`."""
    first, *rest = _SPAN.split(marked)
    found = [_part(first)]
    for about, text, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        seats = None if about == _TILE else list(map(int, about.split()))
        found += [_part(text, seats, text if seats is None else None), _part(after)]
    return [part for part in found if part["text"]]


def _part(text: str, seats: list[int] | None = None, tile: str | None = None) -> dict[str, Any]:
    return {"text": plain(text), "seats": seats, "tile": tile}
