from math import log
from random import Random

import pytest

from doublesix_service.ladder.performance import LEVEL_RATINGS, Strength, bouts_of, strength_from
from doublesix_service.rules.ruleset import PARTNERS, each_alone


def estimate(random, true, sides, matches):
    """Each side performs at its mean rating, plus the noise that makes Elo's curve."""
    bouts = []
    for _ in range(matches):
        level = Strength(LEVEL_RATINGS[random.randint(3, 7)], 0)
        means = [level.rating + (true - level.rating) * (0 in side) / len(side) for side in sides]
        shown = [mean - 173.7 * log(random.expovariate(1)) for mean in means]
        places = {side: sum(other > own for other in shown) for side, own in enumerate(shown)}
        bouts += bouts_of(0, sides, places, [level] * 4)
    return strength_from(bouts)


@pytest.mark.parametrize("sides", [each_alone(2), PARTNERS, each_alone(4)])
def test_the_uncertainty_holds_the_true_rating_about_19_times_in_20(sides):
    random, held = Random(1), 0
    for _ in range(200):
        true = random.gauss(1150, 200)
        rating, deviation = estimate(random, true, sides, 40)
        held += abs(rating - true) <= 2 * deviation
        assert deviation < 200
    assert 180 <= held < 200


def test_an_opponent_whose_rating_is_in_doubt_says_less():
    def after_beating(opponent):
        return strength_from(bouts_of(0, each_alone(2), {0: 0, 1: 1}, [Strength(), opponent]) * 3)

    assert after_beating(Strength(1200, 0)).deviation < after_beating(Strength(1200, 300)).deviation
    assert strength_from([]).deviation == Strength().deviation
