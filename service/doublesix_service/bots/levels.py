from collections.abc import Callable
from itertools import count
from random import Random

from doublesix_service.rules.deal import Deal, fair_deal
from doublesix_service.rules.play import referee
from doublesix_service.rules.ruleset import LegalMove, Ruleset, plain_choice
from doublesix_service.rules.table.sight import Sight, sight_in

Bot = Callable[[Sight, Random], LegalMove]


def at_random(sight: Sight, random: Random) -> LegalMove:
    return random.choice(sight.legal_moves)


def greedy(sight: Sight, random: Random) -> LegalMove:
    return plain_choice(sight.legal_moves)


PLAIN_LEVELS: dict[int, Bot] = {1: at_random, 2: greedy}


def warm_up(bot: Callable[[Sight, Random], object], ruleset: Ruleset) -> None:
    """Give it a choice to make, so that it loads what it needs before anyone waits for it."""
    for seed in count():
        deal = Deal(fair_deal(str(seed), "", ruleset), "")
        match = referee.begin(ruleset, lambda hand: deal).match  # noqa: B023
        if len((sight := sight_in(match, match.hand.seat)).legal_moves) > 1:
            bot(sight, Random(0))
            return
