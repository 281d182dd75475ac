from collections.abc import Callable
from functools import reduce
from itertools import count
from random import Random

from service.rules.deal import Deal, fair_deal
from service.rules.events import HandStarted
from service.rules.play import referee
from service.rules.play.match import Match
from service.rules.ruleset import LegalMove, Ruleset, plain_choice
from service.rules.table.sight import Sight, sight_in

Bot = Callable[[Sight, Random], LegalMove]


def at_random(sight: Sight, random: Random) -> LegalMove:
    return random.choice(sight.legal_moves)


def greedy(sight: Sight, random: Random) -> LegalMove:
    return plain_choice(sight.legal_moves)


PLAIN_LEVELS: dict[int, Bot] = {1: at_random, 2: greedy}


def warm_up(bot: Bot, ruleset: Ruleset) -> None:
    """Give it a choice to make, so that it loads what it needs before anyone waits for it."""
    for seed in count():
        deal = Deal(fair_deal(str(seed), "", ruleset), "")
        started, *events = referee.begin(ruleset, lambda hand: deal)  # noqa: B023
        assert isinstance(started, HandStarted)
        match = reduce(Match.evolve, events, Match.begun(ruleset, started))
        if len((sight := sight_in(match, match.hand.seat)).legal_moves) > 1:
            bot(sight, Random(0))
            return
