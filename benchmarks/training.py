"""The Python SDK's speed on one core, beside other environments and another rules engine."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

import dominoes
import numpy as np
from pettingzoo.classic import connect_four_v3, texas_holdem_v4

import doublesix

ROUNDS, SECONDS = 5, 1.0

random = Random(0)


def episode(env: Any) -> int:
    """How many actions were taken, each at random among those of an observation's mask."""
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        is_over = terminated or truncated
        env.step(None if is_over else random.choice(np.flatnonzero(seen["action_mask"]).tolist()))
        steps += not is_over
    return steps


def our_match() -> int:
    game, moves = doublesix.Game("partner_block", target=200), 0
    while game.seat is not None:
        move = random.choice(game.legal_moves())
        game.play(move["tile"], move["end"])
        moves += 1
    return moves


def their_match() -> int:
    series, moves = dominoes.Series(target_score=200), 0
    game = series.games[0]
    while game is not None:
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))
            moves += 1
        try:
            game = series.next_game()
        except dominoes.SeriesOverException:
            break
    return moves


def rate(work: Callable[[], int]) -> float:
    done, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        done += work()
    return done / spent


def compare(unit: str, works: dict[str, Callable[[], int]]) -> None:
    """The first is the peer."""
    rounds = [[rate(work) for work in works.values()] for _ in range(ROUNDS)]
    for place, name in enumerate(works):
        rates, ratios = [r[place] for r in rounds], [r[place] / r[0] for r in rounds]
        print(f"{name}: {median(rates):,.0f} {unit} a second, {median(ratios):.2f} of the peer's")


if __name__ == "__main__":
    games = ("block", "partner_block", "all_fives", "mexican_train")
    envs = {"texas_holdem_v4": texas_holdem_v4.env(), "connect_four_v3": connect_four_v3.env()}
    envs |= {game: doublesix.env(game) for game in games}
    compare("steps", {name: partial(episode, env) for name, env in envs.items()})
    compare("moves", {"dominoes": their_match, "Game": our_match})
