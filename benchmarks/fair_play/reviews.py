"""`python -m benchmarks.fair_play.reviews [--hands N]`: losses by level, calibration and time."""

import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

import click

from benchmarks.fair_play import styles
from doublesix_service.bots import all_levels
from doublesix_service.bots.findings import VERDICTS, Judgement
from doublesix_service.bots.prospects import prospects
from doublesix_service.rules.events import HandEnd
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.table.sight import sight_in

LEVELS = (1, 2, 6, 10)
# The choices of one hand share its outcome, so a few from each of many hands tell more.
WHOLE_HANDS, SAMPLED = 2, 0.2


class Judged(NamedTuple):
    chance: float
    loss: float
    won: bool
    seconds: float


def judged(game: str, level: int, hands: int, seed: int) -> list[list[Judged]]:
    """Each hand's choices, with this level in every seat. After a few hands, only a sample."""
    ruleset, random = RULESETS[game](), Random(0)
    found: list[list[Judged]] = []
    seats = [styles.level(level)] * ruleset.seats
    for choices, ended in islice(styles.hands(ruleset, seats, f"{game} {level} {seed}"), hands):
        hand = []
        for match, played in choices:
            if len(found) >= WHOLE_HANDS and random.random() > SAMPLED:
                continue
            began = time.process_time()
            judgement = Judgement.of(prospects(sight_in(match, played.seat)), played)
            has_reached = ended.scores[played.seat] == max(ended.scores)
            won = has_reached if ended.reason is HandEnd.TARGET else played.seat in ended.winners
            seconds = time.process_time() - began
            hand.append(Judged(judgement.chosen.hand, judgement.loss, won, seconds))
        found.append(hand)
    return found


def mistakes(choices: list[Judged]) -> str:
    return f"{fmean(choice.loss >= VERDICTS['mistake'] for choice in choices):.1%}"


@click.command()
@click.option("--hands", type=click.IntRange(1), default=20, help="In each game, for each level.")
@click.option("--best", type=click.IntRange(1), default=200, help="The same, for level 10.")
@click.option("--seed", default=1)
def main(hands: int, best: int, seed: int) -> None:
    all_levels.load()
    with ProcessPoolExecutor() as pool:
        runs = {
            (level, game): pool.submit(judged, game, level, best if level == 10 else hands, seed)
            for level in LEVELS
            for game in RULESETS
        }
    for level in LEVELS:
        by_game = {g: [c for hand in runs[level, g].result() for c in hand] for g in RULESETS}
        every = [choice for choices in by_game.values() for choice in choices]
        loss = fmean(choice.loss for choice in every)
        print(
            f"Level {level}: {len(every)} choices, mean loss {loss:.4f}, {mistakes(every)} mistakes"
        )
    print(", ".join(f"{game} {mistakes(choices)}" for game, choices in by_game.items()))
    tenths = defaultdict(list)
    for choice in every:
        tenths[min(int(10 * choice.chance), 9)].append(choice)
    for _, some in sorted(tenths.items()):
        said, won = fmean(c.chance for c in some), fmean(c.won for c in some)
        print(f"Level 10 was given {said:.1%} and won {won:.1%}, in {len(some)} choices")
    reviews = [hand for run in runs.values() for hand in run.result()[:WHOLE_HANDS] if hand]
    seconds = [sum(choice.seconds for choice in hand) for hand in reviews]
    slowest = 1000 * max(choice.seconds for hand in reviews for choice in hand)
    print(f"CPU a hand: mean {fmean(seconds):.2f} s, most {max(seconds):.2f} s")
    print(f"The slowest choice: {slowest:.0f} ms")


if __name__ == "__main__":
    main()
