"""The chances of each move of the turn in play, for one who plays only against the service."""

from functools import partial
from typing import Any

from doublesix_service.auth.callers import Caller
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.bots.findings import Analyst
from doublesix_service.db.database import Connection, Database
from doublesix_service.fair_play.analyses import Analyses, Analysis
from doublesix_service.jobs.due import Job, Lane
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.moves import match_awaiting
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.tables import access
from doublesix_service.tables.store import Store

HINT = "hint"
WAIT_SECONDS = 10


class Hints:
    def __init__(
        self, database: Database, keys: KeysFile, store: Store, analyses: Analyses
    ) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._analyses = analyses

    def give(self, caller: Caller, table_id: str, turn: int) -> dict[str, Any]:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        table, seat = now.table, now.table.seat_of(caller.player_id)
        if seat is None:
            raise Refusal(Code.NOT_SEATED, Message("move_without_seat"))
        others = {taken.owner for taken in table.seats} - {caller.player_id, None}
        if others or not now.policy.allows_hints:
            raise Refusal(ServiceCode.HINTS_NOT_ALLOWED, Message("hints_not_allowed"))
        moves, seq = match_awaiting(table, seat, turn).legal_moves(seat), now.head.seq
        # It costs about as much as a strong bot's turn, and a person is waiting.
        analysis = Analysis(HINT, f"{table_id} {seq}", Lane.TURNS)
        kept = partial(self._kept, table_id, seq)
        if (chances := self._analyses.answer(caller, analysis, kept, WAIT_SECONDS)) is None:
            raise Refusal(ServiceCode.UNAVAILABLE, Message("hint_not_ready"))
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
        self._analyses.done(job)

    def _kept(self, table_id: str, seq: int, connection: Connection) -> list[float] | None:
        query = "SELECT sealed FROM hints WHERE table_id = %s AND seq = %s"
        row = connection.execute(query, [table_id, seq]).fetchone()
        text = row and self._keys.current().unseal_text(row[0], f"{HINT} {table_id}", seq)
        return list(map(float, text.split())) if text else None


def forget_old(connection: Connection) -> None:
    connection.execute("DELETE FROM hints WHERE created_at < now() - interval '5 minutes'")
