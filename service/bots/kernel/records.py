"""A rule set, and what one seat sees, as the kernel's records."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import numpy as np

from service.bots.guesses import one_deal, places_of
from service.bots.kernel.bits import move_of
from service.bots.kernel.guesses import KNOWN
from service.bots.kernel.network import NETWORK
from service.bots.kernel.outlook import OUTLOOK
from service.bots.kernel.position import GAME
from service.bots.round_wins import chances_by_winners
from service.rules.games.all_fives import AllFives
from service.rules.games.block import Block, BlockedScore
from service.rules.games.cutthroat import Cutthroat
from service.rules.games.draw import Draw
from service.rules.games.partner_block import PartnerBlock
from service.rules.ruleset import Ruleset
from service.rules.table.sight import Sight

# The games that `position` plays. A subclass of one has rules of its own, and is not among them.
COMPILED = (Draw, Block, AllFives, PartnerBlock, Cutthroat)

# How likely a seat is, before it has moved, to be skilled, greedy or careless.
OPPONENT, PARTNER = (0.55, 0.37, 0.08), (0.85, 0.1, 0.05)
# A bot that expects to be the better player takes fewer gambles.
EDGE = 0.12

# From self-play: about what a side scores at a time, and what it gains by opening with any tile.
_HAND_AND_LEAD_POINTS = {
    "draw": (22, 5),
    "block": (15, 9),
    "all_fives": (10, 0),
    "partner_block": (22, 8),
}


def blank(kind: np.dtype[np.void]) -> np.record:
    record: np.record = np.zeros(1, kind).view(np.recarray)[0]
    return record


@cache
def is_trained(game: type[Ruleset]) -> bool:
    """Whether the kernel knows this game's rules, and has a network for it."""
    return game in COMPILED and _network_file(game.name).is_file()


def _network_file(name: str) -> Traversable:
    return files("service.bots") / "networks" / f"{name}.json"


@lru_cache
def game_of(ruleset: Ruleset) -> np.record:
    assert isinstance(ruleset, Block | Cutthroat)
    game = blank(GAME)
    game.seats, game.target, game.alone = ruleset.seats, ruleset.target, len(ruleset.sides) > 2
    game.boneyard, game.spinner = ruleset.parts.turn.has_boneyard, isinstance(ruleset, AllFives)
    game.difference = (
        isinstance(ruleset, Block) and ruleset.blocked_score is BlockedScore.DIFFERENCE
    )
    game.win_mid_hand = isinstance(ruleset, AllFives) and ruleset.win_mid_hand
    return game


def outlook_of(ruleset: Ruleset) -> np.record:
    outlook = blank(OUTLOOK)
    outlook.hand_points, outlook.lead_points = _HAND_AND_LEAD_POINTS.get(ruleset.name, (1, 0))
    return outlook


@cache
def network_for(name: str) -> np.record:
    network = blank(NETWORK)
    network.rows = json.loads(_network_file(name).read_bytes())
    return network


def outlook_from(sight: Sight, seat: int) -> np.record:
    outlook = outlook_of(sight.ruleset)
    outlook.edge = EDGE
    if isinstance(sight.ruleset, Cutthroat):
        outlook.by_winners = chances_by_winners(sight.ruleset, sight.scores, sight.stake, seat)
    return outlook


def known_from(sight: Sight, seat: int) -> np.record:
    known, places, ruleset = blank(KNOWN), places_of(sight), sight.ruleset
    moves, scores, layout = [], list(sight.scores), ruleset.parts.layout
    for mover, _, tile, end in sight.actions:
        if tile is not None:
            moves.append(move_of(tile, end))
            scores[mover] -= ruleset.points_for(layout, mover, tile, end)
            layout = layout.with_tile(mover, tile, end)
    hidden = [number for number, place in enumerate(places) if place.seat != seat]
    own_side = ruleset.side_of(seat)
    start = known["start"]
    start["deal"] = one_deal(places)
    start["seat"] = sight.actions[0].seat if sight.actions else seat
    start["scores"][: ruleset.seats] = scores
    known.candidates = [place.candidates for place in places]
    known.hidden[: len(hidden)], known.hidden_count = hidden, len(hidden)
    known.moves[: len(moves)], known.move_count = moves, len(moves)
    known.seat, known.forced_moves = seat, sight.forced_opening
    known.priors = [PARTNER if other in own_side else OPPONENT for other in range(4)]
    return known
