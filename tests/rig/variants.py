"""Games that only the tests know, each put together from the parts."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from unittest.mock import patch

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.all_fives import AllFives
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.hand import ActionKind
from doublesix_service.rules.layouts.line import LEFT, RIGHT, Line
from doublesix_service.rules.ruleset import each_alone
from doublesix_service.rules.scoring.multiples import Multiples
from doublesix_service.rules.tiles import double
from doublesix_service.rules.turn import DrawUntilAble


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
    def branches(self):
        return self.line.branches

    @property
    def every_end(self):
        return self.line.every_end

    def ends(self, seat):
        allowed = [(LEFT, RIGHT)[owner] for owner in (seat, *self.marked)]
        return {end: number for end, number in self.line.ends(seat).items() if end in allowed}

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


UNLISTED = (AllThrees, TwelvesForFive, TwoTrains)
UNLISTED_VARIANTS = [(game.name, {"target": 60}) for game in UNLISTED]


@contextmanager
def in_catalogue(*games):
    with patch.dict(RULESETS, {game.name: game for game in games or UNLISTED}):
        yield
