"""The chances of each move of the turn in play, for one who plays only against the service."""

from functools import partial
from typing import Any

from service.auth.callers import Caller
from service.auth.keys_file import KeysFile
from service.bots.findings import Analyst
from service.db.database import Connection, Database
from service.fair_play.errands import Errand, Errands
from service.jobs.due import Job, Lane
from service.messages.message import Message
from service.rules.refusals import Code, Refusal
from service.rules.table.events import Origin
from service.rules.table.moves import match_awaiting
from service.rules.table.sight import sight_of
from service.tables import access
from service.tables.store import Store

HINT = "hint"
WAIT_SECONDS = 10


class Hints:
    def __init__(self, database: Database, keys: KeysFile, store: Store, errands: Errands) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._errands = errands

    def give(self, caller: Caller, table_id: str, turn: int) -> dict[str, Any]:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        table, seat = now.table, now.table.seat_of(caller.player_id)
        if seat is None:
            raise Refusal(Code.NOT_SEATED, Message("move_without_seat"))
        others = {taken.owner for taken in table.seats} - {caller.player_id, None}
        if others or now.occasion.contest or table.setup.origin is Origin.CAREER:
            raise Refusal(Code.HINTS_NOT_ALLOWED, Message("hints_not_allowed"))
        moves, seq = match_awaiting(table, seat, turn).legal_moves(seat), now.head.seq
        # It costs about as much as a strong bot's turn, and a person is waiting.
        errand = Errand(HINT, f"{table_id} {seq}", Lane.TURNS)
        kept = partial(self._kept, table_id, seq)
        if (chances := self._errands.answer(caller, errand, kept, WAIT_SECONDS)) is None:
            raise Refusal(Code.UNAVAILABLE, Message("hint_not_ready"))
        ranked = sorted(zip(moves, chances, strict=True), key=lambda each: -each[1])
        shown = [{"tile": str(m.tile), "end": m.end, "win_chance": chance} for m, chance in ranked]
        return {"turn": turn, "moves": shown}

    def make(self, analyst: Analyst, job: Job) -> None:
        table_id, seq = job.subject.split()
        now = self._store.current(table_id)
        table = (now if now.head.seq == int(seq) else self._store.at(table_id, int(seq))).table
        prospects = analyst.prospects(sight_of(table, table.asked))
        chances = " ".join(str(prospect.hand) for prospect in prospects)
        sealed = self._keys.current().seal_text(chances, f"{HINT} {table_id}", int(seq))
        with self._database.connection() as connection:
            query = "INSERT INTO hints VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"
            connection.execute(query, [table_id, seq, sealed])
        self._errands.done(job)

    def _kept(self, table_id: str, seq: int, connection: Connection) -> list[float] | None:
        query = "SELECT sealed FROM hints WHERE table_id = %s AND seq = %s"
        row = connection.execute(query, [table_id, seq]).fetchone()
        text = row and self._keys.current().unseal_text(row[0], f"{HINT} {table_id}", seq)
        return list(map(float, text.split())) if text else None


def forget_old(connection: Connection) -> None:
    connection.execute("DELETE FROM hints WHERE created_at < now() - interval '5 minutes'")
