"""The words for a message, from the Fluent files in the folder that is named for the language.

A list prints as "1, 2 and 3". A catalogue can instead write `OR($list)`, `JOIN($list, by: ", ")`
or `SUM($list)` ("2 + 3 = 5"), and choose a plural by `COUNT($list)`. True, false and null select
as `[true]`, `[false]` and `[null]`.

Where a seat stands for its player, write `SEAT($seat)`, or `SEAT($seats, case: "upper")` to begin a
sentence. That, and a parameter called `tile` or `tiles`, is a part of its own in `in_parts`.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from typing import Any, cast

from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentInt, FluentType
from fluent.syntax import FluentParser

from doublesix_service.messages import parts
from doublesix_service.messages.message import MAX_EXACT, Message, Param

ENGLISH = "en"
# Fluent refuses a parameter of over 2,500 characters, and some are a client's own text.
MAX_PARAM_LENGTH = 2000


def words(message: Message, language: str = ENGLISH) -> str:
    """Raises `LookupError` if the catalogue lacks the key, or needs a parameter that is missing."""
    return parts.plain(_marked(message, language))


def in_parts(message: Message, language: str = ENGLISH) -> list[dict[str, Any]]:
    """The same words, split around each mention of seats or of a tile."""
    return parts.split(_marked(message, language))


def _marked(message: Message, language: str) -> str:
    if message.key == "paragraph":
        # Here rather than in Fluent, whose limit on a parameter an explanation can pass.
        sentences = cast(Sequence[Message], message.params["sentences"])
        return " ".join(_marked(sentence, language) for sentence in sentences)
    bundle = _bundle(language)
    pattern = bundle.get_message(message.key).value
    assert pattern is not None
    params = {
        name: _for_fluent(_as_tiles(value) if name in ("tile", "tiles") else value, language)
        for name, value in message.params.items()
    }
    text, errors = bundle.format_pattern(pattern, params)
    if errors:
        raise LookupError(f"{message.key}: {errors[0]}")
    return str(text)


def to_json(data: object, language: str = ENGLISH) -> str:
    """Data as JSON, with each message in it put into words."""
    return json.dumps(data, default=partial(words, language=language))


@dataclass(frozen=True)
class _List(FluentType):
    items: Sequence[Any]
    language: str

    def format(self, locale: object) -> str:
        return self.listed(lambda ends: Message("list_and", ends))

    def either(self) -> str:
        return self.listed(lambda ends: Message("list_or", ends))

    def listed(self, joined: Callable[[dict[str, Param]], Message]) -> str:
        if len(self.items) < 2:
            return self.joined("")
        others, last = _List(self.items[:-1], self.language), self.items[-1]
        ends: dict[str, Param] = {"others": _Marked(others.joined(", ")), "last": last}
        return _cut(_marked(joined(ends), self.language))

    def joined(self, by: str) -> str:
        shown = (_for_fluent(item, self.language) for item in self.items)
        return _cut(by.join(map(str, shown)))

    def added(self) -> str:
        return f"{self.joined(' + ')} = " * (len(self.items) > 1) + str(sum(self.items))


class _Marked(str):
    """Text of our own, whose marks are kept."""


def _as_tiles(value: Param) -> Param:
    if isinstance(value, str):
        return _Marked(parts.of_tile(value))
    return [_as_tiles(each) for each in value] if isinstance(value, Sequence) else value


def _seats(language: str, which: int | _List, case: str = "lower") -> str:
    seats = [int(seat) for seat in (which.items if isinstance(which, _List) else [which])]
    text = words(Message("seat_numbers", {"seats": seats}), language)
    return parts.of_seats(seats, text[0].upper() + text[1:] if case == "upper" else text)


def _for_fluent(value: Param, language: str) -> object:
    if isinstance(value, Message):
        return _cut(_marked(value, language))
    if isinstance(value, str):
        return _cut(str(value) if isinstance(value, _Marked) else parts.escaped(str(value)))
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int) and abs(value) > MAX_EXACT:
        return _cut(str(value))
    if isinstance(value, int):
        # Most numbers here are ids or limits that a reader will type: 1024, never 1,024.
        return FluentInt(value, useGrouping=False)
    return value if isinstance(value, float) else _List(value, language)


def _cut(text: str) -> str:
    return text if len(text) <= MAX_PARAM_LENGTH else f"{text[:MAX_PARAM_LENGTH]}..."


@cache
def _bundle(language: str) -> FluentBundle:
    functions: dict[str, Any] = {
        "OR": _List.either,
        "JOIN": _List.joined,
        "SUM": _List.added,
        "SEAT": partial(_seats, language),
        "COUNT": lambda listed: FluentInt(len(listed.items)),
    }
    bundle = FluentBundle([language], functions, use_isolating=False)
    # Spans say where in its file each part was, and would double the memory.
    parser = FluentParser(with_spans=False)
    for file in files("doublesix_service.messages").joinpath(language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(parser.parse(file.read_text(encoding="utf-8")))
    return bundle
