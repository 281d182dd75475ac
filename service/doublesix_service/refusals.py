"""Why the service turns down a request that the rules never see."""

from enum import StrEnum, auto

from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Refusal


class ServiceCode(StrEnum):
    """Clients depend on these names."""

    UNAUTHENTICATED = auto()
    INVALID_ID_TOKEN = auto()
    BANNED = auto()
    ALREADY_LINKED = auto()
    NAME_NOT_ALLOWED = auto()
    NAME_LOCKED = auto()
    HAND_NOT_ENDED = auto()
    DISPUTE_ALREADY_OPEN = auto()
    IDEMPOTENCY_KEY_REUSED = auto()
    NOT_THE_LESSON_MOVE = auto()
    HINTS_NOT_ALLOWED = auto()
    LOG_DAMAGED = auto()
    RATE_LIMITED = auto()
    UNAVAILABLE = auto()


class NotNow(Refusal):
    """It is worth trying again in `retry_after` seconds."""

    def __init__(self, code: ServiceCode, message: Message, retry_after: int) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after


class TooMany(NotNow):
    """Past a rate or a cap."""

    def __init__(self, message: Message, retry_after: int = 60) -> None:
        super().__init__(ServiceCode.RATE_LIMITED, message, retry_after)
