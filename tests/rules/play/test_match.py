from dataclasses import replace
from random import Random

import pytest

from doublesix_service.rules.events import HandEnded, MatchEnd, TilePlayed
from doublesix_service.rules.refusals import Refusal
from tests.rig.cases import CASES
from tests.rig.engine import Game
from tests.rig.factories import DealFactory


def played(name, options=None):
    case = CASES[name]
    game = Game(case["ruleset"], case["options"] | (options or {}), case["deals"])
    for move in case["moves"]:
        game.play(**move)
        yield game


def test_the_spinner_opens_and_stops_counting_once_both_sides_are_covered():
    game = Game("all_fives", deals=[DealFactory(hands=["5-5 5-2 6-4", "5-3 5-1"])])
    assert game.match.scores == (10, 0)
    assert game.play("5-3", "right")[0].points == 0
    assert game.match.hand.layout.ends(0) == {"left": 5, "right": 3}
    assert game.play("5-2", "left")[0].points == 5
    assert game.match.hand.layout.ends(0) == {"left": 2, "right": 3, "top": 5, "bottom": 5}


def test_each_pair_of_tile_and_end_is_a_move_of_its_own():
    game = Game("block", deals=[DealFactory(hands=["6-6", "6-1"])])
    assert [(str(tile), end) for tile, end, _ in game.match.legal_moves(1)] == [
        ("6-1", "left"),
        ("6-1", "right"),
    ]
    assert game.match.legal_moves(0) == ()


def test_the_stake_is_two_only_until_a_hand_has_a_winner():
    stakes = {(g.match.hand.number, g.match.stake) for g in played("cutthroat-double-or-nothing")}
    assert stakes == {(1, 1), (2, 2), (3, 1)}


def test_a_shared_round_leaves_the_stake_at_one():
    assert {game.match.stake for game in played("cutthroat-first-to-six")} == {1}


@pytest.mark.parametrize(
    ("bonus", "expected"),
    [
        ({}, (-1, 2, 0, 0)),
        ({"block_lost": -100}, (-100, 2, 0, 0)),
        ({"block_won": 0}, (-1, 0, 0, 0)),
    ],
)
def test_bonus_adds_up_the_awards_and_six_love_is_worth_nothing(bonus, expected):
    *_, game = played("cutthroat-six-love", {"bonus": bonus})
    assert game.match.past.bonus == expected


def test_a_match_still_undecided_after_hand_1024_is_abandoned():
    game = Game("block", {"target": 1000})
    hand = game.match.hand._replace(number=1024)
    past = replace(game.match.past, plays=((),) * 1023)
    game.table = game.table._replace(match=game.match._replace(hand=hand, past=past))
    *_, ended, result = game.finish().events
    assert isinstance(ended, HandEnded)
    assert (ended.hand, result.reason, result.winners) == (1024, MatchEnd.ABANDONED, ())


def test_every_move_of_a_match_can_be_sent_again_at_any_later_time():
    game, random = Game("draw", {"target": 60}), Random(3)
    while game.table.asked is not None:
        game.play_at_random(random)
        plays = [event for event in game.events if isinstance(event, TilePlayed)]
        for turn, play in enumerate(plays, 1):
            assert game.play(str(play.tile), play.end, play.seat, turn) == []
            assert game.play(str(play.tile), None, play.seat, turn) == []
            with pytest.raises(Refusal):
                game.play(str(play.tile), play.end, 1 - play.seat, turn)
    assert game.match.hand.number > 2
