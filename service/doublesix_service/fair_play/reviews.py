"""An ended hand's choices, each judged from what its seat could see then."""

from contextlib import suppress
from functools import partial
from typing import Any

from psycopg.types.json import Json

from doublesix_service.auth.callers import Caller
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.bots.findings import Analyst, Choice, Judgement
from doublesix_service.db.database import Connection, Database
from doublesix_service.fair_play.analyses import Analyses, Analysis
from doublesix_service.fair_play.choices import choices_at
from doublesix_service.jobs.due import Job
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Refusal
from doublesix_service.rules.table.sight import sight_in
from doublesix_service.tables import access
from doublesix_service.tables.snapshots import DamagedLog
from doublesix_service.tables.store import Store

REVIEW = "review"


class Reviews:
    def __init__(
        self, database: Database, keys: KeysFile, store: Store, analyses: Analyses
    ) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._analyses = analyses

    def of(self, caller: Caller, table_id: str, hand: int, wait: float) -> dict[str, Any]:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        ended = len(now.table.match.past.plays) if now.table.match else 0
        if hand > ended:
            detail = Message("hand_not_ended", {"hand": hand, "ended": ended})
            raise Refusal(ServiceCode.HAND_NOT_ENDED, detail)
        analysis, kept = Analysis(REVIEW, f"{table_id} {hand}"), partial(_kept, table_id, hand)
        choices = self._analyses.answer(caller, analysis, kept, wait)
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
            self._analyses.done(job)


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
