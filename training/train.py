"""Train a rule set's network from nothing: `python -m training.train RULESET`."""

import json
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from rich.progress import track

import service.bots
from service.bots.kernel.features import FEATURES
from service.bots.kernel.network import NETWORK
from service.bots.kernel.records import COMPILED, blank, game_of, outlook_of
from service.rules.games.catalogue import RULESETS
from training.self_play import practise

Floats = NDArray[np.float32]

BATCH = 4096
RATE = 0.01
FIRST_ENTROPY, LAST_ENTROPY = 0.05, 0.012


def trained(name: str, steps: int) -> Floats:
    """Policy gradient, by Adam, with a rate that falls to nothing."""
    ruleset = RULESETS[name]()
    game, outlook, network = game_of(ruleset), outlook_of(ruleset), blank(NETWORK)
    rows: Floats = network.rows
    rows[:] = np.random.default_rng(0).normal(0, 0.15, rows.shape)
    features, pulls = np.zeros((BATCH, FEATURES), np.float32), np.zeros(BATCH, np.float32)
    mean, square = np.zeros_like(rows), np.zeros_like(rows)
    for step in track(range(1, steps + 1), name):
        left = 1 - step / steps
        entropy = LAST_ENTROPY + (FIRST_ENTROPY - LAST_ENTROPY) * left**2
        filled = practise(game, outlook, network, features, pulls, entropy, step)
        slope = gradient(rows, features[:filled], pulls[:filled])
        mean += 0.1 * (slope - mean)
        square += max(0.002, 1 / step) * (slope**2 - square)
        rows += RATE * left * mean / (np.sqrt(square) + 1e-6)
    return rows


def gradient(rows: Floats, features: Floats, pulls: Floats) -> Floats:
    hidden = np.maximum(features @ rows[:FEATURES] + rows[FEATURES], 0)
    back = (hidden > 0) * np.outer(pulls, rows[FEATURES + 1])
    return np.vstack([features.T @ back, back.sum(axis=0), pulls @ hidden])


@click.command()
@click.argument("ruleset", type=click.Choice([game.name for game in COMPILED]))
@click.option("--steps", default=10_000, show_default=True)
@click.option("--into", type=Path, default=Path(service.bots.__file__).with_name("networks"))
def main(ruleset: str, steps: int, into: Path) -> None:
    rows = trained(ruleset, steps).astype(float).round(3).tolist()
    lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    (into / f"{ruleset}.json").write_text(f"[\n{lines}\n]\n")


if __name__ == "__main__":
    main()
