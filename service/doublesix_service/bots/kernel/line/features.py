"""What the network is told about a move. All of it is known to the seat that would make it."""

from math import comb

import numpy as np

from doublesix_service.bots.kernel.bits import END_BITS, END_MASK, LOW, PIPS, seat_after, size
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.line.position import (
    DOUBLES,
    SUIT,
    TILES,
    outer_half,
    tip_of,
    tip_total,
)
from doublesix_service.rules.tiles import DOUBLE_SIX, mask_of

_NOBODY, _NO_SCORING = (0.0,) * 6, (0.0,) * 8
# No seat holds this many tiles, and fewer fit the ends of a line.
_MOST = len(DOUBLE_SIX)

# By tiles that a seat may hold, how many of them fit, and how many it holds.
_WAYS = np.array([[comb(pool, held) for held in range(_MOST)] for pool in range(TILES)], float)
_MISFITS = np.maximum(np.arange(TILES)[:, None] - np.arange(_MOST), 0)
_CHANCE_OF_NO_FIT = (_WAYS[_MISFITS] / np.maximum(_WAYS, 1)[:, None]).astype(np.float32)
# By an end's number and what its tip should count: the tiles that do it.
_TIPPING = np.array(
    [
        [
            mask_of(
                tile
                for tile in DOUBLE_SIX
                if number in tile
                and tip == (tile.pips if tile.is_double else tile.other_half(number))
            )
            for tip in range(15)
        ]
        for number in range(7)
    ]
)


@compiled
def features_of(game: np.record, at: np.record, move: int) -> tuple[float, ...]:
    """63 numbers, each about 1 at most, on the position that the move would leave."""
    seat, tile, arm = at.seat, move >> END_BITS, move & END_MASK
    mine, unseen = at.held[seat] ^ 1 << tile, at.unplayed & ~at.held[seat]
    my_pips = at.pips[seat] - PIPS[tile]
    opened = outer_half(at, move)
    closed = at.ends[arm] if at.arms else LOW[tile]
    opens_spinner = game.spinner and (at.covered | 1 << arm) & 3 == 3
    arms = 4 if opens_spinner else 2
    numbers, elsewhere, owned = 1 << opened, 0, 0
    for other in range(arms):
        number = opened if other == arm else at.ends[other] if at.arms else closed
        numbers |= 1 << number
        elsewhere |= 0 if other == arm else SUIT[number]
        owned += (SUIT[number] & mine != 0) & (SUIT[number] & unseen == 0)
    new, old = SUIT[opened], SUIT[closed]
    fitting = new | elsewhere
    suits, longest, lone, stranded, answerable = _shape_of(game, mine, unseen, numbers)

    following = seat_after(game, seat)
    stuck, fits, held = _plight(at, following, unseen, fitting)
    replies = unseen & fitting & ~at.lacks[following]
    mean_pips = (at.unplayed_pips - at.pips[seat]) / size(unseen)
    across, before = seat ^ 2, seat - 1 if seat else game.seats - 1
    facing = _onlooker(at, across, unseen, fitting, opened, closed) if game.seats > 3 else _NOBODY
    behind = _onlooker(at, before, unseen, fitting, opened, closed) if game.seats > 2 else _NOBODY
    of_others = facing + behind
    total = tip_total(at, move) if game.spinner else 0
    scoring = _scoring(at, move, total, replies, held) if game.spinner else _NO_SCORING
    boneyard, points = (game.tiles - at.next_draw) / 14, total * (total % 5 == 0)
    of_table = (boneyard, boneyard * stuck, total / 25, points / 15)
    of_hand = (
        PIPS[tile] / 8,
        1.0 * (opened == closed),
        my_pips / 30,
        size(mine) / 5,
        size(mine & fitting) / 3,
        1.0 * (mine & fitting == 0),
        suits / 5,
        longest / 3,
        size(mine & DOUBLES) / 2,
        lone / 2,
        1.0 * stranded,
    )
    of_ends = (
        opened / 4,
        size(mine & new) / 2,
        size(unseen & new) / 3,
        1.0 * (mine & new & DOUBLES != 0),
        1.0 * (unseen & new & DOUBLES != 0),
        size(mine & old) / 2,
        size(unseen & old) / 3,
        1.0 * (mine & old & DOUBLES != 0),
        1.0 * (unseen & old & DOUBLES != 0),
        size(mine & elsewhere) / 2,
        size(unseen & elsewhere) / 4,
        1.0 * (numbers == 1 << opened),
        1.0 * owned,
        1.0 * (unseen & fitting == 0),
        1.0 * ((unseen | mine) & fitting == 0),
    )
    of_opponent = (
        held / 5,
        1.0 * (held == 1),
        2 * stuck,
        fits / 2,
        1.0 * (replies & new == 0),
        1.0 * (at.showed[following] >> opened & 1),
        1.0 * (at.showed[following] >> closed & 1),
        1.0 * (at.showed[seat] >> opened & 1),
        size(replies & answerable) / max(size(replies), 1),
        mean_pips / 6 - 1,
        max(-1.5, min((held * mean_pips - my_pips) / 10, 1.5)),
        8 / (8 + max(game.target - at.scores[seat], 0)),
        8 / (8 + max(game.target - at.scores[following], 0)),
    )
    return of_hand + of_ends + of_opponent + of_others + scoring + of_table


@compiled
def _shape_of(game: np.record, mine: int, unseen: int, open_numbers: int) -> tuple[int, ...]:
    """A hand's suits, its longest suit, its tiles that lead to no other, its doubles that can
    hardly be reached, and the tiles that would open one of its numbers."""
    suits = longest = linked = stranded = answerable = 0
    for number in range(game.numbers):
        suit = SUIT[number]
        length = size(mine & suit)
        is_shut = open_numbers >> number & 1 == 0
        suits += length > 0
        longest = max(longest, length)
        linked |= suit * (length > 1)
        stranded += is_shut & (mine & suit & DOUBLES != 0) & (size((mine | unseen) & suit) < 3)
        answerable |= suit * (is_shut & (length > 0))
    return suits, longest, size(mine & ~linked), stranded, answerable


@compiled
def _plight(at: np.record, seat: int, unseen: int, fitting: int) -> tuple[float, float, int]:
    """Another seat's chance of having no move, the fits that it can expect, and its tiles."""
    possible = unseen & ~at.lacks[seat]
    pool, fits, held = size(possible), size(possible & fitting), size(at.held[seat])
    return 1.0 * _CHANCE_OF_NO_FIT[pool, fits, held], held * fits / pool, held


@compiled
def _onlooker(
    at: np.record, seat: int, unseen: int, fitting: int, opened: int, closed: int
) -> tuple[float, ...]:
    stuck, fits, held = _plight(at, seat, unseen, fitting)
    return (
        held / 5,
        2 * stuck,
        fits / 2,
        1.0 * (unseen & SUIT[opened] & ~at.lacks[seat] == 0),
        1.0 * (at.showed[seat] >> opened & 1),
        1.0 * (at.showed[seat] >> closed & 1),
    )


@compiled
def _scoring(at: np.record, move: int, total: int, replies: int, held: int) -> tuple[float, ...]:
    """How well the next seat, and then this one, could score on the tips that the move leaves."""
    opened, played = outer_half(at, move), move & END_MASK
    covered, mine = at.covered | 1 << played, at.held[at.seat] ^ 1 << (move >> END_BITS)
    scorers = their_best = their_sum = my_best = my_sum = 0
    for arm in range(4 if covered & 3 == 3 else 2):
        number = opened if arm == played else at.ends[arm]
        rest = total - (tip_of(move >> END_BITS, opened) if arm == played else at.tips[arm])
        rest -= at.spinner_pips if covered & 3 != 3 and (covered | 1 << arm) & 3 == 3 else 0
        least = -rest % 5
        for step in range(3):
            tiles, points = _TIPPING[number, least + 5 * step] & ~scorers, rest + least + 5 * step
            scorers |= tiles
            their_sum += size(tiles & replies) * points
            my_sum += size(tiles & mine) * points
            their_best = max(their_best, points * (tiles & replies != 0))
            my_best = max(my_best, points * (tiles & mine != 0))
    share = 1 / size(at.unplayed & ~at.held[at.seat]) / 15
    theirs = size(scorers & replies) / 2, their_best / 15, their_sum / 30, their_sum * held * share
    ours = size(scorers & mine) / 2, my_best / 15, my_sum / 30, my_sum * size(mine) * share
    return theirs + ours
