from collections.abc import Callable
from random import Random

from service.rules.ruleset import LegalMove, plain_choice
from service.rules.sight import Sight

Bot = Callable[[Sight, Random], LegalMove]


def at_random(sight: Sight, random: Random) -> LegalMove:
    return random.choice(sight.legal_moves)


def greedy(sight: Sight, random: Random) -> LegalMove:
    return plain_choice(sight.legal_moves)


LEVELS: dict[int, Bot] = {1: at_random, 2: greedy}
