"""Seating the players who wait in the queue."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from random import SystemRandom
from threading import Event

from service.auth import callers, idempotency
from service.auth.callers import Caller
from service.auth.limits import Limits
from service.db.database import Connection, Database, take_turns, try_turn
from service.db.ids import is_id, new_id
from service.ledger.notifications import Notifications
from service.lobby import tickets
from service.lobby.matchmade import seats_that_chose
from service.lobby.queue import Queue, Seeker, shares_a_maker
from service.lobby.tickets import Ticket
from service.messages.message import Message
from service.players import blocks
from service.rules.games.catalogue import RULESETS
from service.rules.refusals import Code, Refusal
from service.rules.ruleset import Ruleset
from service.rules.table.creation import SeatPlan, TablePlan, Wanted
from service.rules.table.events import Origin, PlayerSeated, SeatKind
from service.rules.table.seats import DEFAULT_LEVEL
from service.rules.table.state import Table
from service.tables import summaries
from service.tables.new_tables import first_events
from service.tables.snapshots import Snapshot
from service.tables.store import Store

TURN_SECONDS = 30
# Players have 3 s from the making of their table to give entropy, so it must commit soon.
TABLES_AT_ONCE = 10


class Matchmaking:
    def __init__(
        self, database: Database, store: Store, notifications: Notifications, limits: Limits
    ) -> None:
        self._database = database
        self._store = store
        self._notifications = notifications
        self._limits = limits

    def ask(
        self,
        caller: Caller,
        ruleset: str,
        bots_after: int | None,
        attempt: idempotency.Attempt | None,
        *,
        is_in_a_rush: bool = False,
    ) -> Ticket:
        """Asking twice gives one ticket, until a tile has been played at its table.

        In a rush the matching is left to the sweeper, which seats many in one transaction.
        """
        player_id = callers.player_id_of(caller)
        with self._database.transaction() as connection:
            take_turns(connection, f"tickets {player_id}")
            ticket_id, status = tickets.held(connection, player_id, ruleset) or (None, None)
            waiting, ended = (ticket_id, None) if status == "waiting" else (None, ticket_id)
            unplayed = None if waiting else _unplayed(connection, player_id, ruleset)
            offered = waiting or unplayed or new_id()
            ticket_id = idempotency.claim(connection, caller, attempt, offered)
            if ticket_id == offered and not unplayed:
                self._limits.check_live_tables(connection, player_id)
                tickets.issue(connection, ticket_id, player_id, ruleset, bots_after)
        self._notifications.announce(*filter(None, [ended]))
        if not is_in_a_rush:
            self.match(ruleset)
        return self._asked_after(player_id, ticket_id)

    def ticket(self, caller: Caller, ticket_id: str, wait: float, hung_up: Event) -> Ticket:
        """The wait ends if the client hangs up, or it would keep the ticket of a closed app."""
        player_id = callers.player_id_of(caller)
        return self._notifications.wait_for(
            ticket_id,
            wait,
            look=lambda: self._asked_after(player_id, ticket_id, is_seen=not hung_up.is_set()),
            enough=lambda ticket: ticket["status"] != "waiting" or hung_up.is_set(),
        )

    def cancel(self, caller: Caller, ticket_id: str) -> None:
        player_id = callers.player_id_of(caller)
        if is_id(ticket_id):
            with self._database.connection() as connection:
                tickets.cancel(connection, player_id, ticket_id)
        if table_id := self._asked_after(player_id, ticket_id)["table_id"]:
            raise Refusal(
                Code.ALREADY_STARTED, Message("ticket_already_matched", {"table_id": table_id})
            )
        self._notifications.announce(ticket_id)

    def match_all(self) -> None:
        """Time alone makes matches: gaps widen, and bots become welcome."""
        with self._database.connection() as connection:
            wanted = tickets.rulesets_wanted(connection)
        for ruleset in wanted:
            while self.match(ruleset) == TABLES_AT_ONCE:
                pass

    def match(self, name: str) -> int:
        """How many tables it filled. It waits for no other matcher: the sweeper comes again."""
        with self._database.transaction() as connection:
            if not try_turn(connection, f"matchmaking {name}"):
                return 0
            ended = tickets.end_lapsed(connection, name)
            seatings = list(islice(self._seatings(connection, RULESETS[name]()), TABLES_AT_ONCE))
            for table, group in seatings:
                tickets.mark_matched(connection, table.id, group)
        for table, group in seatings:
            self._store.committed(table)
            ended += [seeker.ticket_id for seeker in group]
        self._notifications.announce(*ended)
        return len(seatings)

    def _seatings(
        self, connection: Connection, ruleset: Ruleset
    ) -> Iterator[tuple[Snapshot, Sequence[Seeker]]]:
        """Tables that a player left before the start are refilled first, and then new ones made."""
        seekers = tickets.locked_seekers(connection, ruleset.name)
        table_ids = summaries.wanting_players(connection, ruleset.name)
        short = [self._store.replayed(connection, table_id) for table_id in table_ids]
        player_ids = [seeker.player_id for seeker in seekers]
        player_ids += [player_id for now in short for player_id in now.table.players]
        queue = Queue(seekers, blocks.pairs_among(connection, player_ids))
        for now in short:
            seated = tickets.seated_at(connection, now.id, now.table.players)
            seats = len(seated) + len(now.table.open_seats)
            if seated and (group := queue.completed(seated, seats)):
                newcomers = group[len(seated) :]
                if refilled := self._store.extend(connection, now, _refill(now.table, newcomers)):
                    yield refilled, newcomers
        for group in queue.groups(ruleset.seats):
            events = first_events(_plan(ruleset, group), None)
            yield self._store.create(connection, new_id(), events), group

    def _asked_after(self, player_id: str, ticket_id: str, *, is_seen: bool = True) -> Ticket:
        if is_id(ticket_id):
            with self._database.connection() as connection:
                if ticket := tickets.ask_after(connection, player_id, ticket_id, is_seen=is_seen):
                    return ticket
        raise Refusal(Code.NOT_FOUND, Message("no_such_ticket"))


def _unplayed(connection: Connection, player_id: str, ruleset: str) -> str | None:
    ticket_id, table_id = tickets.last_matched(connection, player_id, ruleset) or (None, None)
    return ticket_id if table_id and not seats_that_chose(connection, table_id) else None


def _refill(table: Table, newcomers: Sequence[Seeker]) -> list[PlayerSeated]:
    return [
        PlayerSeated(seat, SeatKind.HTTP_BOT if new.maker_id else SeatKind.PLAYER, new.player_id)
        if new
        else PlayerSeated(seat, SeatKind.BOT, level=DEFAULT_LEVEL)
        for seat, new in zip_longest(table.open_seats, newcomers)
    ]


def _plan(ruleset: Ruleset, group: Sequence[Seeker]) -> TablePlan:
    seats = [SeatPlan(Wanted.PLAYER, player_id=seeker.player_id) for seeker in group]
    seats += [SeatPlan(Wanted.BOT)] * (ruleset.seats - len(group))
    SystemRandom().shuffle(seats)
    return TablePlan(
        ruleset,
        tuple(seats),
        auto_start=False,
        turn_seconds=TURN_SECONDS,
        origin=Origin.MATCHMAKING,
        rated=len(group) == ruleset.seats and not shares_a_maker(group),
        http_bots={seeker.player_id: True for seeker in group if seeker.maker_id},
    )
