from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from service.messages.catalogue import words
from service.messages.message import Message


class Code(StrEnum):
    """Why a command was turned down. Clients depend on these names."""

    UNAUTHENTICATED = auto()
    INVALID_ID_TOKEN = auto()
    FORBIDDEN = auto()
    BANNED = auto()
    NOT_SEATED = auto()
    NOT_FOUND = auto()
    STALE_TURN = auto()
    NOT_YOUR_TURN = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    MATCH_OVER = auto()
    MATCH_NOT_OVER = auto()
    ALREADY_LINKED = auto()
    TABLE_FULL = auto()
    TOURNAMENT_FULL = auto()
    TOO_FEW_ENTRIES = auto()
    HAND_NOT_ENDED = auto()
    DISPUTE_ALREADY_OPEN = auto()
    ALREADY_RESOLVED = auto()
    INVALID_REQUEST = auto()
    IDEMPOTENCY_KEY_REUSED = auto()
    TILE_NOT_IN_HAND = auto()
    TILE_DOES_NOT_FIT = auto()
    END_REQUIRED = auto()
    END_NOT_OPEN = auto()
    NOT_THE_LESSON_MOVE = auto()
    HINTS_NOT_ALLOWED = auto()
    RATE_LIMITED = auto()
    UNAVAILABLE = auto()


class Refusal(Exception):
    """A command that changed nothing. `message` names the cause and the cure."""

    def __init__(self, code: Code, message: Message) -> None:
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


class NotNow(Refusal):
    """It is worth trying again in `retry_after` seconds."""

    def __init__(self, code: Code, message: Message, retry_after: int) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after


class TooMany(NotNow):
    """Past a rate or a cap."""

    def __init__(self, message: Message, retry_after: int = 60) -> None:
        super().__init__(Code.RATE_LIMITED, message, retry_after)
