from itertools import islice
from random import Random
from unittest.mock import patch

import pytest

from doublesix_service.bots import all_levels, general_search
from doublesix_service.bots.guesses import guessed_matches
from doublesix_service.bots.kernel.records import is_trained
from doublesix_service.bots.kernel_games import kernel_plays
from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.all_fives import AllFives
from doublesix_service.rules.games.catalogue import RULESETS, ruleset_for
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.games.mexican_train import MexicanTrain
from doublesix_service.rules.ruleset import each_alone
from doublesix_service.rules.scoring.multiples import Multiples
from doublesix_service.rules.scoring.pips import Pips
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.tiles import double
from doublesix_service.rules.turn import DrawOne
from tests.rig.engine import VARIANTS
from tests.rig.lookalikes import choices_in, dealt_as
from tests.rig.variants import (
    EVERY_VARIANT,
    AddUpTo,
    LowDraw,
    OwnEnds,
    in_catalogue,
    quick_and_long,
    variant_of,
)


@pytest.fixture(autouse=True)
def listed():
    with in_catalogue():
        yield


@pytest.mark.parametrize(("ruleset", "options"), EVERY_VARIANT)
@pytest.mark.parametrize("effort", quick_and_long((30, 7), (120, 3)))
def test_a_guess_is_a_hand_that_would_have_looked_the_same(ruleset, options, effort):
    others, (choices, stride) = 0, effort
    for match, sight in islice(choices_in(ruleset, options, matches=9), 0, choices, stride):
        *_, guess = islice(guessed_matches(sight, Random(0)), 3)
        other = dealt_as(match, guess.hand.deal.tiles)
        assert (other.match.hand.held, other.match.hand.boneyard) == guess.hand[2:4]
        assert sight_of(other, sight.seat) == sight
        assert general_search.best_move(sight, 50, Random(0)) in sight.legal_moves
        others += guess.hand.held != match.match.hand.held
    assert others > choices / stride / 2


def test_it_goes_out_on_the_end_that_scores_the_most():
    chances = 0
    for _, sight in choices_in("all_threes", {"target": 1000}, matches=1):
        if len(sight.tiles) == 1 and len({move.points for move in sight.legal_moves}) > 1:
            chances += 1
            most = max(move.points for move in sight.legal_moves)
            assert general_search.best_move(sight, 50, Random(0)).points == most
    assert chances


def test_a_game_with_no_network_stops_no_worker_and_still_has_bots():
    assert not kernel_plays(RULESETS["low_draw"]())
    with patch.dict(RULESETS, {"low_draw": LowDraw}, clear=True):
        all_levels.load()
    choices = (sight for _, sight in choices_in("low_draw", {}, 1) if len(sight.legal_moves) > 1)
    assert all_levels.LEVELS[10](sight := next(choices), Random(0)) in sight.legal_moves


@pytest.mark.parametrize(("ruleset", "options"), VARIANTS)
def test_the_kernel_plays_every_listed_game_that_has_a_network(ruleset, options):
    assert kernel_plays(ruleset_for(ruleset, options)) == is_trained(ruleset)


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        (Draw, {"fit": AddUpTo(7)}),
        (Draw, {"turn": DrawOne()}),
        (Draw, {"layout": OwnEnds()}),
        (Draw, {"sides": each_alone(5), "deal": DealRule(hand_size=5)}),
        (Draw, {"deal": DealRule(double(12))}),
        (Draw, {"at_end": (Pips(nearest=5),)}),
        (AllFives, {"in_play": Multiples(3)}),
        (MexicanTrain, {"fit": AddUpTo(13)}),
        (MexicanTrain, {"turn": DrawOne()}),
    ],
)
def test_parts_that_the_kernel_lacks_get_the_general_search_despite_a_network(game, parts):
    """As if a listed game had gained an option that chooses them."""
    with in_catalogue(variant_of(game, name=game.name, **parts)):
        sight = next(s for _, s in choices_in(game.name, {}, 1) if len(s.legal_moves) > 1)
    assert not kernel_plays(sight.ruleset)
    random = Random(0)
    random.random()
    expected = general_search.best_move(sight, 50, random)
    assert all_levels.Searcher(turns=50)(sight, Random(0)) == expected
