import logging
from collections.abc import Mapping
from random import Random

from service.bots.levels import Bot
from service.db.database import Database
from service.jobs.due import Job
from service.jobs.runner import TooNew
from service.rules.events import By
from service.rules.games.catalogue import UnknownGame
from service.rules.table.decide import Command
from service.rules.table.departures import Stop
from service.rules.table.events import Cancellation
from service.rules.table.moves import Move, Play
from service.rules.table.seats import DEFAULT_LEVEL
from service.rules.table.sight import sight_of
from service.rules.table.state import Table
from service.tables import terms
from service.tables.snapshots import DamagedLog, Snapshot
from service.tables.store import Store

OWN_ATTEMPTS = 3
DAMAGED_SECONDS = 3600

logger = logging.getLogger(__name__)


class Turns:
    """Does what `tables.schedule` made due: a bot's or the clock's move, a start or an ending."""

    def __init__(
        self, database: Database, store: Store, levels: Mapping[int, Bot], random: Random
    ) -> None:
        self._database = database
        self._store = store
        self._levels = levels
        self._random = random

    def take(self, job: Job) -> float | None:
        try:
            asked = self._store.current(job.id)
        except UnknownGame:
            raise TooNew from None
        except DamagedLog as damage:
            logger.error("Table %s: %s", job.id, damage.detail)
            return DAMAGED_SECONDS
        if asked.head.seq == job.seq:
            command = self._command(asked, job.attempt)
            self._store.change(
                job.id, lambda now: now.decide(command) if now.head.hash == asked.head.hash else ()
            )
        return None

    def _command(self, now: Snapshot, attempt: int) -> Command:
        table, seat = now.table, now.table.asked
        if seat is None:
            return now.policy.while_waiting(now).command
        if (level := table.seats[seat].level) is not None:
            if attempt > OWN_ATTEMPTS:
                level = DEFAULT_LEVEL
                with self._database.connection() as connection:
                    terms.note_failed_bot(connection, now.id, seat)
            return self._move(table, seat, level, By.BOT)
        if table.setup.turn_seconds is None:
            return Stop(Cancellation.EXPIRED)
        return now.policy.at_deadline(now) or self._move(table, seat, DEFAULT_LEVEL, By.CLOCK)

    def _move(self, table: Table, seat: int, level: int, by: By) -> Play:
        sight = sight_of(table, seat)
        choice = self._levels[level](sight, self._random)
        return Play(seat, Move(sight.turn, choice.tile, choice.end), by)
