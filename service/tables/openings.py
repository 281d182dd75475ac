"""Making a table at a caller's request."""

import secrets
from collections.abc import Callable, Sequence

from service.bots.levels import LEVELS
from service.ledger.database import Connection, Database
from service.ledger.ids import is_id, new_id
from service.players import blocks, idempotency
from service.players.callers import Caller
from service.players.limits import Limits
from service.rules import creation
from service.rules.creation import TablePlan
from service.rules.deal import SEED_BYTES
from service.rules.refusals import Invalid
from service.rules.table import Event
from service.tables import access
from service.tables.snapshots import Snapshot
from service.tables.store import Store


def first_events(plan: TablePlan, creator: str | None) -> list[Event]:
    return creation.create(plan, creator, secrets.token_bytes(SEED_BYTES))


class Openings:
    def __init__(self, database: Database, store: Store, limits: Limits) -> None:
        self._database = database
        self._store = store
        self._limits = limits

    def custom(
        self, caller: Caller, plan: TablePlan, attempt: idempotency.Attempt | None
    ) -> Snapshot:
        creator = access.player_or_operator(caller)
        events = first_events(plan, creator)
        return self.open(caller, events, attempt, lambda sql, _: _check_seats(sql, plan, creator))

    def open(
        self,
        caller: Caller,
        events: Sequence[Event],
        attempt: idempotency.Attempt | None,
        first: Callable[[Connection, str], object] | None = None,
    ) -> Snapshot:
        """`first` runs in the same transaction, with the new id, unless this is a repeat."""
        table_id = new_id()
        with self._database.transaction() as connection:
            claimed = idempotency.claim(connection, caller, attempt, table_id)
            if claimed == table_id:
                self._limits.check_live_tables(connection, caller.player_id)
                if first:
                    first(connection, table_id)
                created = self._store.create(connection, table_id, events)
        return (
            self._store.committed(created) if claimed == table_id else self._store.current(claimed)
        )


def _check_seats(connection: Connection, plan: TablePlan, creator: str | None) -> None:
    seats = plan.seats or ()
    named = [seat.player_id for seat in seats if seat.player_id and is_id(seat.player_id)]
    willing = blocks.can_be_asked(connection, creator, named) if named else set()
    for number, seat in enumerate(seats):
        if seat.player_id is not None and seat.player_id not in willing:
            message = "There is no such player, or they cannot be invited."
            raise Invalid.field(f"seats.{number}.player_id", message)
        if seat.level not in LEVELS:
            message = f"This version has bots of level 1 to {max(LEVELS)}."
            raise Invalid.field(f"seats.{number}.level", message)
