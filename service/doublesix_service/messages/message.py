from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Union

# A larger number, which only a client or a forged file can bring, is passed on as text.
MAX_EXACT = 2**53

Param = Union[str, int, float, None, "Message", Sequence["Param"]]
Params = Mapping[str, Param]


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence, or a part of one, in no language yet.

    Write `key` as a literal, so that a search finds it. A parameter is a JSON value, another
    message, or a list of those. Give a tile as `str(tile)`, or it is taken for a list.
    """

    key: str
    params: Params = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        """The two fields that stand beside a sentence in the API. A nested message has the same."""
        params = {name: _as_json(value) for name, value in self.params.items()}
        return {"message_key": self.key, "params": params}

    def as_field(self, name: str) -> dict[str, Any]:
        """Those two and the sentence itself, which is put into words when the JSON is written."""
        return {name: self, **self.as_json()}


def paragraph(sentences: Iterable[Message]) -> Message:
    return Message("paragraph", {"sentences": list(sentences)})


def _as_json(value: Param) -> Any:
    if isinstance(value, Message):
        return value.as_json()
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [_as_json(item) for item in value]
    return str(value) if isinstance(value, int) and abs(value) > MAX_EXACT else value
