"""An ended hand's choices, each judged from what its seat could see then."""

from contextlib import suppress
from functools import partial
from typing import Any

from psycopg.types.json import Json

from service.auth.callers import Caller
from service.auth.keys_file import KeysFile
from service.bots.findings import Analyst, Choice, Judgement
from service.db.database import Connection, Database
from service.fair_play.choices import choices_at
from service.fair_play.errands import Errand, Errands
from service.jobs.due import Job
from service.messages.message import Message
from service.rules.refusals import Code, Refusal
from service.rules.table.sight import sight_in
from service.tables import access
from service.tables.snapshots import DamagedLog
from service.tables.store import Store

REVIEW = "review"


class Reviews:
    def __init__(self, database: Database, keys: KeysFile, store: Store, errands: Errands) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._errands = errands

    def of(self, caller: Caller, table_id: str, hand: int, wait: float) -> dict[str, Any]:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        ended = len(now.table.match.past.plays) if now.table.match else 0
        if hand > ended:
            detail = Message("hand_not_ended", {"hand": hand, "ended": ended})
            raise Refusal(Code.HAND_NOT_ENDED, detail)
        errand, kept = Errand(REVIEW, f"{table_id} {hand}"), partial(_kept, table_id, hand)
        choices = self._errands.answer(caller, errand, kept, wait)
        return {"status": "pending" if choices is None else "ready", "choices": choices or []}

    def make(self, analyst: Analyst, job: Job) -> None:
        table_id, hand = job.subject.split()
        hands = choices_at(self._database, self._keys.current(), table_id, [int(hand)])
        with suppress(DamagedLog, StopIteration):
            judged = [_judged(analyst, *each) for each in next(hands)[1].items()]
            with self._database.connection() as connection:
                connection.execute(
                    "INSERT INTO reviews VALUES (%s, %s, %s) ON CONFLICT DO NOTHING",
                    [table_id, hand, Json(judged)],
                )
            self._errands.done(job)


def _kept(table_id: str, hand: int, connection: Connection) -> Any:
    query = "SELECT choices FROM reviews WHERE table_id = %s AND hand = %s"
    row = connection.execute(query, [table_id, hand]).fetchone()
    return row and row[0]


def _judged(analyst: Analyst, seq: int, choice: Choice) -> dict[str, Any]:
    match, played = choice
    judgement = Judgement.of(analyst.prospects(sight_in(match, played.seat)), played)
    best = judgement.best.move
    return {
        "seq": seq,
        "seat": played.seat,
        "tile": str(played.tile),
        "end": played.end,
        "win_chance": judgement.chosen.hand,
        "best": {"tile": str(best.tile), "end": best.end},
        "loss": judgement.loss,
        "verdict": judgement.verdict,
    }
