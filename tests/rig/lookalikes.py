"""Positions from random matches, and others that look the same from one seat."""

from dataclasses import replace
from random import Random

import numpy as np

from doublesix_service.bots.guesses import places_of
from doublesix_service.bots.kernel.guesses import shuffle
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.records import known_from
from doublesix_service.rules.deal import Deal
from doublesix_service.rules.events import By, HandStarted, TilePlayed
from doublesix_service.rules.play import referee
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.table.state import fold
from doublesix_service.rules.tiles import EVERY_TILE
from tests.rig.engine import Game


def choices_in(ruleset, options, matches):
    for seed in range(matches):
        match, random = Game(ruleset, options, seed=bytes([seed] * 32)), Random(seed)
        while (seat := match.table.asked) is not None:
            yield match, sight_of(match.table, seat)
            match.play_at_random(random)


@compiled
def _guess(known):
    np.random.seed(0)
    shuffle(known, known.start.deal, 20)


def dealt_otherwise(match, sight):
    _guess(known := known_from(sight, sight.seat))
    count = len(places_of(sight))
    return dealt_as(match, tuple(EVERY_TILE[tile] for tile in known["start"]["deal"][:count]))


def dealt_as(match, tiles):
    """The table if this hand had had this deal, and the rules had refereed the same plays."""
    deal = Deal(tiles, "")
    start = max(n for n, event in enumerate(match.events) if isinstance(event, HandStarted))
    started = match.events[start]
    table = fold([*match.events[:start], replace(started, deal=deal)])
    for event in match.events[start:]:
        if isinstance(event, TilePlayed):
            if event.by is By.RULES:
                assert table.ruleset.forced_opening(deal.tiles) == (event.seat, event.tile)
            assert (event.tile, event.end, event.points) in table.match.legal_moves(event.seat)
            table = fold(referee.follow(table.match, [event], None).events, table)
    return table
