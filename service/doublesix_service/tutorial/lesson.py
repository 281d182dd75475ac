"""The tutorial's steps and scripted match, from lesson.toml."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from doublesix_service.messages.message import Message
from doublesix_service.rules.codec.decoder import tiles_named
from doublesix_service.rules.events import By
from doublesix_service.rules.games.cutthroat import Cutthroat
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted
from doublesix_service.rules.table.decide import decide
from doublesix_service.rules.table.events import Origin
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.state import Event, Table, fold
from doublesix_service.rules.tiles import TILE_NAMED

PUPIL = 0


class Step(NamedTuple):
    key: str
    at: int | None = None
    turn: int | None = None

    @property
    def title(self) -> Message:
        return Message(f"step_{self.key}_title")

    @property
    def text(self) -> Message:
        return Message(f"step_{self.key}")


class Lesson(NamedTuple):
    plan: TablePlan
    moves: dict[int, Move]
    steps: tuple[Step, ...]

    def step_number(self, read: int, table: Table) -> int:
        """From 1: the step after the last one that was read or played. Past the last when done."""
        turn = table.match.turn if table.match else 0
        played = [n for n, step in enumerate(self.steps, 1) if step.turn and step.turn < turn]
        return max([read, *played]) + 1

    def with_replies(self, table: Table | None, events: Sequence[Event]) -> list[Event]:
        """These events, and then the bots' moves up to the pupil's next turn."""
        table, replies = fold(events, table), list(events)
        while table.match and table.asked not in (None, PUPIL):
            reply = decide(table, Play(table.asked, self.moves[table.match.turn], By.BOT))
            table, replies = fold(reply, table), replies + reply
        return replies


@cache
def lesson() -> Lesson:
    script = tomllib.loads(
        files("doublesix_service.tutorial").joinpath("lesson.toml").read_text("utf-8")
    )
    plan = TablePlan(
        Cutthroat(target=script["target"]),
        (SeatPlan(Wanted.ME), *[SeatPlan(Wanted.BOT, level=1)] * 3),
        deals=tuple(tiles_named(deal.split()) for deal in script["deals"]),
        origin=Origin.TUTORIAL,
    )
    moves = {}
    for turn, written in enumerate(script["moves"], 2):
        tile, _, end = written.partition(" ")
        moves[turn] = Move(turn, TILE_NAMED[tile], end or None)
    return Lesson(plan, moves, tuple(Step(**step) for step in script["steps"]))
