"""A move in one round trip to the database, which moves that come together share."""

import time

from service.ledger import appends
from service.ledger.convoys import Convoys
from service.ledger.database import Database
from service.ledger.keys_file import KeysFile
from service.players.tokens import GATE, Tokens
from service.rules.refusals import Refusal
from service.rules.table.decide import decide
from service.rules.table.events import Origin
from service.rules.table.moves import Move, Play
from service.tables.schedule import deadline
from service.tables.store import Store
from service.tables.view import View, view_of
from service.tables.writing import Change

REFUSAL_SECONDS = 0.25


class QuickMoves:
    def __init__(self, database: Database, keys: KeysFile, store: Store, tokens: Tokens) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._tokens = tokens
        self._convoys = Convoys(self._write)

    def play(self, token: str, table_id: str, move: Move) -> View | None:
        """The caller and the table are both as this process remembers them, and the append proves
        them both. None or a `Refusal`, with nothing written, if it does not or the move needs more
        than that.
        """
        caller, before = self._tokens.presumed(token), self._store.cached(table_id)
        if before is None or before.table.match is None or before.table.match.turn < move.turn:
            before = self._store.current(table_id)
        seat = before.table.seat_of(caller.player_id)
        if seat is None or before.table.setup.origin is Origin.TUTORIAL:
            return None
        began = time.monotonic()
        events = decide(before.table, Play(seat, move))
        if not events or (change := Change.of(self._keys.current(), before, events)).is_milestone:
            self._check_in_even_time(token, began)
            return None
        answer = self._convoys.send(change.as_append()._replace(ticket=self._tokens.ticket(caller)))
        change.count_as(appended=answer is not None)
        if answer is None:
            self._check_in_even_time(token, began)
            return None
        self._tokens.admitted(caller)
        after, [names] = self._store.committed(change.after, change.work), answer
        return view_of(after, seat, names or {}, deadline(after), with_code=True)

    def _check_in_even_time(self, token: str, began: float) -> None:
        """How long a move took to decide hints at the draws and passes that it would set off. So
        a token that cannot make the move must not be able to time it.
        """
        try:
            self._tokens.admissible(token)
        except Refusal:
            time.sleep(max(0, began + REFUSAL_SECONDS - time.monotonic()))
            raise

    def _write(self, convoy: list[appends.Append]) -> list[appends.Answer]:
        """It waits for no table's lock, which would hold up the others and could deadlock."""
        with self._database.connection() as connection:
            return appends.write(connection, convoy, GATE, waits=False)
