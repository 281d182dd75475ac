from collections.abc import Callable
from random import Random

from service.rules.deal import Deal
from service.rules.events import HandStarted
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
    """Have it open a hand, so that it loads what it needs before anyone waits for it."""
    match = Match.begun(ruleset, HandStarted(1, 0, Deal(ruleset.tiles, "")))
    moves = match.legal_moves(0)
    bot(sight_in(match, 0)._replace(forced_opening=False, asked=0, legal_moves=moves), Random(0))
