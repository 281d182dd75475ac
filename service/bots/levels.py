from collections.abc import Callable
from random import Random

from service.rules.ruleset import LegalMove
from service.rules.sight import Sight

Bot = Callable[[Sight, Random], LegalMove]


def at_random(sight: Sight, random: Random) -> LegalMove:
    return random.choice(sight.legal_moves)


def greedy(sight: Sight, random: Random) -> LegalMove:
    # Of equals, max keeps the first, and a tile's moves are listed left, right, top, bottom.
    return max(sight.legal_moves, key=lambda move: (move.points, move.tile.pips, move.tile.high))


LEVELS: dict[int, Bot] = {1: at_random, 2: greedy}
