from enum import StrEnum, auto


class Code(StrEnum):
    """Why a command was turned down. Clients depend on these names."""

    UNAUTHENTICATED = auto()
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
    RATE_LIMITED = auto()
    UNAVAILABLE = auto()


class Refusal(Exception):
    """A command that changed nothing. `detail` names the cause and the cure."""

    def __init__(self, code: Code, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class Invalid(Refusal):
    """A request that is wrong whatever the state of play, with messages by dotted field path."""

    def __init__(self, errors: dict[str, list[str]]) -> None:
        field, messages = next(iter(errors.items()))
        more = f" See errors for {len(errors) - 1} more." if len(errors) > 1 else ""
        super().__init__(Code.INVALID_REQUEST, f"{field}: {messages[0]}{more}")
        self.errors = errors

    @classmethod
    def field(cls, path: str, message: str) -> "Invalid":
        return cls({path: [message]})


class TooMany(Refusal):
    """Past a rate or a cap. It is worth trying again in `retry_after` seconds."""

    def __init__(self, detail: str, retry_after: int = 60) -> None:
        super().__init__(Code.RATE_LIMITED, detail)
        self.retry_after = retry_after
