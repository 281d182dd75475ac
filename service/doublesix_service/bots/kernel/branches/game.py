"""A game's parts as the record that `position` plays by."""

import numpy as np

from doublesix_service.rules.layouts.trains import Trains
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.scoring.own_pips import OwnPips


def describe(game: np.record, ruleset: Ruleset, hand: int, stake: int) -> None:
    parts, centre = ruleset.parts, ruleset.parts.deal.centre_of(hand)
    [own_pips] = parts.at_end
    assert centre and isinstance(own_pips, OwnPips)
    game.centre, game.double_blank = centre.high, own_pips.double_blank
    game.trains = isinstance(parts.layout, Trains)
