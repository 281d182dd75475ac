"""An agent that learns `block` by playing level 2, with REINFORCE. It needs doublesix[rl].

python learner.py train
doublesix arena learner.py:choose 2 --ruleset block --matches 1000
python learner.py play http://127.0.0.1:8000 BOT_TOKEN
"""

from functools import cache
from pathlib import Path
from typing import Any

import click
import numpy as np

import doublesix
from doublesix.schemas import View

WEIGHTS = Path("learner.npy")
BATCH, RATE = 100, 3.0

ENCODING = doublesix.Encoding("block")
HALVES = np.array([tile.split("-") for tile in ENCODING.tiles], int)
# By number, which tiles have it.
SUITS = np.equal.outer(range(7), HALVES).any(axis=2).astype(np.float32)


def described(seen: dict[str, Any]) -> tuple[Any, Any]:
    """The legal actions, and for each a few numbers that say what it would leave."""
    part, actions = ENCODING.split(seen["observation"]), np.flatnonzero(seen["action_mask"])
    unseen = 1 - part["hand"] - part["played"].sum(axis=0)
    showing, lacked, rows = part["ends"].argmax(axis=1), part["lacked"][1], []
    for tile, end in zip(*np.divmod(actions, len(ENCODING.ends)), strict=True):
        (high, low), kept = HALVES[tile], part["hand"].copy()
        kept[tile] = 0
        ends = [high + low - showing[end], showing[1 - end]] if part["open"].any() else [high, low]
        fitting = SUITS[ends].max(axis=0)
        rows.append(
            [
                (high + low) / 6,
                high == low,
                kept @ fitting,
                (SUITS[ends] @ kept > 0).sum(),
                (SUITS @ kept > 0).sum(),
                unseen @ SUITS[[n for n in ends if not lacked[n]]].any(axis=0) / 3,
                lacked[ends].all(),
            ]
        )
    return actions, np.array(rows)


@cache
def learnt() -> Any:
    return np.load(WEIGHTS)


def choose(view: View) -> dict[str, str]:
    actions, rows = described(ENCODING.observe(view))
    return ENCODING.move(actions[np.argmax(rows @ learnt())])


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--hands", default=30_000, show_default=True)
def train(hands: int) -> None:
    """Learn, and save the weights in this folder."""
    # With a target of 1, a match is one hand, so each reward is close to the moves that earned it.
    env, random = doublesix.env("block", target=1, bots={1: 2}), np.random.default_rng(0)
    weights, step, rewards = np.zeros(7), np.zeros(7), []
    for hand in range(1, hands + 1):
        env.reset(seed=hand)
        gradient = np.zeros(7)
        while not env.terminations["player_0"]:
            actions, rows = described(env.observe("player_0"))
            odds = np.exp(rows @ weights - (rows @ weights).max())
            chosen = random.choice(len(actions), p=odds / odds.sum())
            gradient += rows[chosen] - odds @ rows / odds.sum()
            env.step(actions[chosen])
        rewards.append(env.rewards["player_0"])
        step += (rewards[-1] - np.mean(rewards[-BATCH:])) * gradient
        if hand % BATCH == 0:
            weights, step = weights + RATE * step / BATCH, np.zeros(7)
        if hand % 3000 == 0:
            click.echo(f"{hand} hands: won {np.mean(np.array(rewards[-3000:]) > 0):.0%} lately")
    np.save(WEIGHTS, weights)


@main.command()
@click.argument("url")
@click.argument("token")
def play(url: str, token: str) -> None:
    """Play the bot's turns. It knows only `block`, so give the bot just that in `rulesets`."""
    doublesix.run_bot(choose, url, token)


if __name__ == "__main__":
    main()
