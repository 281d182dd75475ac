"""Leaving a table, and ending one early."""

from dataclasses import dataclass

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import MatchEnd
from doublesix_service.rules.play import referee
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.events import (
    Cancellation,
    Leaving,
    PlayerLeft,
    PlayerSeated,
    SeatKind,
    TableCancelled,
)
from doublesix_service.rules.table.seats import DEFAULT_LEVEL
from doublesix_service.rules.table.state import Event, Table

MAX_TIMEOUTS = 3


@dataclass(frozen=True, slots=True)
class Leave:
    player_id: str
    reason: Leaving = Leaving.LEFT


@dataclass(frozen=True, slots=True)
class Stop:
    """`reason` is logged only if the table is still waiting."""

    reason: Cancellation = Cancellation.OPERATOR


def leave(table: Table, command: Leave) -> list[Event]:
    player_id, seat = command.player_id, table.seat_of(command.player_id)
    if player_id not in table.members:
        raise Refusal(Code.NOT_SEATED, Message("leave_without_seat"))
    if table.is_over:
        return []
    if seat is None:
        if player_id == table.setup.creator and table.match is None and not table.players:
            return [TableCancelled(Cancellation.EMPTY)]
        reserved = [n for n, held in enumerate(table.seats) if held.reserved_for == player_id]
        return [PlayerLeft(number, Leaving.DECLINED) for number in reserved]
    left = PlayerLeft(seat, command.reason)
    alone = len(table.players) == 1
    if table.match is None:
        return [left, TableCancelled(Cancellation.EMPTY)] if alone else [left]
    if len(table.seats) == 2:
        return [left, *referee.stop(table.match, MatchEnd.FORFEIT, (1 - seat,))]
    if alone:
        return [left, *referee.stop(table.match, MatchEnd.ABANDONED, ())]
    return [left, PlayerSeated(seat, SeatKind.BOT, level=DEFAULT_LEVEL)]


def stop(table: Table, command: Stop) -> list[Event]:
    if table.is_over:
        return []
    if table.match is None:
        return [TableCancelled(command.reason)]
    return list(referee.stop(table.match, MatchEnd.ABANDONED, ()))


def timed_out(table: Table, seat: int) -> list[Event]:
    """What follows a move by the clock, given the table after it."""
    player_id = table.seats[seat].player_id
    if player_id is None or table.seats[seat].timeouts < MAX_TIMEOUTS:
        return []
    return leave(table, Leave(player_id, Leaving.TIMEOUT))
