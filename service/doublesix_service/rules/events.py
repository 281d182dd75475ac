"""The events of play. A field with `repr=False` is secret until its hand has ended."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from doublesix_service.rules.deal import Deal
from doublesix_service.rules.layouts.layout import End
from doublesix_service.rules.tiles import Tile, Tiles


class By(StrEnum):
    PLAYER = auto()
    BOT = auto()
    CLOCK = auto()
    RULES = auto()


class HandEnd(StrEnum):
    DOMINO = auto()
    BLOCKED = auto()
    TARGET = auto()
    STOPPED = auto()


class MatchEnd(StrEnum):
    TARGET = auto()
    DUCKS = auto()
    FORFEIT = auto()
    ABANDONED = auto()
    HANDS = auto()
    TIME = auto()


class AwardKind(StrEnum):
    KEY = auto()
    BLOCK_WON = auto()
    BLOCK_LOST = auto()
    SIX_LOVE = auto()
    DROPPED_SIX = auto()
    CAPICUA = auto()
    CHUCHAZO = auto()
    HAND_PRIZE = auto()
    RESET = auto()
    CARROCA = auto()
    LA_E_LO = auto()
    CRUZADA = auto()


class PrizeKind(StrEnum):
    """The prizes that are paid at once. Those that are paid with the hand are awards."""

    OPENING_PASS = auto()
    ALL_PASS = auto()


class Award(NamedTuple):
    seat: int
    kind: AwardKind


@dataclass(frozen=True, slots=True)
class HandStarted:
    hand: int
    opener: int
    deal: Deal = field(repr=False)
    centre: Tile | None = None

    @property
    def to_deal(self) -> Tiles:
        """The deal less the centre: the seats' tiles, and then the boneyard."""
        tiles, centre = self.deal.tiles, self.centre
        return tuple([tile for tile in tiles if tile != centre]) if centre else tiles


@dataclass(frozen=True, slots=True)
class TilePlayed:
    seat: int
    tile: Tile
    end: End | None
    points: int
    by: By


@dataclass(frozen=True, slots=True)
class TileDrawn:
    seat: int
    tile: Tile = field(repr=False)


@dataclass(frozen=True, slots=True)
class TurnPassed:
    seat: int


@dataclass(frozen=True, slots=True)
class PrizeWon:
    seat: int
    kind: PrizeKind
    points: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    hand: int
    reason: HandEnd
    winners: tuple[int, ...]
    pips: tuple[int, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]
    awards: tuple[Award, ...]
    hands: tuple[Tiles, ...]
    deal: Deal


@dataclass(frozen=True, slots=True)
class MatchEnded:
    reason: MatchEnd
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    awards: tuple[Award, ...] = ()


PlayEvent = HandStarted | TilePlayed | TileDrawn | TurnPassed | PrizeWon | HandEnded | MatchEnded
