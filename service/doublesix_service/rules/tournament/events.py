"""A tournament's events. Their fields are stored and exported under these names."""

from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from typing import Any


class Format(StrEnum):
    SWISS = auto()
    ROUND_ROBIN = auto()
    KNOCKOUT = auto()


class Basis(StrEnum):
    """How a pairing came by its result."""

    PLAYED = auto()
    TIME = auto()
    FORFEIT = auto()
    WALKOVER = auto()
    STOPPED = auto()
    BYE = auto()
    SEEDING = auto()
    RULING = auto()
    VOID = auto()


class Withdrawal(StrEnum):
    WITHDREW = auto()
    REMOVED = auto()
    ABSENT = auto()
    ACCOUNT_CLOSED = auto()
    UNCONFIRMED = auto()


class CallingOff(StrEnum):
    ORGANISER = auto()
    TOO_FEW = auto()
    EXPIRED = auto()


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class TournamentCreated(Event):
    """`organiser` is None for the operator, and `commitment` is the SHA-256 of the seed."""

    ruleset: str
    rules_version: int
    options: dict[str, Any]
    format: str
    rounds: int | None
    starts_at: str | None
    turn_seconds: int
    round_minutes: int | None
    check_in_seconds: int
    visibility: str
    organiser: str | None
    commitment: str


@dataclass(frozen=True)
class EntryProposed(Event):
    """The first player has named the second as their partner."""

    entry_id: str
    player_ids: list[str]
    entropy: str | None = None


@dataclass(frozen=True)
class EntryMade(Event):
    entry_id: str
    player_ids: list[str]
    entropy: str | None = None


@dataclass(frozen=True)
class EntryWithdrawn(Event):
    entry_id: str
    reason: str


@dataclass(frozen=True)
class TournamentStarted(Event):
    seed: str


@dataclass(frozen=True)
class RoundStarted(Event):
    """Each pairing has a `board`, `entry_ids` in the order of the sides, and a `table_id`."""

    round: int
    pairings: list[dict[str, Any]]


@dataclass(frozen=True)
class TableEnded(Event):
    """`seq` and `hash` are those of the event that ended the table. The rest is an `Outcome`."""

    pairing_id: str
    table_id: str
    seq: int
    hash: str
    basis: str
    winner: int | None
    scores: list[int]
    at_fault: list[int]


@dataclass(frozen=True)
class ResultRuled(Event):
    """`by` is None for the operator."""

    pairing_id: str
    winner_entry_id: str
    by: str | None


@dataclass(frozen=True)
class ResultVoided(Event):
    pairing_id: str


@dataclass(frozen=True)
class TournamentFinished(Event):
    pass


@dataclass(frozen=True)
class TournamentCancelled(Event):
    reason: str


AboutAPairing = TableEnded | ResultRuled | ResultVoided

TYPES: dict[str, type[Event]] = {
    "tournament_created": TournamentCreated,
    "entry_proposed": EntryProposed,
    "entry_made": EntryMade,
    "entry_withdrawn": EntryWithdrawn,
    "tournament_started": TournamentStarted,
    "round_started": RoundStarted,
    "table_ended": TableEnded,
    "result_ruled": ResultRuled,
    "result_voided": ResultVoided,
    "tournament_finished": TournamentFinished,
    "tournament_cancelled": TournamentCancelled,
}
_NAMES = {kind: name for name, kind in TYPES.items()}

# What the data of a forged event can raise when it is folded, having any shape at all.
ENDINGS = ("tournament_finished", "tournament_cancelled")
MALFORMED = (LookupError, TypeError, ValueError, AttributeError, AssertionError)


def encode(event: Event) -> tuple[str, dict[str, Any]]:
    return _NAMES[type(event)], asdict(event)


def decode(event_type: str, data: dict[str, Any]) -> Event:
    return TYPES[event_type](**data)
