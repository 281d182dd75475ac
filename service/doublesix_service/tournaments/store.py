"""Tournaments' states, folded from their logs and cached, and changing them."""

import secrets
import threading
from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import NamedTuple

from cachetools import TTLCache

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain.entries import Entry
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id, new_code
from doublesix_service.ledger import appends, reads, register, streams
from doublesix_service.ledger.appends import Append, NewEvent
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.ledger.streams import Kind
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.tournament.checks import check
from doublesix_service.rules.tournament.events import (
    ENDINGS,
    MALFORMED,
    Event,
    TournamentCreated,
    decode,
    encode,
)
from doublesix_service.rules.tournament.state import Tournament, begun, commitment_to, fold
from doublesix_service.tournaments import summaries

CODE_LENGTH = 8
CACHED_EVENTS, CACHED_SECONDS = 400_000, 600


class TournamentSnapshot(NamedTuple):
    """A tournament as it stood after the event `head`."""

    state: Tournament
    head: Entry
    created_at: str
    started_at: str | None = None
    ended_at: str | None = None

    @property
    def id(self) -> str:
        return self.head.table_id


Decision = Callable[[Connection, TournamentSnapshot], Sequence[Event]]
Subscriber = Callable[[Connection, TournamentSnapshot, Sequence[Event]], None]


class Unreadable(Refusal):
    """Its log is damaged, or a newer release wrote it."""

    def __init__(self) -> None:
        super().__init__(ServiceCode.LOG_DAMAGED, Message("tournament_unreadable"))


def no_such_tournament() -> Refusal:
    return Refusal(Code.NOT_FOUND, Message("no_such_tournament"))


class TournamentStore:
    """`subscriber` is told of new events in the transaction that appends them."""

    def __init__(
        self,
        database: Database,
        keys: KeysFile,
        notifications: Notifications,
        subscriber: Subscriber,
    ) -> None:
        self._database = database
        self._keys = keys
        self._notifications = notifications
        self._subscriber = subscriber
        self._lock = threading.Lock()
        self._cache: TTLCache[str, TournamentSnapshot] = TTLCache(
            CACHED_EVENTS, CACHED_SECONDS, getsizeof=lambda now: min(now.head.seq, CACHED_EVENTS)
        )

    def begin(
        self,
        connection: Connection,
        tournament_id: str,
        name: str,
        created: Callable[[str], TournamentCreated],
    ) -> None:
        """`created` is given the commitment to a new seed."""
        seed = secrets.token_hex(32)
        sealed = self._keys.current().seal(seed.encode(), tournament_id, 0)
        query = "INSERT INTO tournaments VALUES (%s, %s, %s, %s) ON CONFLICT (code) DO NOTHING"
        while not connection.execute(
            query, [tournament_id, new_code(CODE_LENGTH), sealed, name]
        ).rowcount:
            pass
        streams.begin(connection, Kind.TOURNAMENT, tournament_id)
        event = created(commitment_to(seed))
        now = _folded(None, self._append(connection, tournament_id, None, [event]))
        summaries.write(connection, now.id, now.created_at, None, now.state)
        self._subscriber(connection, now, [event])

    def seed_of(self, connection: Connection, tournament_id: str) -> str:
        query = "SELECT seed FROM tournaments WHERE id = %s"
        [(sealed,)] = connection.execute(query, [tournament_id])
        return self._keys.current().unseal(sealed, tournament_id, 0).decode()

    def current(self, tournament_id: str) -> TournamentSnapshot:
        if not is_id(tournament_id):
            raise no_such_tournament()
        with self._lock:
            cached = self._cache.get(tournament_id)
        with self._database.connection() as connection:
            return self._remembered(_caught_up(connection, tournament_id, cached))

    def change(self, tournament_id: str, decision: Decision) -> TournamentSnapshot:
        """Append what `decision` makes of the tournament, with whatever else it writes."""
        # Read first, so that a long log is not folded while others wait for the lock.
        known = self.current(tournament_id)
        with self._database.transaction() as connection:
            reads.head(connection, tournament_id, lock=True)
            before = _caught_up(connection, tournament_id, known)
            if not (events := decision(connection, before)):
                return before
            state = fold(events, before.state, check)
            entries = self._append(connection, tournament_id, before.head, events)
            after = _dated(before._replace(state=state), entries)
            if state.is_over:
                register.add(connection, _from_the_end(before.state, entries))
            summaries.write(connection, after.id, after.created_at, before.state, state)
            self._subscriber(connection, after, events)
        self._remembered(after)
        self._notifications.announce(tournament_id)
        return after

    def rebuild(self, tournament_id: str) -> None:
        """Fold the whole log again, and make the read models from it."""
        with self._database.connection() as connection:
            known = _caught_up(connection, tournament_id, None)
        with self._database.transaction() as connection:
            reads.head(connection, tournament_id, lock=True)
            now = _caught_up(connection, tournament_id, known)
            summaries.erase(connection, tournament_id)
            summaries.write(connection, now.id, now.created_at, None, now.state)
            self._subscriber(connection, now, [])

    def _remembered(self, now: TournamentSnapshot) -> TournamentSnapshot:
        with self._lock:
            self._cache[now.id] = now
        return now

    def _append(
        self,
        connection: Connection,
        tournament_id: str,
        head: Entry | None,
        events: Sequence[Event],
    ) -> list[Entry]:
        unsealed = [NewEvent(*encode(event), None) for event in events]
        batch = appends.prepare(self._keys.current(), tournament_id, head, unsealed)
        if appends.write(connection, [Append(batch, None)]) == [None]:
            # The head is locked, so it can differ only if the log was cut or changed.
            raise Unreadable
        return batch.entries


def _caught_up(
    connection: Connection, tournament_id: str, known: TournamentSnapshot | None
) -> TournamentSnapshot:
    """What is `known` counts only if the log still has its head, which a restore can take away."""
    if known:
        entries = reads.entries(connection, tournament_id, known.head.seq)
        if entries and entries[0].hash == known.head.hash:
            return _folded(known, entries[1:]) if entries[1:] else known
    is_known = connection.execute("SELECT FROM tournaments WHERE id = %s", [tournament_id]).rowcount
    if not is_known:
        raise no_such_tournament()
    length = register.end_of(connection, tournament_id).seq
    if len(entries := reads.entries(connection, tournament_id)) < max(length, 1):
        raise Unreadable
    return _folded(None, entries)


def _from_the_end(before: Tournament, entries: list[Entry]) -> list[Entry]:
    if before.is_over:
        return entries
    return list(dropwhile(lambda entry: entry.type not in ENDINGS, entries))


def _folded(now: TournamentSnapshot | None, entries: Sequence[Entry]) -> TournamentSnapshot:
    try:
        if now is None:
            first, *entries = entries
            now = TournamentSnapshot(begun(TournamentCreated(**first.data)), first, first.at)
        state = fold((decode(entry.type, entry.data) for entry in entries), now.state)
    except (*MALFORMED, Refusal) as error:
        raise Unreadable from error
    return _dated(now._replace(state=state), entries)


def _dated(now: TournamentSnapshot, entries: Sequence[Entry]) -> TournamentSnapshot:
    at = {entry.type: entry.at for entry in entries}
    return now._replace(
        head=entries[-1] if entries else now.head,
        started_at=at.get("tournament_started", now.started_at),
        ended_at=at.get("tournament_finished") or at.get("tournament_cancelled", now.ended_at),
    )
