"""A game's parts as the record that `position` plays by."""

import numpy as np

from doublesix_service.bots.kernel.line import scoring
from doublesix_service.rules.events import AwardKind
from doublesix_service.rules.layouts.spinner import Spinner
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.scoring.finish import ToRoundWins, ToTarget
from doublesix_service.rules.scoring.pips import HandScore, Pips
from doublesix_service.rules.scoring.prizes import GoingOut, HandPrizes
from doublesix_service.rules.scoring.rounds import RoundWins
from doublesix_service.rules.scoring.winner import (
    BlockerOrNext,
    LighterSide,
    LightestPlayer,
    Tie,
    Winner,
)

_BLOCK_WINNERS: dict[type[Winner], int] = {
    LighterSide: scoring.LIGHTER_SIDE,
    LightestPlayer: scoring.LIGHTEST_PLAYER,
    BlockerOrNext: scoring.BLOCKER_OR_NEXT,
}
_TIES = {Tie.VOID: scoring.VOID, Tie.OPENER: scoring.OPENER, Tie.SHARED: scoring.SHARED}
_OWN_PIPS = {HandScore.OPPONENTS: 0, HandScore.EVERYONE: 1, HandScore.DIFFERENCE: -1}
_WAYS_OUT = {
    AwardKind.CAPICUA: "both_ends",
    AwardKind.LA_E_LO: "both_ends",
    AwardKind.CARROCA: "double",
    AwardKind.CRUZADA: "double_on_both_ends",
    AwardKind.CHUCHAZO: "double_blank",
}


def describe(game: np.record, ruleset: Ruleset, hand: int, stake: int) -> None:
    parts, finish = ruleset.parts, ruleset.parts.finish
    assert isinstance(finish, ToTarget | ToRoundWins)
    game.numbers, game.target = ruleset.tiles[-1].high + 1, finish.target
    game.boneyard, game.spinner = parts.turn.has_boneyard, isinstance(parts.layout, Spinner)
    game.win_mid_hand = isinstance(finish, ToTarget) and finish.mid_hand
    game.needs_love = isinstance(finish, ToRoundWins) and finish.needs_love
    game.block_winner, game.tie = _BLOCK_WINNERS[type(parts.winner)], _TIES[parts.winner.tie]
    if parts.prizes:
        game.opening_pass, game.all_pass = parts.prizes.opening_pass, parts.prizes.all_pass
    for score in parts.at_end:
        match score:
            case Pips(after_domino, after_block):
                game.counts_pips = True
                game.own_after_domino = _OWN_PIPS[after_domino]
                game.own_after_block = _OWN_PIPS[after_block]
            case RoundWins():
                game.stake += stake
            case HandPrizes(amounts):
                game.stake += sum(amounts[hand - 1 : hand])
            case GoingOut(worth):
                for kind, points in worth.items():
                    game[_WAYS_OUT[kind]] = points
