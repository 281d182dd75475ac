"""What a caller can do at a table."""

from collections.abc import Callable

from service.ledger.database import Database
from service.ledger.keys_file import KeysFile
from service.messages.message import Message
from service.players.callers import Caller
from service.players.limits import Limits
from service.rules.refusals import Code, Invalid, Refusal
from service.rules.table.decide import Command, decide
from service.rules.table.departures import Leave, Stop
from service.rules.table.events import Origin, PlayerSeated
from service.rules.table.moves import Move, Play
from service.rules.table.seats import Join, Start
from service.rules.table.state import Event, Table
from service.tables import access, refused_moves, room_codes
from service.tables.snapshots import Snapshot
from service.tables.store import Store
from service.tables.view import View, Views

Coach = Callable[[Snapshot, Play], list[Event]]


class Tables:
    """`coach` decides the moves at a tutorial's table."""

    def __init__(
        self,
        database: Database,
        keys: KeysFile,
        store: Store,
        views: Views,
        limits: Limits,
        coach: Coach,
    ) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._views = views
        self._limits = limits
        self._coach = coach

    def join_by_code(
        self, caller: Caller, address: str, code: str, seat: int | None, entropy: str | None
    ) -> View:
        command = Join(access.player_id_of(caller), seat, entropy, access.seat_kind(caller))
        with self._limits.guessing(address), self._database.connection() as connection:
            table_id = room_codes.table_with(connection, code)
            if table_id is None:
                raise Refusal(Code.NOT_FOUND, Message("no_such_room_code"))
        return self.seat(caller, table_id, command)

    def seat(self, caller: Caller, table_id: str, command: Join) -> View:
        """Join for a caller who is known to be welcome."""
        joined = self._store.change(table_id, lambda now: self._decide(now.table, command))
        return self._views.of(caller, joined)

    def join(self, caller: Caller, table_id: str, seat: int | None, entropy: str | None) -> View:
        kind = access.seat_kind(caller)
        return self._act(
            caller, table_id, lambda table: Join(access.joiner(caller, table), seat, entropy, kind)
        )

    def start(self, caller: Caller, table_id: str, entropy: str | None) -> View:
        return self._act(
            caller, table_id, lambda _: Start(access.player_or_operator(caller), entropy)
        )

    def leave(self, caller: Caller, table_id: str) -> View:
        return self._act(caller, table_id, lambda _: Leave(access.player_id_of(caller)))

    def stop(self, caller: Caller, table_id: str) -> View:
        def command(table: Table) -> Stop:
            access.check_operator(caller)
            return Stop()

        return self._act(caller, table_id, command)

    def play(self, caller: Caller, table_id: str, move: Move) -> View:
        judged: list[Snapshot] = []

        def decision(now: Snapshot) -> list[Event]:
            judged.append(now)
            access.check_sees(caller, now)
            own = now.table.seat_owned_by(caller.player_id)
            command = Play(now.table.seat_of(caller.player_id), move, former_seat=own)
            if now.table.setup.origin is Origin.TUTORIAL:
                return self._coach(now, command)
            return decide(now.table, command)

        try:
            played = self._store.change(table_id, decision)
        except Refusal as refusal:
            if judged and (seat := judged[-1].table.seat_owned_by(caller.player_id)) is not None:
                keys = self._keys.current()
                with self._database.transaction() as connection:
                    refused_moves.record(connection, keys, judged[-1], seat, move, refusal.code)
            raise
        return self._views.of(caller, played)

    def view(self, caller: Caller, table_id: str, at: int | None = None) -> View:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        if at is None or at == now.head.seq:
            return self._views.of(caller, now)
        if at > now.head.seq:
            raise Invalid.field("at", Message("past_end_of_log", {"last": now.head.seq}))
        code = now.code if access.sees_code(caller, now.table) else None
        return self._views.of(caller, self._store.at(table_id, at)) | {"code": code}

    def _act(self, caller: Caller, table_id: str, command: Callable[[Table], Command]) -> View:
        def decision(now: Snapshot) -> list[Event]:
            access.check_sees(caller, now)
            return self._decide(now.table, command(now.table))

        return self._views.of(caller, self._store.change(table_id, decision))

    def _decide(self, table: Table, command: Command) -> list[Event]:
        events = decide(table, command)
        if isinstance(command, Join) and any(isinstance(event, PlayerSeated) for event in events):
            with self._database.connection() as connection:
                self._limits.check_live_tables(connection, command.player_id)
        return events
