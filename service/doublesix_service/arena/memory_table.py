"""One match at a table that lives in memory, under the same rules as the service's."""

from datetime import UTC, datetime
from hashlib import sha256
from typing import Any
from uuid import UUID

from doublesix_service.audit.files import Log
from doublesix_service.chain.entries import Entry, link, timestamp
from doublesix_service.chain.keys import SigningKey
from doublesix_service.rules.codec.encoder import public_part
from doublesix_service.rules.table.creation import TablePlan, create
from doublesix_service.rules.table.decide import Command, decide
from doublesix_service.rules.table.state import Event, fold
from doublesix_service.tables.policy import Policy
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.view import View, view_of

# It vouches for nothing: it only gives a saved log the form that `doublesix replay` reads.
_KEY = SigningKey(sha256(b"doublesix arena").digest())


def id_for(text: str) -> str:
    return str(UUID(bytes=sha256(text.encode()).digest()[:16], version=4))


class MemoryTable:
    def __init__(self, table_id: str, plan: TablePlan, seed: bytes, names: dict[str, str]) -> None:
        self.id = table_id
        self.events: list[Event] = create(plan, None, seed)
        self.state = fold(self.events)
        self._names = names
        self._entries: list[Entry] = []

    def do(self, command: Command) -> None:
        events = decide(self.state, command)
        self.events += events
        self.state = fold(events, self.state)

    def view(self, seat: int) -> View:
        first, head = self._signed()[0], self._entries[-1]
        now = Snapshot(self.state, head, "", first.at, head.at, Policy())
        return view_of(now, seat, self._names)

    def export(self) -> dict[str, Any]:
        return Log(self.id, {_KEY.id: _KEY.public}, self._signed()).export()

    def _signed(self) -> list[Entry]:
        """Signing costs more than playing, so it waits until a view or the log is wanted."""
        now = timestamp(datetime.now(UTC))
        for event in self.events[len(self._entries) :]:
            previous = self._entries[-1] if self._entries else None
            self._entries.append(link(self.id, previous, *public_part(event), now, _KEY))
        return self._entries
