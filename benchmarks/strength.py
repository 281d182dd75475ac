"""The bots' strength: `python -m benchmarks.strength [--matches N] [PAIRING...]`."""

import os
import pkgutil
from collections.abc import Iterable
from random import Random

import click

from benchmarks.plain_search import plain_search
from doublesix_service.arena.contestants import Native, of_level
from doublesix_service.arena.series import Series
from doublesix_service.arena.tally import Tally, interval
from doublesix_service.bots import general_search
from doublesix_service.bots.all_levels import LEVELS, Searcher
from doublesix_service.bots.levels import Bot
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import Sight

SEED = 1225
LADDER = [f"{level}:{level - 2}" for level in range(10, 2, -1)]
PEERS = {
    "dominoes": ("benchmarks.peers.dominoes_package:probabilistic_alphabeta", "partner_block"),
    "openspiel": ("benchmarks.peers.open_spiel_ismcts:information_set_mcts", "block"),
}


def general(sight: Sight, random: Random) -> LegalMove:
    """Level 10 as it plays a game that has no network."""
    level = LEVELS[10]
    assert isinstance(level, Searcher)
    return general_search.best_move(sight, level.turns, random)


def contestant(name: str) -> Native:
    if name.isdigit():
        return of_level(int(name))
    ours: dict[str, Bot] = {"plain": plain_search, "general": general}
    return Native(name, None, ours.get(name) or pkgutil.resolve_name(PEERS[name][0]))


def games_for(names: list[str]) -> Iterable[str]:
    if "plain" in names:
        return [name for name, game in RULESETS.items() if len(game().sides) == 2]
    return [PEERS[name][1] for name in names if name in PEERS] or RULESETS


def cell(series: Series, matches: int, processes: int) -> str:
    totals = Tally(), Tally()
    with series.running(series.mirrored(matches), processes) as results:
        for played in results:
            for total, tally in zip(totals, played.tallies, strict=True):
                total.add(tally)
    first, second = totals
    times = [total.summary()["ms_per_move"] for total in totals]
    return (
        f"matches {share(first.wins, first.matches)} to {second.wins / second.matches:.1%}, "
        f"hands {share(first.hands_won, first.hands)}, ms a move {times[0]} and {times[1]}"
    )


def share(wins: float, trials: int) -> str:
    low, high = interval(wins, trials)
    return f"{wins / trials:.1%} ({low:.1%} to {high:.1%}) of {trials}"


@click.command()
@click.argument("pairings", nargs=-1)
@click.option("--matches", default=1000, show_default=True)
@click.option("--seed", default=SEED, show_default=True)
@click.option("--ruleset", "only", multiple=True, type=click.Choice(list(RULESETS)))
@click.option("--processes", default=os.cpu_count())
def main(
    pairings: tuple[str, ...], matches: int, seed: int, only: tuple[str, ...], processes: int
) -> None:
    """A pairing is FIRST:SECOND, each a level, `plain`, `general`, `dominoes` or `openspiel`."""
    for pairing in pairings or ("10:2", "10:plain", *LADDER):
        first, second = names = pairing.split(":")
        for name in only or games_for(names):
            series = Series(RULESETS[name](), (contestant(first), contestant(second)), seed)
            print(f"{pairing} {name}: {cell(series, matches, processes)}", flush=True)


if __name__ == "__main__":
    main()
