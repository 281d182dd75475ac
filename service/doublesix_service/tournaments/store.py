"""Reading and appending to tournaments' logs."""

import secrets
import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import orjson
from cachetools import TTLCache

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain.entries import Entry, link, timestamp
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id, new_code
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.tournament.checks import check
from doublesix_service.rules.tournament.events import (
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
        super().__init__(ServiceCode.UNAVAILABLE, Message("tournament_unreadable"))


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
            CACHED_EVENTS, CACHED_SECONDS, getsizeof=lambda held: min(held.head.seq, CACHED_EVENTS)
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
        event = created(commitment_to(seed))
        held = _folded(None, self._append(connection, tournament_id, None, [event]))
        summaries.write(connection, held.id, held.created_at, None, held.state)
        self._subscriber(connection, held, [event])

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
            _lock(connection, tournament_id)
            before = _caught_up(connection, tournament_id, known)
            if not (events := decision(connection, before)):
                return before
            state = fold(events, before.state, check)
            entries = self._append(connection, tournament_id, before.head, events)
            after = _dated(before._replace(state=state), entries)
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
            _lock(connection, tournament_id)
            held = _caught_up(connection, tournament_id, known)
            summaries.erase(connection, tournament_id)
            summaries.write(connection, held.id, held.created_at, None, held.state)
            self._subscriber(connection, held, [])

    def _remembered(self, held: TournamentSnapshot) -> TournamentSnapshot:
        with self._lock:
            self._cache[held.id] = held
        return held

    def _append(
        self,
        connection: Connection,
        tournament_id: str,
        head: Entry | None,
        events: Sequence[Event],
    ) -> list[Entry]:
        now, signer, entries = timestamp(datetime.now(UTC)), self._keys.current().signer, []
        for event in events:
            entries.append(head := link(tournament_id, head, *encode(event), now, signer))
        rows = [entry._asdict() | {"tournament_id": tournament_id} for entry in entries]
        connection.execute(
            """INSERT INTO tournament_events
               SELECT * FROM json_populate_recordset(NULL::tournament_events, %s::json)""",
            [orjson.dumps(rows).decode()],
        )
        return entries


def read(connection: Connection, tournament_id: str, first: int = 1) -> list[Entry]:
    rows = connection.execute(
        """SELECT seq, type, at, data, prev_hash, hash, key_id, signature FROM tournament_events
           WHERE tournament_id = %s AND seq >= %s ORDER BY seq""",
        [tournament_id, first],
    )
    return [Entry(tournament_id, seq, kind, timestamp(at), *rest) for seq, kind, at, *rest in rows]


def all_ids(connection: Connection) -> list[str]:
    return [id_ for (id_,) in connection.execute("SELECT id FROM tournaments ORDER BY id")]


def _lock(connection: Connection, tournament_id: str) -> None:
    connection.execute("SELECT FROM tournaments WHERE id = %s FOR UPDATE", [tournament_id])


def _caught_up(
    connection: Connection, tournament_id: str, known: TournamentSnapshot | None
) -> TournamentSnapshot:
    """What is `known` counts only if the log still has its head, which a restore can take away."""
    if known:
        entries = read(connection, tournament_id, known.head.seq)
        if entries and entries[0].hash == known.head.hash:
            return _folded(known, entries[1:]) if entries[1:] else known
    if not (entries := read(connection, tournament_id)):
        raise no_such_tournament()
    return _folded(None, entries)


def _folded(held: TournamentSnapshot | None, entries: Sequence[Entry]) -> TournamentSnapshot:
    try:
        if held is None:
            first, *entries = entries
            held = TournamentSnapshot(begun(TournamentCreated(**first.data)), first, first.at)
        state = fold((decode(entry.type, entry.data) for entry in entries), held.state)
    except (*MALFORMED, Refusal) as error:
        raise Unreadable from error
    return _dated(held._replace(state=state), entries)


def _dated(held: TournamentSnapshot, entries: Sequence[Entry]) -> TournamentSnapshot:
    at = {entry.type: entry.at for entry in entries}
    return held._replace(
        head=entries[-1] if entries else held.head,
        started_at=at.get("tournament_started", held.started_at),
        ended_at=at.get("tournament_finished") or at.get("tournament_cancelled", held.ended_at),
    )
