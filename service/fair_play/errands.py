"""Asking a worker for an answer that is then kept, and waiting for it."""

from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple, TypeVar

from service.auth.callers import Caller
from service.db.database import Connection, Database
from service.db.ids import NO_ID
from service.jobs import due
from service.jobs.due import Due, Lane
from service.ledger.notifications import Notifications
from service.messages.message import Message
from service.rules.refusals import TooMany

Answer = TypeVar("Answer")

MAX_WAITING = 50
RETRY_SECONDS = 5


class Errand(NamedTuple):
    kind: str
    subject: str
    lane: Lane = Lane.JOBS

    @property
    def topic(self) -> str:
        return sha256(f"{self.kind} {self.subject}".encode()).hexdigest()


class Errands:
    def __init__(
        self, database: Database, notifications: Notifications, nudge: Callable[[Due], None]
    ) -> None:
        self._database = database
        self._notifications = notifications
        self._nudge = nudge

    def answer(
        self,
        caller: Caller,
        errand: Errand,
        kept: Callable[[Connection], Answer | None],
        wait: float,
    ) -> Answer | None:
        """None if it is not ready within `wait` seconds. The work goes on all the same."""
        owner = caller.player_id or caller.table_id or caller.staff_key_id or NO_ID

        def look() -> Answer | None:
            with self._database.transaction() as connection:
                if (found := kept(connection)) is not None:
                    return found
                asked = due.ask(connection, *errand, owner)
                if asked and due.count_asked(connection, errand.kind, owner) > MAX_WAITING:
                    raise TooMany(Message("too_many_errands", {"most": MAX_WAITING}), RETRY_SECONDS)
            if asked:
                self._nudge(asked)
            return None

        return self._notifications.wait_for(errand.topic, wait, look, lambda f: f is not None)

    def done(self, job: due.Job) -> None:
        """Call it once the answer is committed."""
        self._notifications.announce(Errand(job.kind, job.subject).topic)
