from itertools import islice
from random import Random

import pytest

from doublesix_service.bots.all_levels import LEVELS, Searcher
from doublesix_service.bots.round_wins import chances_by_winners
from doublesix_service.rules.games.catalogue import ruleset_for
from doublesix_service.rules.table.seats import MAX_LEVEL
from doublesix_service.rules.table.sight import sight_of
from tests.rig.engine import VARIANTS
from tests.rig.lookalikes import choices_in, dealt_otherwise
from tests.rig.variants import quick_and_long

EXTREMES = [
    ("draw", {"target": 1}),
    ("all_fives", {"target": 1, "win_mid_hand": True}),
    ("block", {"target": 1000}),
    ("cutthroat", {"target": 1}),
    ("cutthroat", {"target": 50, "ducks": False}),
    ("dominican", {"target": 1}),
    ("jamaican_partner", {"target": 50}),
]


def test_every_level_that_a_table_can_ask_for_has_a_bot():
    assert list(LEVELS) == list(range(1, MAX_LEVEL + 1))


@pytest.mark.parametrize(("ruleset", "options"), VARIANTS + EXTREMES)
@pytest.mark.parametrize("turns", quick_and_long((4, 10, 5), (0, 60, 4)))
def test_deals_that_look_the_same_from_a_seat_get_the_same_legal_move(ruleset, options, turns):
    for match, sight in islice(choices_in(ruleset, options, matches=3), *turns):
        other = sight_of(dealt_otherwise(match, sight), sight.seat)
        for bot in LEVELS.values():
            move = bot(sight, Random(sight.turn))
            assert move in sight.legal_moves
            assert bot(other, Random(sight.turn)) == move


@pytest.mark.parametrize(("ruleset", "options"), EXTREMES[1:2] + VARIANTS[5:6])
def test_level_10_takes_a_tile_that_wins_the_match(ruleset, options):
    chances = 0
    for match, sight in choices_in(ruleset, options, matches=30):
        short = sight.ruleset.target - sight.scores[sight.seat]
        winning = [move for move in sight.legal_moves if move.points >= short]
        if 0 < len(winning) < len(sight.legal_moves):
            chances += 1
            assert LEVELS[10](sight, Random(0)) in winning, match.match
    assert chances > 10


def test_the_score_changes_the_move():
    differences = 0
    for _, sight in choices_in("draw", {}, matches=1):
        ahead, behind = (sight._replace(scores=at, scores_at_deal=at) for at in ((99, 0), (0, 99)))
        differences += LEVELS[10](ahead, Random(0)) != LEVELS[10](behind, Random(0))
    assert differences


def test_a_lapse_is_level_2s_move():
    for _, sight in choices_in("block", {}, matches=1):
        assert Searcher(lapses=1)(sight, Random(0)) == LEVELS[2](sight, Random(0))


def chances(scores, stake=1, seat=0, **options):
    by_mask = chances_by_winners(ruleset_for("cutthroat", options), scores, stake, seat)
    return lambda *winners: by_mask[sum(1 << winner for winner in winners)]


def test_the_leader_wants_the_last_duck_to_win_and_the_others_do_not():
    assert chances((3, 1, 1, 0))(3) == 1
    assert chances((3, 1, 1, 0), seat=1)(3) == 0
    assert 0 < chances((3, 1, 1, 0), ducks=False)(3) < 1


def test_a_shared_round_counts_for_each_unless_it_is_double_or_nothing():
    assert chances((5, 5, 0, 0))(0, 1) == 1
    assert 0 < chances((5, 5, 0, 0), double_or_nothing=True)(0, 1) < 1
    assert chances((4, 5, 0, 0), stake=2, double_or_nothing=True)(0) == 1


def test_far_from_the_target_a_round_win_still_helps():
    after = chances((3, 4, 2, 2), target=50, ducks=False)
    assert after(0) > after(2) > after(1)
