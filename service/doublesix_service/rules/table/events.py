"""The events that set a table up, and change who sits at it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from doublesix_service.rules.deal import Dealer
from doublesix_service.rules.ruleset import Ruleset


class Visibility(StrEnum):
    PRIVATE = auto()
    PUBLIC = auto()


class Origin(StrEnum):
    CUSTOM = auto()
    MATCHMAKING = auto()
    REMATCH = auto()
    CAREER = auto()
    TUTORIAL = auto()


class SeatKind(StrEnum):
    OPEN = auto()
    PLAYER = auto()
    BOT = auto()
    HTTP_BOT = auto()


class Leaving(StrEnum):
    LEFT = auto()
    DECLINED = auto()
    TIMEOUT = auto()
    ERASED = auto()
    REPLACED = auto()


class Cancellation(StrEnum):
    EMPTY = auto()
    EXPIRED = auto()
    OPERATOR = auto()


@dataclass(frozen=True, slots=True)
class TableCreated:
    ruleset: Ruleset
    rules_version: int
    commitment: str
    fixed_deals: int
    creator: str | None
    visibility: Visibility
    auto_start: bool
    reserved: tuple[str | None, ...]
    dealer: Dealer = field(repr=False)
    origin: Origin = Origin.CUSTOM
    rematch_of: str | None = None
    rated: bool = False
    turn_seconds: int | None = None


@dataclass(frozen=True, slots=True)
class PlayerSeated:
    seat: int
    kind: SeatKind
    player_id: str | None = None
    level: int | None = None


@dataclass(frozen=True, slots=True)
class EntropyAdded:
    seat: int
    value: str


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    seat: int
    reason: Leaving


@dataclass(frozen=True, slots=True)
class TableCancelled:
    reason: Cancellation


SeatingEvent = TableCreated | PlayerSeated | PlayerLeft | EntropyAdded | TableCancelled
