"""The games that the compiled kernel plays. Every other game gets the general search.

The kernel has its own copy of the rules. Parts are compared by their exact class, since a
subclass may play otherwise. It plays one hand from its opening on, so any `lead` or `opening` will
do.
"""

from functools import lru_cache

from doublesix_service.bots.kernel.records import is_trained
from doublesix_service.rules.layouts.feet import Feet
from doublesix_service.rules.layouts.fit import EQUAL_NUMBERS
from doublesix_service.rules.layouts.line import Line
from doublesix_service.rules.layouts.spinner import Spinner
from doublesix_service.rules.layouts.trains import Trains
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.scoring.finish import AfterHands, ToRoundWins, ToTarget
from doublesix_service.rules.scoring.multiples import Multiples
from doublesix_service.rules.scoring.own_pips import OwnPips
from doublesix_service.rules.scoring.pips import Pips
from doublesix_service.rules.scoring.prizes import GoingOut, HandPrizes, PassPrizes
from doublesix_service.rules.scoring.rounds import KeysAndBlocks, RoundWins
from doublesix_service.rules.scoring.winner import (
    BlockerOrNext,
    FewestPoints,
    LighterSide,
    LightestPlayer,
    Tie,
)
from doublesix_service.rules.tiles import DOUBLE_NINE, double
from doublesix_service.rules.turn import DrawOne, DrawUntilAble, TrainTurn, Turn


@lru_cache(maxsize=1024)
def kernel_plays(ruleset: Ruleset) -> bool:
    """Asked of a table's rules and not of a game's name, since an option can choose any part."""
    is_known = _is_a_line(ruleset) or _has_branches(ruleset)
    return is_known and ruleset.parts.fit == EQUAL_NUMBERS and is_trained(ruleset.name)


def _is_a_line(ruleset: Ruleset) -> bool:
    parts = ruleset.parts
    is_fives = type(parts.layout) is Spinner
    scores = {type(score) for score in parts.at_end}
    roundings = [score.nearest for score in parts.at_end if isinstance(score, Pips)]
    has_four_who_pass = ruleset.seats == 4 and not parts.turn.has_boneyard
    return (
        type(parts.layout) in (Line, Spinner)
        and type(parts.turn) in (Turn, DrawUntilAble)
        and type(parts.winner) in (LighterSide, LightestPlayer, BlockerOrNext)
        and type(parts.finish) in (ToTarget, ToRoundWins)
        and scores <= {Pips, RoundWins, KeysAndBlocks, GoingOut, HandPrizes}
        and not (is_fives and GoingOut in scores)
        and roundings in ([], [5 if is_fives else 1])
        and parts.in_play == (Multiples(5) if is_fives else None)
        and (parts.prizes is None or (type(parts.prizes) is PassPrizes and has_four_who_pass))
        and ruleset.seats <= 4
        and set(ruleset.tiles) <= set(DOUBLE_NINE)
        and not parts.deal.has_centre
    )


def _has_branches(ruleset: Ruleset) -> bool:
    parts = ruleset.parts
    return (
        (type(parts.layout), type(parts.turn), ruleset.tiles)
        in ((Trains, TrainTurn, double(12)), (Feet, DrawOne, DOUBLE_NINE))
        and [type(score) for score in parts.at_end] == [OwnPips]
        and (type(parts.winner), parts.winner.tie) == (FewestPoints, Tie.SHARED)
        and type(parts.finish) is AfterHands
        and len(parts.sides) == ruleset.seats
        and parts.in_play is None
        and parts.prizes is None
        and parts.deal.has_centre
    )
