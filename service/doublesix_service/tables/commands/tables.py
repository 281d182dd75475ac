"""What a caller can do at a table, apart from a move."""

from collections.abc import Callable

from doublesix_service.auth import callers
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.limits import Limits
from doublesix_service.db.database import Connection, Database
from doublesix_service.messages.message import Message
from doublesix_service.players import blocks
from doublesix_service.rules.refusals import Code, Invalid, Refusal
from doublesix_service.rules.table.decide import Command
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.events import PlayerSeated
from doublesix_service.rules.table.seats import Join, Start
from doublesix_service.rules.table.state import Event, Status, Table
from doublesix_service.tables import access, room_codes
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.store import Store
from doublesix_service.tables.view import View, Views


class Tables:
    def __init__(
        self,
        database: Database,
        store: Store,
        views: Views,
        limits: Limits,
    ) -> None:
        self._database = database
        self._store = store
        self._views = views
        self._limits = limits

    def join_by_code(
        self, caller: Caller, address: str, code: str, seat: int | None, entropy: str | None
    ) -> View:
        command = Join(callers.player_id_of(caller), seat, entropy, access.seat_kind(caller))
        return self.seat(caller, self._table_with(address, code), command)

    def invitation(self, player_id: str | None, address: str, code: str) -> View:
        """What a room code leads to, for a player or for one who has no account yet."""
        now = self._store.current(self._table_with(address, code))
        if player_id is not None and player_id not in now.table.members:
            with self._database.connection() as connection:
                _check_no_block(connection, now.table, player_id)
        return self._views.invitation(now, player_id)

    def seat(self, caller: Caller, table_id: str, command: Join) -> View:
        """Join for a caller who is known to be welcome."""
        return self._answer(caller, self._change(table_id, lambda _: command), command.entropy)

    def join(self, caller: Caller, table_id: str, seat: int | None, entropy: str | None) -> View:
        kind = access.seat_kind(caller)
        return self._act(
            caller,
            table_id,
            lambda now: Join(access.joiner(caller, now.table), seat, entropy, kind),
            entropy,
        )

    def start(self, caller: Caller, table_id: str, entropy: str | None, level: int) -> View:
        return self._act(
            caller,
            table_id,
            lambda _: Start(callers.player_or_operator(caller), entropy, level),
            entropy,
        )

    def leave(self, caller: Caller, table_id: str) -> View:
        return self._act(caller, table_id, lambda _: Leave(callers.player_id_of(caller)))

    def stop(self, caller: Caller, table_id: str) -> View:
        def command(_: Snapshot) -> Stop:
            callers.check_operator(caller)
            return Stop()

        return self._act(caller, table_id, command)

    def view(self, caller: Caller, now: Snapshot, at: int | None = None) -> View:
        access.check_sees(caller, now)
        if at is None or at == now.head.seq:
            return self._views.of(caller, now)
        if at > now.head.seq:
            raise Invalid.field("at", Message("past_end_of_log", {"last": now.head.seq}))
        code = now.code if access.sees_code(caller, now.table) else None
        return self._views.of(caller, self._store.at(now.id, at)) | {"code": code}

    def _table_with(self, address: str, code: str) -> str:
        with self._limits.guessing(address), self._database.connection() as connection:
            table_id = room_codes.table_with(connection, code)
            if table_id is None:
                raise Refusal(Code.NOT_FOUND, Message("no_such_room_code"))
            return table_id

    def _act(
        self,
        caller: Caller,
        table_id: str,
        command: Callable[[Snapshot], Command],
        entropy: str | None = None,
    ) -> View:
        def if_seen(now: Snapshot) -> Command:
            access.check_sees(caller, now)
            return command(now)

        return self._answer(caller, self._change(table_id, if_seen), entropy)

    def _answer(self, caller: Caller, now: Snapshot, entropy: str | None) -> View:
        """An SDK holds the house to any entropy that is not refused in so many words."""
        view, seat = self._views.of(caller, now), now.table.seat_of(caller.player_id)
        if entropy is None or (seat is not None and now.table.seats[seat].entropy == entropy):
            return view
        return view | {"entropy_refused": True}

    def _change(self, table_id: str, command: Callable[[Snapshot], Command]) -> Snapshot:
        newcomer: str | None = None

        def decision(now: Snapshot) -> list[Event]:
            nonlocal newcomer
            events, newcomer = now.decide(given := command(now)), None
            if isinstance(given, Join) and any(isinstance(each, PlayerSeated) for each in events):
                self._check_welcome(now, given.player_id)
                # An entry holds its place already.
                newcomer = None if now.table.setup.tournament_id else given.player_id
            return events

        def check_room(connection: Connection) -> None:
            self._limits.check_live_tables(connection, newcomer, besides=table_id)

        return self._store.change(table_id, decision, check=check_room)

    def _check_welcome(self, now: Snapshot, player_id: str) -> None:
        table, creator = now.table, now.table.setup.creator
        if table.status is Status.WAITING and player_id not in (creator, *table.invited):
            with self._database.connection() as connection:
                _check_no_block(connection, table, player_id)


def _check_no_block(connection: Connection, table: Table, player_id: str) -> None:
    hosts = [*table.players, *filter(None, [table.setup.creator])]
    if blocks.stands_between(connection, player_id, hosts):
        # The same as for a full table, or a player could find out who has blocked them.
        raise Refusal(Code.TABLE_FULL, Message("join_table_full"))
