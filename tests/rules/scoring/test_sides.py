"""Scoring is by side, however many sides there are and however many seats each has."""

import pytest

from doublesix_service.rules.events import HandEnd, HandEnded
from doublesix_service.rules.games.cutthroat_draw import CutthroatDraw
from doublesix_service.rules.play.referee import settle
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.tiles import TILE_NAMED, double, names_of
from tests.rig.engine import Game
from tests.rig.factories import DealFactory


def blocked_for_three(*hands, **options):
    match = Game("cutthroat_draw", options).match
    held = tuple(tuple(TILE_NAMED[name] for name in hand.split()) for hand in hands)
    settlement = settle(match._replace(hand=match.hand._replace(held=held)), HandEnd.BLOCKED)
    return settlement.winners, settlement.points(3)


def test_the_lightest_of_three_scores_what_both_others_hold():
    assert blocked_for_three("6-5", "2-1", "4-0 3-3") == ((1,), (0, 21, 0))
    assert blocked_for_three("6-5", "2-1", "4-0", hand_score="difference")[1] == (0, 12, 0)


def test_two_of_three_level_on_the_fewest_pips_void_the_hand():
    assert blocked_for_three("6-5", "2-1", "3-0") == ((), (0, 0, 0))


@pytest.mark.parametrize(("scores", "winners"), [((104, 104, 9), None), ((104, 105, 9), (1,))])
def test_a_match_of_three_needs_one_side_alone_in_the_lead(scores, winners):
    parts, hand = CutthroatDraw().parts, HandEnded(1, HandEnd.DOMINO, *[()] * 3, scores, *[()] * 3)
    result = parts.finish.verdict(hand, parts.sides).result
    assert (result and result.winners) == winners


def test_points_in_play_go_to_both_partners():
    hands = ["5-5 6-1 6-2 6-3 6-4", "5-0 4-1 4-2 4-3 4-4", "5-1 3-1 3-2 3-3 2-1", "1-0 2-0 3-0 4-0"]
    deal = DealFactory(hands=hands, hand_size=5)
    game = Game("partner_fives", deals=[deal])
    assert game.match.scores == (10, 0, 10, 0)
    game.play("5-0", "left")
    assert game.match.scores == (10, 10, 10, 10)


def test_a_larger_set_is_dealt_and_a_tile_from_beyond_it_is_invalid():
    game = Game("cuban", deals=[names_of(reversed(double(9)))])
    assert str(game.match.hand.layout.centre) == "9-9"
    assert list(map(len, game.match.hand.held)) == [9, 10, 10, 10]
    with pytest.raises(Invalid):
        game.play("10-9", "left")
