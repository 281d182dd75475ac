from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Union

Param = Union[str, int, float, None, "Message", Sequence["Param"]]


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence, or a part of one, in no language yet.

    Write `key` as a literal, so that a search finds it. A parameter is a JSON value, another
    message, or a list of those. Give a tile as `str(tile)`, or it is taken for a list.
    """

    key: str
    params: Mapping[str, Param] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        """The two fields that stand beside a sentence in the API. A nested message has the same."""
        params = {name: _as_json(value) for name, value in self.params.items()}
        return {"message_key": self.key, "params": params}


def _as_json(value: Param) -> Any:
    if isinstance(value, Message):
        return value.as_json()
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [_as_json(item) for item in value]
    return value
