"""Every level. Importing this imports numba, so only processes in which bots think do."""

from dataclasses import dataclass
from math import ceil
from random import Random

from doublesix_service.bots import general_search
from doublesix_service.bots.kernel.records import (
    family_of,
    game_of,
    known_from,
    move_of,
    network_for,
    outlook_from,
)
from doublesix_service.bots.kernel.search import best_move
from doublesix_service.bots.kernel_games import kernel_plays
from doublesix_service.bots.levels import PLAIN_LEVELS, Bot, greedy, warm_up
from doublesix_service.bots.surveys import survey_of
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import Sight


@dataclass(frozen=True, slots=True)
class Searcher:
    """In a game that the kernel plays, it weighs `deals` guesses and plays `playouts` hands
    out, or else trusts the network. In any other, the general search imagines `turns` turns.

    `lapses` is the share of its turns on which it does not think, and plays as level 2.
    """

    deals: int = 0
    playouts: int = 0
    turns: int = 300
    lapses: float = 0

    def __call__(self, sight: Sight, random: Random) -> LegalMove:
        seat, ruleset = sight.seat, sight.ruleset
        if seat is None or len(sight.legal_moves) == 1 or random.random() < self.lapses:
            return greedy(sight, random)
        if not kernel_plays(ruleset):
            return general_search.best_move(sight, self.turns, random)
        family = family_of(ruleset)
        share = min(family.tiles_in_budget / sum(sight.counts), 1)
        chosen = best_move(
            game_of(ruleset, sight.hand_number, sight.stake),
            network_for(ruleset.name),
            outlook_from(sight, seat),
            known_from(sight, seat),
            ceil(self.deals * family.deals * share),
            ceil(self.playouts * family.playouts * share),
            family.breadth,
            family.wary,
            random.getrandbits(32),
        )
        return next(move for move in sight.legal_moves if move_of(ruleset, *move[:2]) == chosen)


LEVELS: dict[int, Bot] = PLAIN_LEVELS | {
    3: Searcher(lapses=0.8),
    4: Searcher(lapses=0.6),
    5: Searcher(lapses=0.42),
    6: Searcher(lapses=0.25),
    7: Searcher(deals=60, playouts=100, turns=600, lapses=0.2),
    8: Searcher(deals=120, playouts=240, turns=1000, lapses=0.12),
    9: Searcher(deals=250, playouts=600, turns=1500, lapses=0.05),
    10: Searcher(deals=600, playouts=1500, turns=2400),
}


def load() -> None:
    """Compile the kernel, or read it from disk, so that no turn has to wait for that."""
    for game in RULESETS.values():
        warm_up(Searcher(), game())
        if kernel_plays(game()):
            warm_up(lambda sight, _: survey_of(sight, 1, 1), game())


if __name__ == "__main__":
    load()
