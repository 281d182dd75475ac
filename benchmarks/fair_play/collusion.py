"""`python -m benchmarks.fair_play.collusion [--hands N] [STYLE...]`: who is flagged, by style."""

from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from random import Random
from statistics import fmean

import click

from benchmarks.fair_play import styles
from doublesix_service.bots import all_levels
from doublesix_service.bots.collusion import clue_in, suspicion
from doublesix_service.bots.findings import Suspicion
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.ruleset import PARTNERS

SIZES, PAIRS = (50, 100, 200), 50
GAMES = [name for name, game in RULESETS.items() if game().sides == PARTNERS]
HONEST = {
    "level_10": styles.level(10),
    "level_2": styles.level(2),
    "convention": styles.by_convention,
    "signals": styles.by_signals,
    "variety": styles.for_variety,
}
STYLES = HONEST | {
    "feeding": styles.feeding,
    "searching": styles.searching,
    "sparing": styles.sparing,
    "starving": styles.starving,
    "feeding_half": styles.half_the_time(styles.feeding, styles.by_convention),
    "searching_half": styles.half_the_time(styles.searching, styles.level(8)),
    "starving_half": styles.half_the_time(styles.starving, styles.for_variety),
}


def suspicions(style: str, game: str, hands: int, seed: int) -> dict[int, list[Suspicion]]:
    """By size, of pairs whose hands are drawn from one pool. Their opponents are level 6."""
    seats, name = [STYLES[style], styles.level(6)] * 2, f"{style} {game} {seed}"
    pool = [
        [clue_in(choice) for choice in hand.choices if choice.played.seat in PARTNERS[0]]
        for hand in islice(styles.hands(RULESETS[game](), seats, name), hands)
    ]
    random = Random(name)
    sizes = [size for size in SIZES if 2 * size <= hands]
    return {size: [suspicion(random.sample(pool, size)) for _ in range(PAIRS)] for size in sizes}


@click.command()
@click.argument("chosen", nargs=-1, type=click.Choice(list(STYLES)))
@click.option(
    "--hands", type=click.IntRange(max(SIZES)), default=200, help="In each game. Twice if honest."
)
@click.option("--game", "games", multiple=True, type=click.Choice(GAMES), default=GAMES)
@click.option("--seed", default=3)
def main(chosen: tuple[str, ...], hands: int, games: tuple[str, ...], seed: int) -> None:
    all_levels.load()
    with ProcessPoolExecutor() as pool:
        runs = {
            (style, game): pool.submit(
                suspicions, style, game, hands * (1 + (style in HONEST)), seed
            )
            for style, game in product(chosen or STYLES, games)
        }
        for style in chosen or STYLES:
            by_game = {game: runs[style, game].result() for game in games}
            for size in by_game[games[0]]:
                found = [pair for each in by_game.values() for pair in each[size]]
                flagged, score = fmean(p.is_flagged for p in found), fmean(p.score for p in found)
                print(f"{style:15} {size:3} hands: {flagged:6.1%} flagged, mean score {score:.2f}")
            scores = (f"{game} {fmean(p.score for p in by_game[game][100]):.1f}" for game in games)
            print("  at 100:", ", ".join(scores), flush=True)


if __name__ == "__main__":
    main()
