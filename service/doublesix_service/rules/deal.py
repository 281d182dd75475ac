"""The fair deal: a chain of seeds, committed to before play and revealed one a hand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import NamedTuple, Protocol

from doublesix_service.rules.tiles import DOUBLE_SIX, Tile, Tiles

LAST_HAND = 1024
MAX_FIXED_DEALS = 100
SEED_BYTES = 32
_USUAL_HANDS = 32


class Deal(NamedTuple):
    tiles: Tiles
    seed: str


@dataclass(frozen=True)
class DealRule:
    """A game's set of tiles, and how many each seat takes.

    With `has_centre`, one double is taken out first and laid by nobody: the highest in hand 1,
    and the next lower in each hand after it.
    """

    tiles: Tiles = DOUBLE_SIX
    hand_size: int = 7
    needs_double: bool = False
    most_doubles: int | None = None
    has_centre: bool = False

    def centre_of(self, hand: int) -> Tile | None:
        number = self.tiles[-1].high + 1 - hand
        return Tile(number, number) if self.has_centre else None

    def throws_in(self, dealt: Tiles) -> bool:
        """Whether to deal again, given the seats' tiles, one hand after another."""
        if self.needs_double and not any(tile.is_double for tile in dealt):
            return True
        return self.most_doubles is not None and any(
            sum(tile.is_double for tile in dealt[at : at + self.hand_size]) > self.most_doubles
            for at in range(0, len(dealt), self.hand_size)
        )


class TileSet(Protocol):
    """What dealing needs to know of a rule set."""

    @property
    def tiles(self) -> Tiles: ...

    def throws_in(self, deal: Tiles) -> bool: ...


class Dealer(Protocol):
    def deal(self, hand: int, ruleset: TileSet, mix: str) -> Deal: ...


@dataclass(frozen=True, slots=True)
class SecretDealer:
    """A live table's dealer, who knows the last seed of the chain and so all of them."""

    last_seed: bytes = field(repr=False)
    fixed: tuple[Tiles, ...] = field(default=(), repr=False)

    def seed(self, hand: int) -> str:
        if hand > _USUAL_HANDS:
            return _hashed(self.last_seed, LAST_HAND - hand).hex()
        return _hashed(_seed_of_usual_last_hand(self.last_seed), _USUAL_HANDS - hand).hex()

    def commitment(self) -> str:
        return self.seed(0)

    def deal(self, hand: int, ruleset: TileSet, mix: str) -> Deal:
        seed = self.seed(hand)
        if hand <= len(self.fixed):
            return Deal(self.fixed[hand - 1], seed)
        return Deal(fair_deal(seed, mix, ruleset), seed)


def _hashed(seed: bytes, times: int) -> bytes:
    for _ in range(times):
        seed = sha256(seed).digest()
    return seed


@lru_cache(maxsize=20_000)
def _seed_of_usual_last_hand(last_seed: bytes) -> bytes:
    """So that each deal does not walk the whole chain."""
    return _hashed(last_seed, LAST_HAND - _USUAL_HANDS)


def mix_of(entropy: Iterable[str | None]) -> str:
    return ",".join(value or "" for value in entropy)


def fair_deal(seed: str, mix: str, ruleset: TileSet) -> Tiles:
    def order(attempt: int) -> Callable[[Tile], bytes]:
        prefix = f"{seed}:{mix}:{attempt}:".encode()
        return lambda tile: sha256(prefix + b"%d-%d" % tile).digest()

    deals = (tuple(sorted(ruleset.tiles, key=order(attempt))) for attempt in count())
    return next(deal for deal in deals if not ruleset.throws_in(deal))
