from itertools import islice
from random import Random

import pytest

from doublesix_service.bots import all_levels, general_search
from doublesix_service.bots.guesses import guessed_matches
from doublesix_service.bots.kernel import records
from doublesix_service.rules.table.sight import sight_of
from tests.rig.lookalikes import choices_in, dealt_as
from tests.rig.variants import UNLISTED_VARIANTS, in_catalogue


@pytest.fixture(autouse=True)
def listed():
    with in_catalogue():
        yield


@pytest.mark.parametrize(("ruleset", "options"), UNLISTED_VARIANTS)
def test_a_guess_is_a_hand_that_would_have_looked_the_same_and_gets_the_same_move(ruleset, options):
    others = 0
    for match, sight in islice(choices_in(ruleset, options, matches=3), 0, 60, 3):
        *_, guess = islice(guessed_matches(sight, Random(0)), 3)
        other = dealt_as(match, guess.hand.deal.tiles)
        assert (other.match.hand.held, other.match.hand.boneyard) == guess.hand[2:4]
        assert sight_of(other, sight.seat) == sight
        assert general_search.best_move(sight, 50, Random(0)) in sight.legal_moves
        others += guess.hand.held != match.match.hand.held
    assert others > 10


def test_it_goes_out_on_the_end_that_scores_the_most():
    chances = 0
    for _, sight in choices_in("all_threes", {"target": 1000}, matches=1):
        if len(sight.tiles) == 1 and len({move.points for move in sight.legal_moves}) > 1:
            chances += 1
            most = max(move.points for move in sight.legal_moves)
            assert general_search.best_move(sight, 50, Random(0)).points == most
    assert chances


def test_a_game_with_no_network_stops_no_worker_and_still_has_bots(monkeypatch, tmp_path):
    monkeypatch.setattr(records, "_network_file", lambda name: tmp_path / name)
    monkeypatch.setattr(all_levels, "is_trained", records.is_trained.__wrapped__)
    monkeypatch.setattr(all_levels, "network_for", records.network_for.__wrapped__)
    all_levels.load()
    _, sight = next(each for each in choices_in("draw", {}, 1) if len(each[1].legal_moves) > 1)
    assert all_levels.LEVELS[10](sight, Random(0)) in sight.legal_moves
