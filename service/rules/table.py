"""A table's whole state, and `evolve`, which applies a recorded fact and never decides again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from service.rules.deal import Deal, mix_of
from service.rules.events import HandStarted, PlayEvent
from service.rules.match import Match
from service.rules.ruleset import Ruleset
from service.rules.seating_events import (
    EntropyAdded,
    PlayerSeated,
    SeatingEvent,
    SeatKind,
    TableCreated,
)

Event = SeatingEvent | PlayEvent


class Status(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    FINISHED = auto()
    CANCELLED = auto()


@dataclass(frozen=True, slots=True)
class Seat:
    kind: SeatKind = SeatKind.OPEN
    player_id: str | None = None
    level: int | None = None
    reserved_for: str | None = None
    entropy: str | None = None


class Table(NamedTuple):
    setup: TableCreated
    seats: tuple[Seat, ...]
    sat: frozenset[str] = frozenset()
    match: Match | None = None

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.ruleset

    @property
    def members(self) -> frozenset[str]:
        """The creator, and everyone who has sat here or been invited."""
        return self.sat.union(filter(None, (self.setup.creator, *self.setup.reserved)))

    @property
    def status(self) -> Status:
        if self.match is None:
            return Status.WAITING
        return Status.PLAYING if self.match.past.result is None else Status.FINISHED

    @property
    def asked(self) -> int | None:
        """The seat whose move the table is waiting for."""
        return None if self.match is None or self.match.hand_is_over else self.match.hand.seat

    def seat_of(self, player_id: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if player_id is not None and seat.player_id == player_id:
                return number
        return None

    def deal_for(self, hand: int) -> Deal:
        mix = mix_of(seat.entropy for seat in self.seats)
        return self.setup.dealer.deal(hand, self.ruleset, mix)


def evolve(table: Table | None, event: Event) -> Table:
    if isinstance(event, TableCreated):
        seats = tuple(Seat(reserved_for=invited) for invited in event.reserved)
        return Table(event, seats)
    if table is None:
        raise ValueError("a log must begin with table_created")
    if isinstance(event, PlayerSeated):
        return _with_seat(table, event.seat, Seat(event.kind, event.player_id, event.level))
    if isinstance(event, EntropyAdded):
        return _with_seat(table, event.seat, replace(table.seats[event.seat], entropy=event.value))
    if table.match is not None:
        return Table(table.setup, table.seats, table.sat, table.match.evolve(event))
    if not isinstance(event, HandStarted):
        raise ValueError("a match must begin with hand_started")
    return table._replace(match=Match.begun(table.ruleset, event))


def fold(events: Iterable[Event], table: Table | None = None) -> Table:
    for event in events:
        table = evolve(table, event)
    if table is None:
        raise ValueError("a log must have an event")
    return table


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    sat = table.sat | {seat.player_id} if seat.player_id else table.sat
    return table._replace(seats=seats, sat=sat)
