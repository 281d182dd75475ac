"""Train a rule set's network: `python -m training.train RULESET [--start-from RULESET]`."""

import json
from pathlib import Path
from random import Random

import click
import numpy as np
from numpy.typing import NDArray
from rich.progress import track

import doublesix_service.bots
from doublesix_service.bots.kernel.network import HIDDEN, network_of
from doublesix_service.bots.kernel.records import (
    BRANCHES,
    family_of,
    game_of,
    network_for,
    outlook_of,
)
from doublesix_service.rules.games.catalogue import RULESETS, ruleset_for
from doublesix_service.rules.lead import AlwaysForced
from doublesix_service.rules.options import Group
from doublesix_service.rules.ruleset import Ruleset
from training.self_play import practise

Floats = NDArray[np.float32]

BATCH = 4096
LINE_FEATURES, BRANCH_FEATURES = 63, 36
FORCED_SHARE = 0.2
# From nothing, and from another game's network.
RATES, FIRST_ENTROPIES = (0.01, 0.005), (0.05, 0.025)
LAST_ENTROPY = 0.012


def trained(name: str, steps: int, start_from: str | None = None) -> Floats:
    """Policy gradient, by Adam, with a rate that falls to nothing."""
    count = BRANCH_FEATURES if family_of(RULESETS[name]()) is BRANCHES else LINE_FEATURES
    at_random = np.random.default_rng(0).normal(0, 0.15, (count + 2, HIDDEN))
    network = network_of(network_for(start_from).rows if start_from else at_random)
    rate, first_entropy = RATES[bool(start_from)], FIRST_ENTROPIES[bool(start_from)]
    rows: Floats = network.rows
    features, pulls = np.zeros((BATCH, count), np.float32), np.zeros(BATCH, np.float32)
    mean, square, random = np.zeros_like(rows), np.zeros_like(rows), Random(0)
    for step in track(range(1, steps + 1), name):
        left, ruleset, hand = 1 - step / steps, table_for(name, random), random.randint(1, 3)
        entropy = LAST_ENTROPY + (first_entropy - LAST_ENTROPY) * left**2
        game, outlook = game_of(ruleset, hand), outlook_of(ruleset, hand)
        forced = forced_share(ruleset)
        filled = practise(game, outlook, network, features, pulls, entropy, forced, step)
        slope = gradient(rows, features[:filled], pulls[:filled])
        mean += 0.1 * (slope - mean)
        square += max(0.002, 1 / step) * (slope**2 - square)
        rows += rate * left * mean / (np.sqrt(square) + 1e-6)
    return rows


def table_for(name: str, random: Random) -> Ruleset:
    """Half of the tables have any number of players and of tiles that the game allows."""
    options = Group(RULESETS[name]).schema()["properties"]
    varied = [option for option in ("players", "hand_size") if option in options]
    chosen = {it: random.randint(options[it]["minimum"], options[it]["maximum"]) for it in varied}
    return ruleset_for(name, chosen if random.random() < 0.5 else {})


def forced_share(ruleset: Ruleset) -> float:
    if isinstance(ruleset.parts.lead, AlwaysForced):
        return 1.0
    return FORCED_SHARE * ruleset.parts.lead.is_forced(None, ruleset.sides)


def gradient(rows: Floats, features: Floats, pulls: Floats) -> Floats:
    hidden = np.maximum(features @ rows[:-2] + rows[-2], 0)
    back = (hidden > 0) * np.outer(pulls, rows[-1])
    return np.vstack([features.T @ back, back.sum(axis=0), pulls @ hidden])


@click.command()
@click.argument("ruleset", type=click.Choice(list(RULESETS)))
@click.option("--steps", default=10_000, show_default=True)
@click.option("--start-from", type=click.Choice(list(RULESETS)), help="A game much like it.")
@click.option(
    "--into", type=Path, default=Path(doublesix_service.bots.__file__).with_name("networks")
)
def main(ruleset: str, steps: int, start_from: str | None, into: Path) -> None:
    rows = trained(ruleset, steps, start_from).astype(float).round(3).tolist()
    lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    (into / f"{ruleset}.json").write_text(f"[\n{lines}\n]\n")


if __name__ == "__main__":
    main()
