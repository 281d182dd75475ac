"""What a move costs at the pace of real play: a person's and a bot's."""

import asyncio
import statistics
from collections.abc import Callable
from operator import sub
from typing import NamedTuple

from benchmarks.peers.boardgame_io import boardgame_io
from benchmarks.phones import THINKING_SECONDS, Crowd, Habits, tokens_for
from benchmarks.rig import Cpu, Rig, serving_apart
from benchmarks.wire import allow_many_sockets

TABLES, ROUNDS = 300, 3
ARRIVING_SECONDS, SETTLING_SECONDS, SECONDS = 5, 4, 12

# In both, two streams get every move's view.
PEOPLE, AGAINST_A_BOT = Habits(levels=()), Habits(streams=2)


class Spent(NamedTuple):
    cpu: Cpu
    peoples_moves: int
    bots_moves: int

    @property
    def a_move(self) -> float:
        return sum(self.by_part)

    @property
    def by_part(self) -> Cpu:
        """In CPU-ms a move."""
        return Cpu(*(1000 * part / (self.peoples_moves + self.bots_moves) for part in self.cpu))


async def spent(rig: Rig, habits: Habits, tables: int = TABLES) -> Spent:
    crowd = Crowd(rig.url, habits)
    crowd.add(await tokens_for(rig, tables * (1 if habits.levels else 2)), ARRIVING_SECONDS)
    await crowd.watch(ARRIVING_SECONDS + SETTLING_SECONDS)
    before, tally = rig.cpu(), await crowd.watch(SECONDS)
    cpu = Cpu(*map(sub, rig.cpu(), before))
    await crowd.shrink_to(0)
    return Spent(cpu, len(tally.answers), tally.bots_moves)


def measured(
    processes: int, habits: Habits, tables: int = TABLES, *, with_redis: bool = False
) -> Spent:
    with serving_apart(processes, with_redis=with_redis) as rig:
        return asyncio.run(spent(rig, habits, tables))


def one_round() -> dict[str, float]:
    with serving_apart(1) as rig, boardgame_io(rig) as peer:
        peer.flat_out(8)
        peers = peer.paced(TABLES, THINKING_SECONDS).both
    person, mixed = measured(1, PEOPLE).a_move, measured(1, AGAINST_A_BOT)
    bot = (1000 * sum(mixed.cpu) - person * mixed.peoples_moves) / mixed.bots_moves
    brief = measured(1, PEOPLE._replace(is_brief=True)).a_move
    return {
        "boardgame.io's move, CPU-ms": peers,
        "a person's move": person,
        "the same, with return=minimal": brief,
        "a level-2 bot's turn": bot,
        "a move of either": mixed.a_move,
        "the peer's over a person's": peers / person,
        "the peer's over one with return=minimal": peers / brief,
        "the bot's over a person's": bot / person,
    }


def report(one_round: Callable[[], dict[str, float]]) -> None:
    allow_many_sockets()
    rounds = [one_round() for _ in range(ROUNDS)]
    print(f"At {TABLES} tables: the median of {ROUNDS} rounds (range)")
    for name in rounds[0]:
        each = [figures[name] for figures in rounds]
        print(f"{name:52} {statistics.median(each):5.2f} ({min(each):.2f} to {max(each):.2f})")


if __name__ == "__main__":
    report(one_round)
