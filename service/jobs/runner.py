"""Running a job: take its lease, call the handler for its kind, and try again if that fails."""

import logging
from collections.abc import Callable, Mapping

from service.db.database import Database
from service.jobs import due
from service.jobs.due import Job

MAX_BACKOFF_SECONDS = 10

Handler = Callable[[Job], float | None]
"""It returns the seconds after which the job is to run again, or None if it is done."""

logger = logging.getLogger(__name__)


class TooNew(Exception):
    """Only a newer release can do this job, so it is given back at once."""


class Runner:
    def __init__(self, database: Database, handlers: Mapping[str, Handler]) -> None:
        self._database = database
        self._handlers = handlers

    def run(self, job_id: str, seq: int) -> None:
        """Do the work of this `seq`, unless it is not yet due, is done or is in other hands."""
        with self._database.connection() as connection:
            job = due.lease(connection, job_id, seq)
        if job is None:
            return
        try:
            if job.kind not in self._handlers:
                raise TooNew
            again = self._handlers[job.kind](job)
        except TooNew:
            logger.warning("Leaving %s %s to a worker of a newer release", job.kind, job.id)
            with self._database.connection() as connection:
                due.give_back(connection, job)
            return
        except Exception:
            logger.exception(
                "Attempt %d at %s %s, seq %d, failed", job.attempt, job.kind, job.id, seq
            )
            again = min(job.attempt / 2, MAX_BACKOFF_SECONDS)
        # A table's row is replaced by the append that did its work.
        if again is not None or job.kind != due.TABLE:
            with self._database.connection() as connection:
                due.settle(connection, job, again)
