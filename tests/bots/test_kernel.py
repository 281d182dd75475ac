"""The kernel against `doublesix_service.rules`, at every choice of random matches."""

from collections import Counter
from functools import partial
from itertools import combinations, islice, takewhile
from random import Random

import numpy as np
import pytest

from doublesix_service.bots.guesses import places_of
from doublesix_service.bots.kernel import rules
from doublesix_service.bots.kernel.bits import CHOICES, END_MASK
from doublesix_service.bots.kernel.guesses import shuffle
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.network import value_of
from doublesix_service.bots.kernel.records import (
    blank,
    game_of,
    is_trained,
    known_from,
    move_of,
    network_for,
)
from doublesix_service.bots.kernel.styles import greedy_choice
from doublesix_service.rules.events import HandEnded, HandStarted
from doublesix_service.rules.ruleset import plain_choice
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.tiles import DOUBLE_SIX, PLACE, TILE_NAMED, mask_of
from tests.rig.engine import VARIANTS, Game
from tests.rig.factories import DealFactory
from tests.rig.lookalikes import choices_in, dealt_otherwise
from tests.rig.variants import EVERY_VARIANT, in_catalogue, quick_and_long

# The kernel has no network for these, but must be right if a listed game comes to open so.
OTHER_OPENINGS = [("low_draw", {"target": 60}), ("heavy_block", {"target": 60})]
TRAINED = [(name, options) for name, options in VARIANTS if is_trained(name)]
variants = pytest.mark.parametrize(("ruleset", "options"), TRAINED + OTHER_OPENINGS)


@pytest.fixture(autouse=True)
def unlisted_too():
    with in_catalogue():
        yield


def dealt_in(match):
    started = next(event for event in reversed(match.events) if isinstance(event, HandStarted))
    return [PLACE[tile] for tile in started.to_deal]


def in_kernel(match, deal):
    """The match's present hand, dealt so and played again."""
    sight = sight_of(match.table, match.table.asked)
    game, known = (
        game_of(sight.ruleset, sight.hand_number, sight.stake),
        known_from(sight, sight.seat),
    )
    at = known["start"]
    at["deal"][: len(deal)] = deal
    rules.deal_out(game, at)
    for move in known.moves[: known.move_count]:
        rules.lay_tile(game, at, move)
    return game, at


def listed(game, at):
    choices = blank(CHOICES)
    rules.list_moves(game, at, choices)
    return choices, list(choices.moves[: choices.count])


@variants
@pytest.mark.parametrize("effort", quick_and_long((1, {"domino"}), (30, {"domino", "blocked"})))
def test_the_kernel_plays_and_scores_as_the_rules_do(ruleset, options, effort):
    endings, at, (hands, wanted) = Counter(), None, effort
    # With eight trains to choose from, a hand is hardly ever blocked.
    wanted = {"domino"} if options.get("players") == 8 else wanted
    for seed in takewhile(lambda _: endings.total() < hands or wanted - set(endings), range(256)):
        match, random = Game(ruleset, options, seed=bytes([seed] * 32)), Random(seed)
        in_kernels_terms = partial(move_of, match.table.ruleset)
        while (seat := match.table.asked) is not None:
            if at is None:
                game, at = in_kernel(match, dealt_in(match))
            assert (at["is_over"], at["seat"]) == (0, seat)
            assert tuple(at["scores"][: game.seats]) == match.match.scores

            legal, (choices, moves) = match.match.legal_moves(seat), listed(game, at)
            for tile, end, points in legal:
                move = in_kernels_terms(tile, end)
                assert rules.points_for(game, at, move) == points
                assert move & ~END_MASK | rules.first_alike(game, at, move & END_MASK) in moves
            assert set(moves) <= {in_kernels_terms(tile, end) for tile, end, _ in legal}
            greedy = moves[greedy_choice(game, at, choices)]
            assert greedy == in_kernels_terms(*plain_choice(legal)[:2])

            tile, end, _ = random.choice(legal)
            rules.lay_tile(game, at, in_kernels_terms(tile, end))
            ended = next((e for e in match.play(str(tile), end) if isinstance(e, HandEnded)), None)
            assert bool(at["is_over"]) == bool(ended)
            if ended:
                endings[ended.reason] += 1
                assert ended.winners == tuple(s for s in range(8) if at["winners"] >> s & 1)
                assert tuple(at["scores"][: game.seats]) == ended.scores
                at = None
    assert wanted <= set(endings)
    assert bool(endings["target"]) == bool(options.get("win_mid_hand"))


@pytest.mark.parametrize(("ruleset", "options"), EVERY_VARIANT)
@pytest.mark.parametrize("effort", quick_and_long((60, 3), (300, 1)))
def test_the_evidence_never_rules_out_the_true_deal(ruleset, options, effort):
    for match, sight in islice(choices_in(ruleset, options, matches=4), 0, *effort):
        for place, tile in zip(places_of(sight), dealt_in(match), strict=True):
            assert place.candidates >> tile & 1


@variants
@pytest.mark.parametrize("effort", quick_and_long((30, 7), (120, 3)))
def test_every_guessed_deal_would_have_looked_the_same(ruleset, options, effort):
    others, (choices, stride) = 0, effort
    for match, sight in islice(choices_in(ruleset, options, matches=9), 0, choices, stride):
        other = dealt_otherwise(match, sight)
        assert sight_of(other, sight.seat) == sight
        others += other.match.hand.held != match.match.hand.held
    assert others > choices / stride / 2


@compiled
def guessed_deals(known, count):
    np.random.seed(0)
    deals = np.empty((count, 28), np.int8)
    for number in range(count):
        shuffle(known, known.start.deal, 1)
        deals[number] = known.start.deal[:28]
    return deals


@pytest.mark.parametrize("effort", quick_and_long((70, 2), (None, 20)))
def test_guesses_are_spread_evenly_over_all_the_hands_that_fit(effort):
    """Late in a hand of four, where passes leave few, all of which can be listed."""
    checked, (choices, fewest) = 0, effort
    for _, sight in islice(choices_in("cutthroat", {}, matches=3), choices):
        unplayed = mask_of(DOUBLE_SIX) & ~mask_of(a.tile for a in sight.actions if a.tile)
        places, others = places_of(sight), [seat for seat in range(4) if seat != sight.seat]
        hidden = [tile for tile in range(28) if (unplayed & ~mask_of(sight.tiles)) >> tile & 1]
        if not 4 <= len(hidden) <= 6:
            continue
        fitting = [()]
        for seat in others:
            allowed = [tile for tile in hidden if places[7 * seat].candidates >> tile & 1]
            fitting = [
                (*hands, hand)
                for hands in fitting
                for hand in combinations(allowed, sight.counts[seat])
                if set(hand).isdisjoint(sum(hands, ()))
            ]
        guessed = Counter(
            tuple(tuple(sorted(set(deal[7 * s : 7 * s + 7]) & set(hidden))) for s in others)
            for deal in guessed_deals(known_from(sight, sight.seat), 40_000)[::10].tolist()
        )
        assert set(guessed) == set(fitting)
        assert sum(abs(count / 4000 - 1 / len(fitting)) for count in guessed.values()) < 0.2
        checked += 1
    assert checked > fewest


def test_a_draw_rules_the_ends_out_of_the_old_tiles_and_the_tile_played_is_the_one_drawn():
    hands = ["6-6 6-1 1-0 2-0 3-0 4-0 5-0", "2-1 3-1 3-2 4-2 4-3 5-2 5-4"]
    match = Game("draw", deals=[DealFactory(hands=hands, boneyard="6-0")])
    match.play("6-0", "left")
    places = places_of(sight_of(match.table, 0))
    six_two, five_five = (1 << PLACE[TILE_NAMED[name]] for name in ("6-2", "5-5"))
    assert not any(place.candidates & six_two for place in places[7:14])
    assert all(place.candidates & five_five for place in places[7:14])
    assert [place.seat for place in places if place.candidates >> PLACE[6, 0] & 1] == [1]


@pytest.mark.parametrize("ruleset", ["all_fives", "cuban", "mexican_train", "chicken_foot"])
def test_the_network_is_told_nothing_hidden_and_computes_what_it_was_trained_to(ruleset):
    network = network_for(ruleset)
    for match, sight in islice(choices_in(ruleset, {}, matches=1), 80):
        game, at = in_kernel(match, dealt_in(match))
        otherwise = dealt_otherwise(match, sight).match.hand.deal.tiles
        _, other = in_kernel(match, [PLACE[tile] for tile in otherwise])
        for move in listed(game, at)[1]:
            features = rules.features_of(game, at, move)
            assert features == rules.features_of(game, other, move)
            hidden = np.maximum(np.array(features) @ network.rows[:-2] + network.rows[-2], 0)
            assert value_of(network, features) == pytest.approx(hidden @ network.rows[-1], abs=1e-3)
