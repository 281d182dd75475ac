import logging
from collections.abc import Mapping
from random import Random

from service.bots.levels import Bot
from service.ledger import due
from service.ledger.database import Database
from service.rules.events import By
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
MAX_BACKOFF_SECONDS = 10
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

    def take(self, table_id: str, seq: int) -> None:
        """Do the work of this `seq`, unless it is not yet due, is done or is in other hands."""
        with self._database.connection() as connection:
            attempt = due.lease(connection, table_id, seq)
        if attempt is None:
            return
        try:
            self._act(table_id, seq, attempt)
            return
        except DamagedLog as damage:
            logger.error("Table %s: %s", table_id, damage.detail)
            backoff: float = DAMAGED_SECONDS
        except Exception:
            logger.exception("Attempt %d at table %s, seq %d, failed", attempt, table_id, seq)
            backoff = min(attempt / 2, MAX_BACKOFF_SECONDS)
        with self._database.connection() as connection:
            due.postpone(connection, table_id, seq, backoff)

    def _act(self, table_id: str, seq: int, attempt: int) -> None:
        asked = self._store.current(table_id)
        if asked.head.seq == seq:
            command = self._command(asked, attempt)
            self._store.change(
                table_id,
                lambda now: now.decide(command) if now.head.hash == asked.head.hash else (),
            )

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
