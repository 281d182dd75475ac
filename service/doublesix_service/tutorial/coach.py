"""Judging a pupil's move."""

from doublesix_service.db.database import Database
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.events import TilePlayed
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.decide import Command, decide
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.state import Event, Table
from doublesix_service.tables.policy import Policy
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tutorial.lesson import PUPIL, lesson

_WRONG_TILE_OR_END = (
    Code.TILE_NOT_IN_HAND,
    Code.TILE_DOES_NOT_FIT,
    Code.END_NOT_OPEN,
    Code.END_REQUIRED,
)


def correction(move: Move, table: Table) -> Refusal:
    """It names the end by its number, since a line that turns corners has no left or right."""
    ends = table.match.hand.layout.ends(PUPIL) if table.match else {}
    number = ends[move.end] if move.end else None
    wanted = Message("lesson_hint", {"tile": str(move.tile), "end": move.end, "number": number})
    return Refusal(ServiceCode.NOT_THE_LESSON_MOVE, wanted)


class Coach(Policy):
    """The policy of a tutorial's table."""

    sends_notices = False

    def __init__(self, database: Database) -> None:
        self._database = database

    def decide(self, now: Snapshot, command: Command) -> list[Event]:
        """The lesson's move, with the bots' replies in the same commit. No worker takes part."""
        if not isinstance(command, Play):
            return super().decide(now, command)
        events: list[Event] = []
        try:
            if not (events := decide(now.table, command)):
                return []
        except Refusal as refusal:
            if refusal.code not in _WRONG_TILE_OR_END:
                raise
        [(read,)] = self._database.run("SELECT read FROM tutorials WHERE table_id = %s", [now.id])
        step = lesson().steps[lesson().step_number(read, now.table) - 1]
        if step.turn is None:
            raise Refusal(ServiceCode.NOT_THE_LESSON_MOVE, Message("lesson_read_first"))
        wanted = lesson().moves[step.turn]
        match events:
            case [TilePlayed(tile=wanted.tile, end=wanted.end), *_]:
                return lesson().with_replies(now.table, events)
        raise correction(wanted, now.table)
