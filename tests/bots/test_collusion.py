from itertools import islice

import pytest

from benchmarks.fair_play import styles
from benchmarks.fair_play.collusion import GAMES
from doublesix_service.bots.collusion import clue_in, suspicion
from doublesix_service.rules.games.catalogue import RULESETS
from tests.rig.variants import first_and_rest


def suspicion_of(style, game, count):
    hands = styles.hands(RULESETS[game](), [style, styles.level(2)] * 2, game)
    own = ([c for c in hand.choices if c.played.seat % 2 == 0] for hand in islice(hands, count))
    return suspicion([list(map(clue_in, choices)) for choices in own])


@pytest.mark.parametrize("game", first_and_rest(GAMES))
def test_partners_who_peek_are_flagged_and_those_who_follow_conventions_are_not(game):
    assert suspicion_of(styles.feeding, game, 30).is_flagged
    assert not suspicion_of(styles.by_convention, game, 20).is_flagged


@pytest.mark.sweep
def test_strong_honest_play_has_no_lean_toward_the_partners_tiles():
    assert suspicion_of(styles.level(10), "cuban", 100).score < 2


@pytest.mark.sweep
def test_too_few_hands_flag_nobody_however_high_they_score():
    found = suspicion_of(styles.feeding, "cuban", 19)
    assert found.score > 3 and not found.is_flagged


def test_hands_with_no_choice_score_nothing():
    assert suspicion([[], []]) == (2, 0, 0, [])
