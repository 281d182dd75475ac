"""The fair deal: a chain of seeds, committed to before play and revealed one a hand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from typing import NamedTuple, Protocol

from service.rules.tiles import Tiles

LAST_HAND = 1024
MAX_FIXED_DEALS = 100
SEED_BYTES = 32


class Deal(NamedTuple):
    tiles: Tiles
    seed: str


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
        seed = self.last_seed
        for _ in range(LAST_HAND - hand):
            seed = sha256(seed).digest()
        return seed.hex()

    def commitment(self) -> str:
        return self.seed(0)

    def deal(self, hand: int, ruleset: TileSet, mix: str) -> Deal:
        seed = self.seed(hand)
        if hand <= len(self.fixed):
            return Deal(self.fixed[hand - 1], seed)
        return Deal(fair_deal(seed, mix, ruleset), seed)


def mix_of(entropy: Iterable[str | None]) -> str:
    return ",".join(value or "" for value in entropy)


def fair_deal(seed: str, mix: str, ruleset: TileSet) -> Tiles:
    def order(attempt: int) -> Callable[[object], bytes]:
        return lambda tile: sha256(f"{seed}:{mix}:{attempt}:{tile}".encode()).digest()

    deals = (tuple(sorted(ruleset.tiles, key=order(attempt))) for attempt in count())
    return next(deal for deal in deals if not ruleset.throws_in(deal))
