import json
from enum import StrEnum, auto

_SHOWN = 160


class Check(StrEnum):
    CHAIN = auto()
    SIGNATURE = auto()
    DEAL = auto()
    RULES = auto()
    RECEIPT = auto()


class Failure(Exception):
    """The log is false at this event."""

    def __init__(self, seq: int, check: Check, detail: str) -> None:
        super().__init__(detail)
        self.seq = seq
        self.check = check
        self.detail = detail


class Unusable(Exception):
    """A file that cannot be judged true or false. The message says why."""


def shown(value: object) -> str:
    """A value from an untrusted file, short and harmless enough to print."""
    text = json.dumps(value)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}..."
