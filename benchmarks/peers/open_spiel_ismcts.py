"""OpenSpiel's ISMCTS on its own block dominoes, with the resampler that the game lacks."""

from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.games import block_dominoes

from doublesix_service.bots.guesses import places_of
from doublesix_service.rules.layouts.layout import End, Layout
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import Sight
from doublesix_service.rules.tiles import DOUBLE_SIX, Tile

# By tiles in both hands: about the most that fit in a second.
SIMULATIONS = {14: 650, 13: 700, 12: 750, 11: 800, 10: 900, 9: 1000}
MOST_SIMULATIONS = 1100
# Its returns are pips, which swing by about this much.
EXPLORATION = 20.0

_GAME = pyspiel.load_game("python_block_dominoes")


def information_set_mcts(sight: Sight, random: Random) -> LegalMove:
    dice = np.random.RandomState(random.getrandbits(32))
    simulations = SIMULATIONS.get(sum(sight.counts), MOST_SIMULATIONS)
    evaluator = mcts.RandomRolloutEvaluator(1, dice)
    bot = ismcts.ISMCTSBot(_GAME, evaluator, EXPLORATION, simulations, random_state=dice)
    resampler = _Resampler(sight, random)
    bot.set_resampler(resampler)
    state = resampler()
    chosen = state.action_to_string(bot.step(state))
    player = state.current_player()
    return next(
        m for m in sight.legal_moves if _named(player, sight.layout, m.tile, m.end) == chosen
    )


class _Resampler:
    """Evenly among the hands that the passes and a forced opening allow the opponent."""

    def __init__(self, sight: Sight, random: Random) -> None:
        self._random, self._own = random, [_theirs(tile) for tile in sight.tiles]
        opener = sight.actions[0].seat if sight.actions else sight.seat
        self._player, layout = int(sight.seat != opener), sight.ruleset.parts.layout
        self._history, played = [], set()
        for seat, _, tile, end in sight.actions:
            if tile is not None:
                edge = None if end is None else float(layout.ends(0)[end])
                self._history.append(
                    block_dominoes.Action(int(seat != opener), _theirs(tile), edge)
                )
                layout = layout.with_tile(0, tile, end)
                played.add(tile)
        self._edges = sorted(map(float, layout.ends(0).values()))
        place = next(place for place in places_of(sight) if place.seat not in (None, sight.seat))
        allowed = (tile for bit, tile in enumerate(DOUBLE_SIX) if place.candidates >> bit & 1)
        self._allowed = [_theirs(tile) for tile in allowed if tile not in played]
        self._count = sum(sight.counts) - len(sight.tiles)

    def __call__(self, *unused: object) -> Any:
        state = _GAME.new_initial_state()
        hands = [sorted(self._own), sorted(self._random.sample(self._allowed, self._count))]
        state.hands = hands[::-1] if self._player else hands
        state.deck, state.open_edges = [], list(self._edges)
        state.actions_history, state._next_player = list(self._history), self._player
        return state


def _theirs(tile: Tile) -> tuple[float, float]:
    return float(tile.low), float(tile.high)


def _named(player: int, layout: Layout, tile: Tile, end: End | None) -> str:
    edge = None if end is None else float(layout.ends(0)[end])
    return str(block_dominoes.Action(player, _theirs(tile), edge))
