"""What a caller can do at a table."""

import secrets
from collections.abc import Callable

from service.bots.levels import LEVELS
from service.ledger.database import Database
from service.ledger.ids import new_id
from service.players import idempotency
from service.players.callers import Caller
from service.players.players import Players
from service.rules import creation
from service.rules.creation import TablePlan
from service.rules.deal import SEED_BYTES
from service.rules.decide import Command, decide
from service.rules.moves import Move, Play
from service.rules.refusals import Code, Invalid, Refusal
from service.rules.seating import Join, Start
from service.rules.table import Event, Table
from service.tables import access, refused_moves, room_codes
from service.tables.snapshots import Snapshot
from service.tables.store import Store
from service.tables.view import View, Views


class Tables:
    def __init__(self, database: Database, store: Store, players: Players, views: Views) -> None:
        self._database = database
        self._store = store
        self._players = players
        self._views = views

    def create(self, caller: Caller, plan: TablePlan, attempt: idempotency.Attempt | None) -> View:
        creator = access.player_or_operator(caller)
        events = creation.create(plan, creator, secrets.token_bytes(SEED_BYTES))
        self._check_seats_can_be_filled(plan)
        table_id = new_id()
        with self._database.transaction() as connection:
            claimed = idempotency.claim(connection, caller, attempt, table_id)
            created = claimed == table_id and self._store.create(connection, table_id, events)
        snapshot = self._store.committed(created) if created else self._store.current(claimed)
        return self._views.of(caller, snapshot)

    def join_by_code(
        self, caller: Caller, code: str, seat: int | None, entropy: str | None
    ) -> View:
        command = Join(access.player_id_of(caller), seat, entropy)
        with self._database.connection() as connection:
            table_id = room_codes.table_with(connection, code)
        if table_id is None:
            raise Refusal(Code.NOT_FOUND, "No table has that room code. Check it with its host.")
        joined = self._store.change(table_id, lambda now: decide(now.table, command))
        return self._views.of(caller, joined)

    def join(self, caller: Caller, table_id: str, seat: int | None, entropy: str | None) -> View:
        return self._act(
            caller, table_id, lambda table: Join(access.player_id_of(caller), seat, entropy)
        )

    def start(self, caller: Caller, table_id: str, entropy: str | None) -> View:
        return self._act(
            caller, table_id, lambda table: Start(access.player_or_operator(caller), entropy)
        )

    def play(self, caller: Caller, table_id: str, move: Move) -> View:
        judged: list[Snapshot] = []

        def decision(now: Snapshot) -> list[Event]:
            judged.append(now)
            access.check_sees(caller, now)
            return decide(now.table, Play(now.table.seat_of(caller.player_id), move))

        try:
            played = self._store.change(table_id, decision)
        except Refusal as refusal:
            if judged and (seat := judged[-1].table.seat_of(caller.player_id)) is not None:
                with self._database.transaction() as connection:
                    refused_moves.record(connection, judged[-1], seat, move, refusal.code)
            raise
        return self._views.of(caller, played)

    def view(self, caller: Caller, table_id: str, at: int | None = None) -> View:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        if at is None or at == now.head.seq:
            return self._views.of(caller, now)
        if at > now.head.seq:
            raise Invalid.field("at", f"The log ends at event {now.head.seq}.")
        code = now.code if access.sees_code(caller, now.table) else None
        return self._views.of(caller, self._store.at(table_id, at)) | {"code": code}

    def _act(self, caller: Caller, table_id: str, command: Callable[[Table], Command]) -> View:
        def decision(now: Snapshot) -> list[Event]:
            access.check_sees(caller, now)
            return decide(now.table, command(now.table))

        return self._views.of(caller, self._store.change(table_id, decision))

    def _check_seats_can_be_filled(self, plan: TablePlan) -> None:
        seats = plan.seats or ()
        known = self._players.names(seat.player_id for seat in seats if seat.player_id)
        for number, seat in enumerate(seats):
            if seat.player_id is not None and seat.player_id not in known:
                raise Invalid.field(f"seats.{number}.player_id", "There is no such player.")
            if seat.level not in LEVELS:
                message = f"This version has bots of level 1 to {max(LEVELS)}."
                raise Invalid.field(f"seats.{number}.level", message)
