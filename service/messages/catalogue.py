"""The words for a message, from the Fluent files in the folder that is named for the language.

A list prints as "1, 2 and 3". A catalogue can instead write `OR($list)`, `JOIN($list, by: ", ")`
or `SUM($list)` ("2 + 3 = 5"), and choose a plural by `COUNT($list)`. True, false and null select
as `[true]`, `[false]` and `[null]`.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, cast

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentInt, FluentType

from service.messages.message import MAX_EXACT, Message, Param

ENGLISH = "en"
# Fluent refuses a parameter of over 2,500 characters, and some are a client's own text.
MAX_PARAM_LENGTH = 2000


def words(message: Message, language: str = ENGLISH) -> str:
    """Raises `LookupError` if the catalogue lacks the key, or needs a parameter that is missing."""
    if message.key == "paragraph":
        # Here rather than in Fluent, whose limit on a parameter an explanation can pass.
        sentences = cast(Sequence[Message], message.params["sentences"])
        return " ".join(words(sentence, language) for sentence in sentences)
    bundle = _bundle(language)
    pattern = bundle.get_message(message.key).value
    assert pattern is not None
    params = {name: _for_fluent(value, language) for name, value in message.params.items()}
    text, errors = bundle.format_pattern(pattern, params)
    if errors:
        raise LookupError(f"{message.key}: {errors[0]}")
    return str(text)


def to_json(data: object) -> str:
    """Data as JSON, with each message in it put into English."""
    return json.dumps(data, default=words)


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
        return _cut(words(joined({"others": others.joined(", "), "last": last}), self.language))

    def joined(self, by: str) -> str:
        shown = (_for_fluent(item, self.language) for item in self.items)
        return _cut(by.join(map(str, shown)))

    def added(self) -> str:
        return f"{self.joined(' + ')} = " * (len(self.items) > 1) + str(sum(self.items))


def _for_fluent(value: Param, language: str) -> object:
    if isinstance(value, Message):
        return _cut(words(value, language))
    if isinstance(value, str):
        return _cut(str(value))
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
        "COUNT": lambda listed: FluentInt(len(listed.items)),
    }
    bundle = FluentBundle([language], functions, use_isolating=False)
    for file in files("service.messages").joinpath(language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
