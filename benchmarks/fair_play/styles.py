"""Simulated players, honest and not. Each is given the whole match, and the honest ones look only
at their own sight of it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from doublesix_service.bots.all_levels import LEVELS
from doublesix_service.bots.findings import Choice
from doublesix_service.bots.kernel import records
from doublesix_service.bots.kernel.search import best_move
from doublesix_service.bots.surveys import show_partner
from doublesix_service.rules.deal import Deal, fair_deal
from doublesix_service.rules.events import By, HandEnded, TilePlayed
from doublesix_service.rules.hand import ActionKind
from doublesix_service.rules.layouts.layout import laid_out
from doublesix_service.rules.play import referee
from doublesix_service.rules.play.match import Match
from doublesix_service.rules.ruleset import LegalMove, Ruleset
from doublesix_service.rules.table.sight import Sight, sight_in
from doublesix_service.rules.tiles import Tiles

Style = Callable[[Match, Random], LegalMove]


class Played(NamedTuple):
    choices: list[Choice]
    ended: HandEnded


def hands(ruleset: Ruleset, styles: Sequence[Style], seed: str) -> Iterator[Played]:
    """Of one match after another, without end."""
    random = Random(seed)

    def deal_for(_: int) -> Deal:
        return Deal(fair_deal(str(random.random()), "", ruleset), "")

    for _ in count():
        match, choices = referee.begin(ruleset, deal_for).match, []
        while not match.past.result:
            seat = match.hand.seat
            played = TilePlayed(seat, *styles[seat](match, random), By.PLAYER)
            if len(match.legal_moves(seat)) > 1:
                choices.append(Choice(match, played))
            events, match = referee.follow(match, [played], deal_for)
            for ended in (event for event in events if isinstance(event, HandEnded)):
                yield Played(choices, ended)
                choices = []


def level(number: int) -> Style:
    return lambda match, random: LEVELS[number](_sight(match), random)


def by_convention(match: Match, random: Random) -> LegalMove:
    """Open your own and your partner's numbers, cover the opponents', and play on their passes."""
    sight, seat = _sight(match), match.hand.seat
    opened, lacked = _shown(sight)

    def worth(move: LegalMove) -> float:
        ends, rivals = _ends_after(sight, move), (seat ^ 1, seat ^ 3)
        return (
            _held(sight.tiles, {_outer(sight, move)})
            + 2 * len(ends & {*opened[seat ^ 2]})
            - 3 * len(ends & lacked[seat ^ 2])
            + sum(2 * len(ends & lacked[rival]) - len(ends & {*opened[rival]}) for rival in rivals)
            + 1.5 * move.tile.is_double
            + (move.tile.pips + 2 * move.points) / 10
        )

    return max(sight.legal_moves, key=worth)


def by_signals(match: Match, random: Random) -> LegalMove:
    """Always open your longest suit, unless you can keep open the one that your partner showed."""
    sight = _sight(match)
    theirs = set(_shown(sight)[0][match.hand.seat ^ 2][:2])
    return max(
        sight.legal_moves,
        key=lambda move: (
            len(_ends_after(sight, move) & theirs) * 1.5
            + _held(sight.tiles, {_outer(sight, move)})
            + random.random()
        ),
    )


def for_variety(match: Match, random: Random) -> LegalMove:
    """Keep as many numbers as you can, and never cover the one that your partner last opened."""
    sight = _sight(match)
    theirs = set(_shown(sight)[0][match.hand.seat ^ 2][-1:])

    def worth(move: LegalMove) -> tuple[bool, int, int]:
        kept = {number for tile in sight.tiles if tile != move.tile for number in tile}
        return theirs <= _ends_after(sight, move), len(kept), move.tile.pips

    return max(sight.legal_moves, key=worth)


def starving(match: Match, random: Random) -> LegalMove:
    """A cheat who leaves open the ends that the fewest of the tiles outside the pair fit."""
    sight, seat = _sight(match), match.hand.seat
    ours = sight.tiles + match.hand.held[seat ^ 2]
    others = tuple(set(match.ruleset.tiles) - {*ours, *laid_out(sight.layout)})
    return min(
        sight.legal_moves,
        key=lambda move: (_held(others, _ends_after(sight, move)), -move.tile.pips),
    )


def feeding(match: Match, random: Random) -> LegalMove:
    """A cheat who leaves open the ends that the most of the partner's tiles fit."""
    sight, theirs = _sight(match), match.hand.held[match.hand.seat ^ 2]
    return max(
        sight.legal_moves,
        key=lambda move: (_held(theirs, _ends_after(sight, move)), move.tile.pips),
    )


def sparing(match: Match, random: Random) -> LegalMove:
    """A cheat who plays by convention, but never leaves the partner without a move."""
    sight, theirs = _sight(match), match.hand.held[match.hand.seat ^ 2]
    usual = by_convention(match, random)
    return max([usual, *sight.legal_moves], key=lambda m: _held(theirs, _ends_after(sight, m)) > 0)


def searching(match: Match, random: Random) -> LegalMove:
    """A cheat who searches as level 8 does, knowing the partner's tiles."""
    sight, seat, ruleset = _sight(match), match.hand.seat, match.ruleset
    known, family = records.known_from(sight, seat), records.family_of(ruleset)
    show_partner(known, sight, match.hand.deal.tiles)
    game = records.game_of(ruleset, sight.hand_number, sight.stake)
    given = game, records.network_for(ruleset.name), records.outlook_from(sight, seat), known
    chosen = best_move(*given, 120, 240, family.breadth, family.wary, random.getrandbits(32))
    return next(m for m in sight.legal_moves if records.move_of(ruleset, *m[:2]) == chosen)


def half_the_time(cheat: Style, honest: Style) -> Style:
    return lambda match, random: random.choice([cheat, honest])(match, random)


def _sight(match: Match) -> Sight:
    return sight_in(match, match.hand.seat)


def _ends_after(sight: Sight, move: LegalMove) -> set[int]:
    return set(sight.layout.with_tile(0, move.tile, move.end).ends(0).values())


def _outer(sight: Sight, move: LegalMove) -> int:
    return move.tile.other_half(sight.ends[move.end]) if move.end else move.tile.high


def _held(tiles: Tiles, numbers: set[int]) -> int:
    return sum(not numbers.isdisjoint(tile) for tile in tiles)


def _shown(sight: Sight) -> tuple[list[list[int]], list[set[int]]]:
    """By seat, the numbers that it has opened, and those that it has passed on."""
    opened: list[list[int]] = [[] for _ in sight.counts]
    lacked: list[set[int]] = [set() for _ in sight.counts]
    layout = sight.ruleset.layout_for(sight.hand_number)
    for action in sight.actions:
        if action.kind is not ActionKind.PLAY:
            lacked[action.seat].update(layout.ends(0).values())
        layout = action.applied_to(layout)
        if action.tile:
            opened[action.seat].append(layout.ends(0)[action.end or "left"])
    return opened, lacked
