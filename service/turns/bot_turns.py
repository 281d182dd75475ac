import logging
from collections.abc import Mapping
from random import Random

from service.bots.levels import Bot
from service.ledger import due
from service.ledger.database import Database
from service.rules.decide import decide
from service.rules.events import By
from service.rules.moves import Move, Play
from service.rules.seating import DEFAULT_LEVEL
from service.rules.sight import sight_of
from service.tables.store import Store

OWN_ATTEMPTS = 3
MAX_BACKOFF_SECONDS = 10

logger = logging.getLogger(__name__)


class BotTurns:
    def __init__(
        self, database: Database, store: Store, levels: Mapping[int, Bot], random: Random
    ) -> None:
        self._database = database
        self._store = store
        self._levels = levels
        self._random = random

    def take(self, table_id: str, seq: int) -> None:
        """Play the bot's move that became due at `seq`, unless that is done or in other hands."""
        with self._database.connection() as connection:
            attempt = due.lease(connection, table_id, seq)
        if attempt is None:
            return
        try:
            self._play(table_id, seq, attempt)
        except Exception:
            logger.exception("Attempt %d at table %s, seq %d, failed", attempt, table_id, seq)
            backoff = min(attempt / 2, MAX_BACKOFF_SECONDS)
            with self._database.connection() as connection:
                due.postpone(connection, table_id, seq, backoff)

    def _play(self, table_id: str, seq: int, attempt: int) -> None:
        asked = self._store.current(table_id)
        seat = asked.table.asked
        if asked.head.seq != seq or seat is None:
            return
        level = asked.table.seats[seat].level
        bot = self._levels[level if level and attempt <= OWN_ATTEMPTS else DEFAULT_LEVEL]
        sight = sight_of(asked.table, seat)
        choice = bot(sight, self._random)
        command = Play(seat, Move(sight.turn, choice.tile, choice.end), By.BOT)
        self._store.change(
            table_id,
            lambda now: decide(now.table, command) if now.head.hash == asked.head.hash else (),
        )
