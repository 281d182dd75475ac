"""A move in one round trip to the database."""

from service.ledger.database import Database
from service.ledger.keys_file import KeysFile
from service.players.callers import Caller
from service.players.tokens import Tokens
from service.rules.decide import decide
from service.rules.moves import Move, Play
from service.rules.refusals import Refusal
from service.rules.seating_events import Origin
from service.tables.schedule import deadline
from service.tables.store import Store
from service.tables.view import View, view_of
from service.tables.writing import Change


class QuickMoves:
    def __init__(self, database: Database, keys: KeysFile, store: Store, tokens: Tokens) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._tokens = tokens

    def play(self, caller: Caller, table_id: str, move: Move) -> View | None:
        """The caller and the table are both as this process remembers them, and the append proves
        them both. None, with nothing written, if it does not or the move needs more than that.
        """
        before = self._store.cached(table_id)
        if before is None or before.table.setup.origin is Origin.TUTORIAL:
            return None
        seat = before.table.seat_of(caller.player_id)
        if seat is None or seat != before.table.asked:
            return None
        try:
            events = decide(before.table, Play(seat, move))
        except Refusal:
            return None
        if not events or (change := Change.of(self._keys.current(), before, events)).is_milestone:
            return None
        with self._database.connection() as connection:
            answer = change.append(connection, self._tokens.gate(caller))
        if answer is None:
            return None
        self._tokens.admitted(caller)
        after, [names] = self._store.committed(change.after, change.work), answer
        return view_of(after, seat, names or {}, deadline(after), with_code=True, rematch_id=None)
