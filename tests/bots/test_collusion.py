from itertools import islice

import pytest

from benchmarks.fair_play import styles
from benchmarks.fair_play.collusion import GAMES
from service.bots.collusion import suspicion
from service.rules.games.catalogue import RULESETS


def suspicion_of(style, game, count):
    hands = styles.hands(RULESETS[game](), [style, styles.level(2)] * 2, game)
    return suspicion([c for c in h.choices if c.played.seat % 2 == 0] for h in islice(hands, count))


@pytest.mark.parametrize("game", GAMES)
def test_partners_who_peek_are_flagged_and_those_who_follow_conventions_are_not(game):
    assert suspicion_of(styles.feeding, game, 40).is_flagged
    assert not suspicion_of(styles.by_convention, game, 40).is_flagged


def test_too_few_hands_flag_nobody_however_high_they_score():
    found = suspicion_of(styles.feeding, "cuban", 19)
    assert found.score > 3 and not found.is_flagged


def test_hands_with_no_choice_score_nothing():
    assert suspicion([[], []]) == (2, 0, 0, [])
