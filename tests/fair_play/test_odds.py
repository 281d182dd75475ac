from fractions import Fraction
from itertools import combinations, permutations
from math import comb
from random import Random

import pytest

from benchmarks.fair_play.fairness import verdict
from doublesix_service.fair_play.measures import Batch, Shape
from doublesix_service.fair_play.odds import measured
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.tiles import double, mask_of, pips_of
from tests.rig.sweeps import sampled


def by_name(batches, totals=(0,) * 6):
    return {measure.name: measure for measure in measured(batches, totals)}


@pytest.mark.parametrize(("needs_double", "most_doubles"), [(0, 2), (1, 2), (0, 1), (1, 1)])
def test_the_odds_are_those_of_every_deal_of_a_small_set_counted_out(needs_double, most_doubles):
    tiles = double(3)
    stood = []
    for hands in permutations(combinations(tiles, 2), 3):
        doubles = [sum(tile.is_double for tile in hand) for hand in hands]
        if len({*sum(hands, ())}) == 6 and needs_double <= max(doubles) <= most_doubles:
            own, theirs = pips_of(hands[0]), pips_of(hands[1] + hands[2])
            stood.append({"doubles": doubles[0], "pips": own, "opponents_pips": theirs})
    shape = Shape(mask_of(tiles), 3, 2, 2, needs_double, most_doubles)
    found = by_name([Batch(shape, 1, 1)], [1, 9, 0, 0, 7, 0])
    for name in stood[0]:
        values, observed = [deal[name] for deal in stood], found[name].observed
        tail = min(sum(v <= observed for v in values), sum(v >= observed for v in values))
        assert found[name].expected == pytest.approx(sum(values) / len(values), abs=0.005)
        assert found[name].p_value == pytest.approx(min(2 * tail / len(values), 1), rel=0.005)


def test_a_total_over_many_hands_has_its_exact_tail():
    shape = Shape.of(RULESETS["partner_block"](), 1, 0)
    openings = by_name([Batch(shape, 700, 400), Batch(shape, 900, 600)], [0, 0, 290, 0, 0, 0])
    tail = sum(Fraction(comb(1000, k) * 3 ** (1000 - k), 4**1000) for k in range(290, 1001))
    assert openings["openings"].p_value == pytest.approx(float(2 * tail), rel=0.005)
    assert openings["openings"][2:] == (250, openings["openings"].p_value, 223, 277)
    assert (openings["doubles"].expected, openings["doubles"].p_value) == (2800, 0)
    assert openings["opponents_pips"].expected == 1600 * 84


@pytest.mark.parametrize("game", sampled(RULESETS, "block", "all_fives", "partner_block"))
def test_fair_deals_are_as_expected_and_an_extra_double_every_second_hand_is_not(game):
    ruleset, random = RULESETS[game](), Random(game)
    assert verdict(ruleset, random, is_favoured=False) == "as_expected"
    assert verdict(ruleset, random, is_favoured=True) == "unusual"
