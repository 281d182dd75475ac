"""A table's events, apart from those of play."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from doublesix_service.rules.deal import Dealer
from doublesix_service.rules.ruleset import Ruleset

# The version of `ratings.skill` that a new table is rated by.
RATING_RULES = 2


class Visibility(StrEnum):
    PRIVATE = auto()
    PUBLIC = auto()


class Origin(StrEnum):
    CUSTOM = auto()
    MATCHMAKING = auto()
    REMATCH = auto()
    CAREER = auto()
    TUTORIAL = auto()
    TOURNAMENT = auto()
    LADDER = auto()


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
    NO_SHOW = auto()


class Cancellation(StrEnum):
    EMPTY = auto()
    EXPIRED = auto()
    OPERATOR = auto()


@dataclass(frozen=True, slots=True)
class TableCreated:
    """`strengths` are each seat's rating and deviation on the ladder, at a ladder table.

    One that `is_format_1` was logged without the fields from `mode` on, and calls a tournament's
    or the ladder's table `custom`.
    """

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
    mode: str | None = None
    tournament_id: str | None = None
    rating_rules: int = RATING_RULES
    strengths: tuple[tuple[int, int], ...] = ()
    is_format_1: bool = False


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


@dataclass(frozen=True, slots=True)
class CreatorLeft:
    """A creator who had no seat."""


@dataclass(frozen=True, slots=True)
class BotFailed:
    """The service's bot could not choose, so level 2 plays for it on such turns."""

    seat: int


@dataclass(frozen=True, slots=True)
class TimeCalled:
    """A tournament round's time is up, so the first hand that leaves a side ahead is the last."""


@dataclass(frozen=True, slots=True)
class MatchVoided:
    """`by` is a staff key's id, or None for the operator."""

    by: str | None


SeatingEvent = PlayerSeated | PlayerLeft | EntropyAdded
TableEvent = TableCreated | TableCancelled | CreatorLeft | BotFailed | TimeCalled | MatchVoided
