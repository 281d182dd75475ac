from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from doublesix_service.ratings.skill import LEAST_COST_OF_LEAVING, LEFT, Result, Skill, after_match

SKILLS = st.lists(st.builds(Skill, st.floats(-10, 60), st.floats(0.5, 8.4)), min_size=4, max_size=4)
SIDES = st.sampled_from([(0, 1), (0, 1, 0, 1), (0, 1, 2, 3)])


def rated(results, skills=None, rules=2):
    named = [Result(str(n), *result) for n, result in enumerate(results)]
    before = {str(n): skill for n, skill in enumerate(skills or [Skill()] * 4)}
    return list(after_match(rules, before, named).values())


def gains(*results):
    return [round(skill.mu - Skill().mu, 2) for skill in rated(results)]


def test_partners_move_together():
    gain, loss, *partners = gains((0, 0), (1, 1), (0, 0), (1, 1))
    assert (gain > 0 > loss, partners) == (True, [gain, loss])


def test_a_better_place_always_gains_more_and_a_shared_one_the_same():
    for scores in product(range(4), repeat=4):
        places = [sum(other > score for other in scores) for score in scores]
        ranked = sorted(zip(places, gains(*enumerate(places)), strict=True))
        for (place, gain), (next_place, next_gain) in pairwise(ranked):
            assert gain == next_gain if place == next_place else gain > next_gain, places


def test_one_who_left_is_rated_last_although_their_partner_won():
    gain, loss, *_ = gains((0, 0), (1, 1), (0, 0), (1, 1))
    assert gains((0, 0), (1, 1), (0, LEFT), (1, 1)) == [gain, loss, loss, loss]


@given(SKILLS, SIDES, st.lists(st.sampled_from([0, 1, 2, LEFT]), min_size=4, max_size=4))
def test_leaving_always_lowers_a_rating_and_last_place_never_raises_one(skills, sides, by_side):
    places = [by_side[side] for side in sides]
    after = rated(zip(sides, places, strict=True), skills)
    for place, old, new in zip(places, skills, after, strict=False):
        if place == LEFT:
            assert new.rating < old.rating - LEAST_COST_OF_LEAVING + 2
        elif place == max(places) > 0:
            assert new.rating <= old.rating


@given(SKILLS, SIDES)
def test_leaving_never_costs_less_than_staying_to_come_last(skills, sides):
    others = [(side, side - 1 if side else 3) for side in sides[1:]]
    [stayed, *_], [left, *_] = (rated([(0, place), *others], skills) for place in (3, LEFT))
    assert left.rating <= stayed.rating


def test_three_who_quit_five_times_running_climb_only_under_the_first_rules():
    def history(rules):
        skills, ratings = [Skill()] * 4, []
        for _ in range(5):
            skills = rated([(0, 0), (1, LEFT), (2, LEFT), (3, LEFT)], skills, rules)
            ratings.append(skills[1].rating)
        return ratings

    assert history(1) == [994, 1018, 1048, 1076, 1103]
    assert all(earlier > later for earlier, later in pairwise([1000, *history(2)]))
