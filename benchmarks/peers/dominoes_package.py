"""The PyPI package `dominoes`, which plays `partner_block`."""

import random as shared_dice
from random import Random

import dominoes

from doublesix_service.bots.guesses import one_deal, places_of
from doublesix_service.rules.layouts.line import LEFT, RIGHT
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import Sight
from doublesix_service.rules.tiles import DOUBLE_SIX, Tile

# By tiles in all hands: about the most that fit in a second. With more tiles than these, not even
# two samples do, and its own rules of thumb play.
SAMPLES = {22: 3, 21: 6, 20: 10, 19: 22, 18: 40, 17: 60, 16: 100}
MOST_SAMPLES = 150


def probabilistic_alphabeta(sight: Sight, random: Random) -> LegalMove:
    game, held = _game(sight), sum(sight.counts)
    shared_dice.seed(random.getrandbits(64))
    dominoes.players.bota_gorda(game)
    dominoes.players.double(game)
    if held <= max(SAMPLES):
        samples, order = SAMPLES.get(held, MOST_SAMPLES), dominoes.players.bota_gorda
        dominoes.players.probabilistic_alphabeta(sample_size=samples, player=order)(game)
    domino, on_left = game.valid_moves[0]
    tile, end = Tile(*sorted(domino, reverse=True)), LEFT if on_left else RIGHT
    return next(move for move in sight.legal_moves if move.tile == tile and move.end in (end, None))


def _game(sight: Sight) -> dominoes.Game:
    """It wants every hand, so it gets ones that are made up. It looks only at its own."""
    deal = tuple(DOUBLE_SIX[tile] for tile in one_deal(places_of(sight)))
    hands = [
        dominoes.Hand(dominoes.Domino(*tile) for tile in hand)
        for hand in sight.ruleset.hands_of(deal)
    ]
    opener = sight.actions[0].seat if sight.actions else sight.seat or 0
    openings = tuple((domino, True) for domino in hands[opener])
    game = dominoes.Game(dominoes.Board(), hands, [], opener, openings, opener, None)
    for _, _, tile, end in sight.actions:
        if tile is not None:
            game.make_move(dominoes.Domino(*tile), end != RIGHT)
    assert game.turn == sight.seat
    return game
