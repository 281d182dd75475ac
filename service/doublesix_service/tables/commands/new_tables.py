"""Making a table at a caller's request."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

from doublesix_service.auth import callers, idempotency
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.limits import Limits
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.messages.message import Message
from doublesix_service.players import blocks, http_bots
from doublesix_service.rules.deal import SEED_BYTES
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.table import creation
from doublesix_service.rules.table.creation import TablePlan
from doublesix_service.rules.table.state import Event
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.store import Store


def first_events(plan: TablePlan, creator: str | None) -> list[Event]:
    return creation.create(plan, creator, secrets.token_bytes(SEED_BYTES))


def with_http_bots(connection: Connection, plan: TablePlan, creator: str | None) -> TablePlan:
    named = [creator, *(seat.player_id for seat in plan.seats or ())]
    return replace(plan, http_bots=http_bots.among(connection, filter(None, named), creator))


def accepting(plan: TablePlan) -> list[str]:
    return [bot_id for bot_id, accepts in plan.http_bots.items() if accepts]


class NewTables:
    def __init__(self, database: Database, store: Store, limits: Limits) -> None:
        self._database = database
        self._store = store
        self._limits = limits

    def planned(
        self, caller: Caller, plan: TablePlan, attempt: idempotency.Attempt | None
    ) -> Snapshot:
        creator = callers.player_or_operator(caller)
        with self._database.connection() as connection:
            plan = with_http_bots(connection, plan, creator)
        events = first_events(plan, creator)
        return self.open(
            caller,
            events,
            attempt,
            lambda sql, _: _check_seats(sql, plan, creator),
            accepting(plan),
        )

    def open(
        self,
        caller: Caller,
        events: Sequence[Event],
        attempt: idempotency.Attempt | None,
        first: Callable[[Connection, str], object],
        bot_ids: Sequence[str] = (),
    ) -> Snapshot:
        """`first` runs in the same transaction, with the new id, unless this is a repeat."""
        table_id = new_id()
        with self._database.transaction() as connection:
            claimed = idempotency.claim(connection, caller, attempt, table_id)
            if claimed == table_id:
                self._limits.check_live_tables(connection, caller.player_id, bot_ids)
                first(connection, table_id)
                created = self._store.create(connection, table_id, events)
        return (
            self._store.committed(created) if claimed == table_id else self._store.current(claimed)
        )


def _check_seats(connection: Connection, plan: TablePlan, creator: str | None) -> None:
    seats = plan.seats or ()
    named = [seat.player_id for seat in seats if seat.player_id and is_id(seat.player_id)]
    willing = blocks.can_be_asked(connection, creator, named) if named else set()
    games = http_bots.games_of(connection, named) if plan.http_bots else {}
    for number, seat in enumerate(seats):
        if seat.player_id is not None and seat.player_id not in willing:
            raise Invalid.field(f"seats.{number}.player_id", Message("cannot_invite"))
        if seat.player_id in games and plan.ruleset.name not in games[seat.player_id]:
            facts = {"game": plan.ruleset.name, "games": games[seat.player_id]}
            raise Invalid.field(f"seats.{number}.player_id", Message("bot_lacks_game", facts))
