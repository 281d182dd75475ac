"""A pupil's way through the lesson. A tutorial has the id of its table."""

from typing import Any

from doublesix_service.auth import callers, idempotency
from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Database
from doublesix_service.db.ids import is_id
from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Code, Invalid, Refusal
from doublesix_service.tables.commands.new_tables import NewTables, first_events
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.store import Store
from doublesix_service.tables.view import Views
from doublesix_service.tutorial.coach import correction
from doublesix_service.tutorial.lesson import lesson

Tutorial = dict[str, Any]


class Tutorials:
    def __init__(
        self, database: Database, store: Store, new_tables: NewTables, views: Views
    ) -> None:
        self._database = database
        self._store = store
        self._new_tables = new_tables
        self._views = views

    def begin(self, caller: Caller, attempt: idempotency.Attempt | None) -> Tutorial:
        player_id = callers.person(caller)
        events = lesson().with_replies(None, first_events(lesson().plan, player_id))
        insert = "INSERT INTO tutorials (table_id, player_id) VALUES (%s, %s)"
        table = self._new_tables.open(
            caller,
            events,
            attempt,
            lambda sql, table_id: sql.execute(insert, [table_id, player_id]),
        )
        return self.read(caller, table.id)

    def read(self, caller: Caller, tutorial_id: str) -> Tutorial:
        now, number, done = self._position(caller, tutorial_id)
        step = lesson().steps[number - 1]
        expects: dict[str, Any] | None = {"action": "advance"}
        if done:
            expects = None
        elif step.turn is not None:
            move = lesson().moves[step.turn]
            expects = {"action": "move", "tile": str(move.tile), "end": move.end}
        elif step.at is not None and step.at < now.head.seq:
            now = self._store.at(now.id, step.at)
        return {
            "id": now.id,
            "step": number,
            "steps": len(lesson().steps),
            "key": step.key,
            "title": step.title,
            "text": step.text,
            **step.text.as_json(),
            "expects": expects,
            "table": self._views.of(caller, now),
            "done": done,
        }

    def advance(self, caller: Caller, tutorial_id: str, past: int) -> Tutorial:
        now, number, done = self._position(caller, tutorial_id)
        if past > number:
            raise Invalid.field("step", Message("lesson_step_ahead", {"step": number}))
        if past == number and not done:
            if turn := lesson().steps[number - 1].turn:
                raise correction(lesson().moves[turn], now.table)
            query = "UPDATE tutorials SET read = greatest(read, %s) WHERE table_id = %s"
            self._database.run(query, [number, tutorial_id])
        return self.read(caller, tutorial_id)

    def _position(self, caller: Caller, tutorial_id: str) -> tuple[Snapshot, int, bool]:
        """The table, the step, and whether the lesson is over: read to its end, or broken off."""
        query = "SELECT read FROM tutorials WHERE table_id = %s AND player_id = %s"
        whose = [tutorial_id, callers.player_id_of(caller)]
        if not (is_id(tutorial_id) and (rows := self._database.run(query, whose))):
            raise Refusal(Code.NOT_FOUND, Message("no_such_tutorial"))
        now, last = self._store.current(tutorial_id), len(lesson().steps)
        number = lesson().step_number(rows[0][0], now.table)
        result = now.table.match.past.result if now.table.match else None
        broken_off = now.table.is_over and not (result and result.winners)
        return now, min(number, last), number > last or broken_off
