"""Games that only the tests know, each put together from the parts."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from unittest.mock import patch

import pytest
from fluent.runtime import FluentResource

from doublesix_service.messages import catalogue
from doublesix_service.messages.message import Message
from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.all_fives import AllFives
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.games.chicken_foot import ChickenFoot
from doublesix_service.rules.games.dominican import Dominican
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.games.mexican_train import MexicanTrain
from doublesix_service.rules.hand import ActionKind
from doublesix_service.rules.layouts.fit import Fit
from doublesix_service.rules.layouts.line import LEFT, RIGHT, Line
from doublesix_service.rules.ruleset import each_alone
from doublesix_service.rules.scoring.multiples import Multiples
from doublesix_service.rules.tiles import double
from doublesix_service.rules.turn import DrawUntilAble
from tests.rig.engine import VARIANTS
from tests.rig.sweeps import sampled


class AllThrees(AllFives):
    name = "all_threes"

    def compose(self):
        return replace(super().compose(), in_play=Multiples(3), at_end=(self.pips(nearest=3),))


class TwelvesForFive(Draw):
    name = "twelves_for_five"

    def compose(self):
        return replace(super().compose(), sides=each_alone(5), deal=DealRule(double(12), 9))


@dataclass(frozen=True)
class OwnEnds:
    """Each of two seats has one end of a line, which its pass opens to the other until it plays."""

    line: Line = Line()  # noqa: RUF009
    marked: frozenset = frozenset()
    after_a_double: bool = False

    @property
    def centre(self):
        return self.line.centre

    @property
    def fit(self):
        return self.line.fit

    @property
    def branches(self):
        return self.line.branches

    @property
    def every_end(self):
        return self.line.every_end

    def ends(self, seat):
        allowed = [(LEFT, RIGHT)[owner] for owner in (seat, *self.marked)]
        return {end: number for end, number in self.line.ends(seat).items() if end in allowed}

    def with_fit(self, fit):
        return replace(self, line=self.line.with_fit(fit))

    def with_tile(self, seat, tile, end):
        return OwnEnds(self.line.with_tile(seat, tile, end), self.marked - {seat}, tile.is_double)

    def with_pass(self, seat):
        return OwnEnds(self.line, self.marked | {seat})


class DrawOneAndDoublesGoAgain(DrawUntilAble):
    def draws(self, hand):
        return bool(hand.boneyard) and hand.actions[-1].kind is not ActionKind.DRAW

    def seat_after(self, seat, seats, layout):
        return seat if layout.after_a_double else super().seat_after(seat, seats, layout)


class TwoTrains(Block):
    name = "two_trains"

    def compose(self):
        return replace(super().compose(), layout=OwnEnds(), turn=DrawOneAndDoublesGoAgain())


@dataclass(frozen=True)
class LowestDouble:
    def rank(self, tile):
        return tile.is_double, -tile.pips

    def rule(self):
        return Message("how_lowest_double")

    def told(self, seat, tile):
        facts = {"seat": seat, "tile": str(tile), "double": tile.is_double}
        return Message("step_forced_lowest", facts)


class LowDraw(Draw):
    name = "low_draw"

    def compose(self):
        return replace(super().compose(), opening=LowestDouble())


@dataclass(frozen=True)
class AddUpTo(Fit):
    total: int

    def inner(self, tile, number):
        if self.total - number in tile:
            return self.total - number
        is_matador = tile.pips in (0, self.total)
        return tile.high if is_matador else None

    def rule(self):
        return Message("how_add_up", {"total": self.total})


class Matador(Draw):
    name = "matador"

    def compose(self):
        return replace(super().compose(), fit=AddUpTo(7))


class HeaviestTile:
    def rank(self, tile):
        return (tile.pips,)

    def rule(self):
        return Message("how_heaviest")

    def told(self, seat, tile):
        return Message("step_forced_heaviest", {"seat": seat, "tile": str(tile)})


class HeavyBlock(Block):
    """A deal needs a double, which need not be the tile that opens."""

    name = "heavy_block"

    def compose(self):
        return replace(super().compose(), deal=DealRule(needs_double=True), opening=HeaviestTile())


def variant_of(game, name=None, **parts):
    """The game with these parts in place of its own."""

    def compose(self):
        return replace(game.compose(self), **parts)

    name = name or f"changed_{game.name}"
    return type(game.__name__, (game,), {"name": name, "compose": compose})


UNLISTED = (
    *(AllThrees, TwelvesForFive, TwoTrains, LowDraw, Matador, HeavyBlock),
    variant_of(AllFives, opening=LowestDouble(), fit=AddUpTo(7)),
    variant_of(Dominican, opening=LowestDouble(), fit=AddUpTo(7)),
    variant_of(MexicanTrain, fit=AddUpTo(13)),
    variant_of(ChickenFoot, fit=AddUpTo(10)),
)
UNLISTED_VARIANTS = [
    (game.name, {"hands": 1} if hasattr(game, "hands") else {"target": 60}) for game in UNLISTED
]
EVERY_VARIANT = VARIANTS + UNLISTED_VARIANTS

WORDS = {
    "en": """
how_lowest_double = The lowest double opens the match, or else the lightest tile.
step_forced_lowest =
    { SEAT($seat, case: "upper") } had to open with { $tile }, the { $double ->
        [false] lightest tile, as nobody had a double
       *[true] lowest double
    }.
how_add_up = The halves that touch must add up to { $total }. A matador, which is 0-0 or a tile of { $total } pips, goes on any end.
how_heaviest = The heaviest tile opens the match.
step_forced_heaviest = { SEAT($seat, case: "upper") } had to open with { $tile }, the heaviest tile.
""",  # noqa: E501
    "es": """
how_lowest_double = Abre la partida el doble más bajo o, si no hay dobles, la ficha más baja.
step_forced_lowest =
    { SEAT($seat, case: "upper") } tuvo que salir con { $tile }, { $double ->
        [false] la ficha más baja, porque nadie tenía un doble
       *[true] el doble más bajo
    }.
how_add_up = Las mitades que se tocan deben sumar { $total }. Un matador, que es el 0-0 o una ficha de { $total } puntos, va en cualquier punta.
how_heaviest = Abre la partida la ficha más alta.
step_forced_heaviest = { SEAT($seat, case: "upper") } tuvo que salir con { $tile }, la más alta.
""",  # noqa: E501
}


@cache
def _add_words():
    for language, text in WORDS.items():
        catalogue._bundle(language).add_resource(FluentResource(text))


@contextmanager
def in_catalogue(*games):
    _add_words()
    with patch.dict(RULESETS, {game.name: game for game in games or UNLISTED}):
        yield


def quick_and_long(quick, long):
    """How much a test tries: a little in `make test`, and more as a sweep."""
    return [pytest.param(quick, id="quick"), pytest.param(long, id="long", marks=pytest.mark.sweep)]


def first_and_rest(values):
    """The first in `make test`, and the others as a sweep."""
    values = list(values)
    return sampled(values, values[0])
