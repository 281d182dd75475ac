from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message


class Code(StrEnum):
    """Why the rules turned a command down. Clients depend on these names."""

    FORBIDDEN = auto()
    NOT_SEATED = auto()
    NOT_FOUND = auto()
    STALE_TURN = auto()
    NOT_YOUR_TURN = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    MATCH_OVER = auto()
    MATCH_NOT_OVER = auto()
    TABLE_FULL = auto()
    TOURNAMENT_FULL = auto()
    TOO_FEW_ENTRIES = auto()
    ALREADY_RESOLVED = auto()
    INVALID_REQUEST = auto()
    TILE_NOT_IN_HAND = auto()
    TILE_DOES_NOT_FIT = auto()
    END_REQUIRED = auto()
    END_NOT_OPEN = auto()
    PAST_LIMIT = auto()
    UNREADABLE_LOG = auto()


class Refusal(Exception):
    """A command that changed nothing. `message` names the cause and the cure."""

    def __init__(self, code: StrEnum, message: Message) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    @property
    def detail(self) -> str:
        return words(self.message)


class Invalid(Refusal):
    """A request that is wrong whatever the state of play, with messages by dotted field path."""

    def __init__(self, faults: Mapping[str, Sequence[Message]]) -> None:
        self.faults = {path: list(messages) for path, messages in faults.items()}
        field, [fault, *_] = next(iter(self.faults.items()))
        summary = Message(
            "invalid_field", {"field": field, "fault": fault, "more": len(faults) - 1}
        )
        super().__init__(Code.INVALID_REQUEST, summary)

    @classmethod
    def field(cls, path: str, message: Message) -> "Invalid":
        return cls({path: [message]})

    @property
    def errors(self) -> dict[str, list[str]]:
        return {path: list(map(words, messages)) for path, messages in self.faults.items()}
