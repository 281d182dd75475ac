import logging
import time
from collections.abc import Mapping
from random import Random

from doublesix_service.bots.levels import Bot
from doublesix_service.jobs.due import Job
from doublesix_service.rules.events import By
from doublesix_service.rules.games.catalogue import UnknownGame
from doublesix_service.rules.table.decide import Command
from doublesix_service.rules.table.departures import Stop
from doublesix_service.rules.table.events import Cancellation
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.officials import ReportFailure
from doublesix_service.rules.table.seats import DEFAULT_LEVEL
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.table.state import Event, Table, fold
from doublesix_service.tables.schedule import thinks_long
from doublesix_service.tables.snapshots import DamagedLog, Snapshot
from doublesix_service.tables.store import Store

OWN_ATTEMPTS = 3
SET_ASIDE_SECONDS = 3600
RUN_SECONDS = 0.005

logger = logging.getLogger(__name__)


class Turns:
    """Does what `tables.schedule` made due: a bot's or the clock's move, a start or an ending."""

    def __init__(self, store: Store, levels: Mapping[int, Bot], random: Random) -> None:
        self._store = store
        self._levels = levels
        self._random = random

    def take(self, *jobs: Job) -> float | None:
        try:
            tables = self._store.current_each([job.id for job in jobs])
        except (DamagedLog, UnknownGame) as unreadable:
            if len(jobs) > 1:
                raise
            logger.error("Table %s: %s", jobs[0].id, unreadable.detail)
            return SET_ASIDE_SECONDS
        asked = [pair for pair in zip(tables, jobs, strict=True) if pair[0].head.seq == pair[1].seq]
        decided = [(now, self._events(now, job)) for now, job in asked]
        self._store.change_each([(now, events) for now, events in decided if events])
        return None

    def _events(self, now: Snapshot, job: Job) -> list[Event]:
        """What is due, and then the bots' turns that follow it, for up to once round the table."""
        until = time.monotonic() + RUN_SECONDS
        failure = now.decide(ReportFailure()) if job.attempt > OWN_ATTEMPTS else []
        events = made = failure + now.decide(self._command(now, job.attempt))
        for _ in range(len(now.table.seats) - 1 if job.attempt == 1 else 0):
            now = now._replace(table=(table := fold(made, now.table)))
            if table.is_over or table.asked is None or time.monotonic() > until:
                break
            seat = table.seats[table.asked]
            if seat.level is None or (thinks_long(seat) and not job.is_alone):
                break
            made = now.decide(self._move(table, table.asked, seat.level, By.BOT))
            events = events + made
        return events

    def _command(self, now: Snapshot, attempt: int) -> Command:
        table, seat = now.table, now.table.asked
        if seat is None:
            return now.policy.while_waiting(now).command
        if (level := table.seats[seat].level) is not None:
            return self._move(
                table, seat, level if attempt <= OWN_ATTEMPTS else DEFAULT_LEVEL, By.BOT
            )
        if table.setup.turn_seconds is None:
            return Stop(Cancellation.EXPIRED)
        return now.policy.at_deadline(now) or self._move(table, seat, DEFAULT_LEVEL, By.CLOCK)

    def _move(self, table: Table, seat: int, level: int, by: By) -> Play:
        sight = sight_of(table, seat)
        choice = self._levels[level](sight, self._random)
        return Play(seat, Move(sight.turn, choice.tile, choice.end), by)
