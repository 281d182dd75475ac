"""`python -m benchmarks.fair_play.collusion [--hands N] [STYLE...]`: who is flagged, by style."""

from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from random import Random
from statistics import fmean

import click

from benchmarks.fair_play import styles
from service.bots import ladder
from service.bots.collusion import clue_in, weighed
from service.bots.findings import Suspicion
from service.rules.games.catalogue import RULESETS
from service.rules.ruleset import PARTNERS

SIZES, PAIRS = (50, 100, 200), 50
GAMES = [name for name, game in RULESETS.items() if game().sides == PARTNERS]
STYLES = {
    "level_2": styles.level(2),
    "level_10": styles.level(10),
    "convention": styles.by_convention,
    "signals": styles.by_signals,
    "feeding": styles.feeding,
    "sparing": styles.sparing,
    "searching": styles.searching,
    "feeding_half": styles.half_the_time(styles.feeding, styles.by_convention),
    "searching_half": styles.half_the_time(styles.searching, styles.level(8)),
}


def suspicions(style: str, game: str, hands: int, seed: int) -> dict[int, list[Suspicion]]:
    """By size, of pairs whose hands are drawn from one pool. Their opponents are level 6."""
    seats, name = [STYLES[style], styles.level(6)] * 2, f"{style} {game} {seed}"
    pool = [
        [clue_in(choice) for choice in hand.choices if choice.played.seat in PARTNERS[0]]
        for hand in islice(styles.hands(RULESETS[game](), seats, name), hands)
    ]
    random = Random(name)
    return {size: [weighed(random.sample(pool, size)) for _ in range(PAIRS)] for size in SIZES}


@click.command()
@click.argument("chosen", nargs=-1, type=click.Choice(list(STYLES)))
@click.option("--hands", type=click.IntRange(max(SIZES)), default=400, help="In each game.")
@click.option("--game", "games", multiple=True, type=click.Choice(GAMES), default=GAMES)
@click.option("--seed", default=1)
def main(chosen: tuple[str, ...], hands: int, games: tuple[str, ...], seed: int) -> None:
    ladder.load()
    with ProcessPoolExecutor() as pool:
        runs = {
            (style, game): pool.submit(suspicions, style, game, hands, seed)
            for style, game in product(chosen or STYLES, games)
        }
        for style in chosen or STYLES:
            by_game = {game: runs[style, game].result() for game in games}
            for size in SIZES:
                found = [pair for each in by_game.values() for pair in each[size]]
                flagged, score = fmean(p.is_flagged for p in found), fmean(p.score for p in found)
                print(f"{style:15} {size:3} hands: {flagged:6.1%} flagged, mean score {score:.2f}")
            scores = (f"{game} {fmean(p.score for p in by_game[game][100]):.1f}" for game in games)
            print("  at 100:", ", ".join(scores), flush=True)


if __name__ == "__main__":
    main()
