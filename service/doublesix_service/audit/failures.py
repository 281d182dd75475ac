import json
from enum import StrEnum, auto
from typing import Any

from doublesix_service.messages.errors import Explained
from doublesix_service.messages.message import Message

_SHOWN = 160


class Check(StrEnum):
    CHAIN = auto()
    SIGNATURE = auto()
    ENTROPY = auto()
    DEAL = auto()
    RULES = auto()
    RECEIPT = auto()
    INCLUSION = auto()


class Failure(Explained):
    """The log is false at this event."""

    def __init__(self, seq: int, check: Check, message: Message) -> None:
        super().__init__(message)
        self.seq = seq
        self.check = check

    def as_json(self) -> dict[str, Any]:
        return {"seq": self.seq, "check": self.check, **self.message.as_field("detail")}


class Unusable(Explained):
    """A file that cannot be judged true or false. `message` says why."""


class NewerFormat(Unusable):
    """An export of a later release."""


def shown(value: object) -> str:
    """A value from an untrusted file, short and harmless enough to print."""
    text = json.dumps(value)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}..."
