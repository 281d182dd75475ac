from collections.abc import Callable
from dataclasses import replace
from random import Random

from service.rules.layouts.layout import Layout
from service.rules.ruleset import LegalMove, Ruleset, plain_choice
from service.rules.table.sight import Sight

Bot = Callable[[Sight, Random], LegalMove]


def at_random(sight: Sight, random: Random) -> LegalMove:
    return random.choice(sight.legal_moves)


def greedy(sight: Sight, random: Random) -> LegalMove:
    return plain_choice(sight.legal_moves)


PLAIN_LEVELS: dict[int, Bot] = {1: at_random, 2: greedy}


def warm_up(bot: Bot, ruleset: Ruleset) -> None:
    """Have it open a hand, so that it loads what it needs before anyone waits for it."""
    layout, tiles = Layout(ruleset.has_spinner), ruleset.tiles[: ruleset.hand_size]
    counts, zeros = (len(tiles),) * ruleset.seats, (0,) * ruleset.seats
    moves = ruleset.legal_moves(tiles, layout)
    sight = Sight(ruleset, 0, layout, counts, zeros, zeros, forced_opening=False)
    bot(replace(sight, asked=0, tiles=tiles, legal_moves=moves), Random(0))
