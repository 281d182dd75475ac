from random import Random

import pytest

from doublesix_service.bots.all_levels import LEVELS
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.tiles import TILE_NAMED
from tests.rig.engine import Game
from tests.rig.factories import DealFactory


def offered(*moves):
    legal = tuple(LegalMove(TILE_NAMED[tile], end, points) for tile, end, points in moves)
    return sight_of(Game("all_fives").table, 0)._replace(legal_moves=legal)


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        (("6-5", "left", 0), ("1-0", "right", 5)),
        (("6-0", "left", 5), ("4-3", "right", 5)),
        (("4-3", "left", 0), ("5-2", "right", 0)),
    ],
    ids=["points", "pips", "higher half"],
)
def test_level_2_prefers(worse, better):
    sight = offered(worse, better)
    assert LEVELS[2](sight, Random(0)) == sight.legal_moves[1]


def test_level_2_takes_the_first_of_equal_ends():
    game = Game("block", deals=[DealFactory(hands=["6-6", "6-1"])])
    assert LEVELS[2](sight_of(game.table, 1), Random(0)).end == "left"


def test_level_1_plays_any_legal_move():
    sight, random = offered(("6-5", "left", 0), ("6-5", "top", 0), ("1-0", "right", 5)), Random(0)
    assert {LEVELS[1](sight, random) for _ in range(50)} == set(sight.legal_moves)
