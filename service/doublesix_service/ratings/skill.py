"""What one match does to its players' skill. Pure.

The model is OpenSkill's Bradley-Terry. Its Plackett-Luce can give third place more than a shared
first, and shared places are common in cutthroat.

A table keeps the version of these rules that it was made under, so never change one: add the next,
and raise `rules.table.events.RATING_RULES`.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from openskill.models import BradleyTerryFull

FIRST_RATING = 1000
LEAST_COST_OF_LEAVING = 10
LEFT = 99

_SCALE = 40
_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What the player is almost sure to be worth, so that it must be earned."""
        return round(FIRST_RATING + _SCALE * (self.mu - 3 * self.sigma))

    def less(self, other: "Skill") -> "Skill":
        return Skill(self.mu - other.mu, self.sigma - other.sigma)


class Result(NamedTuple):
    """`place` is 0 for the best, or `LEFT`. One who is not `rated` counts only as an opponent."""

    player_id: str
    side: int
    place: int
    rated: bool = True


Skills = Mapping[str, Skill]


def after_match(rules: int, before: Skills, results: Sequence[Result]) -> dict[str, Skill]:
    """The new skill of each player who is rated."""
    rule = _RULES[rules]
    return {own.player_id: rule(before, results, own) for own in results if own.rated}


def _by_place(before: Skills, results: Sequence[Result], own: Result) -> Skill:
    return _modelled(before, results, own, LEFT if own.place == LEFT else None)


def _never_rewarding_a_loss(before: Skills, results: Sequence[Result], own: Result) -> Skill:
    """Any match makes the model surer, which alone can raise a rating by more than a loss takes."""
    old = before[own.player_id]
    if own.place == LEFT:
        beaten_by_all = _modelled(before, results, own, LEFT + 1)
        return Skill(min(beaten_by_all.mu, old.mu - LEAST_COST_OF_LEAVING / _SCALE), old.sigma)
    new = _modelled(before, results, own, None)
    places = {_place_of(side) for side in _sides(results)}
    is_last = own.place == max(places) > 0
    return old if is_last and new.rating > old.rating else new


_RULES: dict[int, Callable[[Skills, Sequence[Result], Result], Skill]] = {
    1: _by_place,
    2: _never_rewarding_a_loss,
}


def _modelled(before: Skills, results: Sequence[Result], own: Result, place: int | None) -> Skill:
    """One player's skill by the model, as if their side had `place` if that is given."""
    sides = _sides(results)
    if len(sides) < 2:
        return before[own.player_id]
    ranks = [place if place and own in side else _place_of(side) for side in sides]
    teams = [[_MODEL.rating(*before[each.player_id]) for each in side] for side in sides]
    rated = zip(chain(*sides), chain(*_MODEL.rate(teams, ranks=list(ranks))), strict=True)
    return next(Skill(new.mu, new.sigma) for each, new in rated if each is own)


def _sides(results: Sequence[Result]) -> list[list[Result]]:
    by_side = sorted(results, key=lambda result: result.side)
    return [list(side) for _, side in groupby(by_side, key=lambda result: result.side)]


def _place_of(side: Sequence[Result]) -> int:
    return min(result.place for result in side)
