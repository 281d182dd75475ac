"""What the house does at a table: it calls time, stands in for a bot, and voids a match."""

from dataclasses import dataclass

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import HandEnded, HandStarted, MatchEnd, MatchEnded
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.events import BotFailed, MatchVoided, SeatKind, TimeCalled
from doublesix_service.rules.table.standings import side_ahead
from doublesix_service.rules.table.state import Event, Status, Table


@dataclass(frozen=True, slots=True)
class CallTime:
    pass


@dataclass(frozen=True, slots=True)
class ReportFailure:
    """Of the bot whose turn it is."""


@dataclass(frozen=True, slots=True)
class Void:
    by: str | None


def call_time(table: Table) -> list[Event]:
    return [] if table.is_over or table.time_called else [TimeCalled()]


def within_time(table: Table, events: list[Event]) -> list[Event]:
    """A move's events, but once time is called no hand is dealt while a side is ahead."""
    for n, event in enumerate(events[:-1] if table.time_called else ()):
        if isinstance(event, HandEnded) and isinstance(events[n + 1], HandStarted):
            side = side_ahead(table, event.scores)
            if side is not None:
                winners = table.ruleset.sides[side]
                return [*events[: n + 1], MatchEnded(MatchEnd.TIME, winners, event.scores)]
    return events


def report_failure(table: Table) -> list[Event]:
    seat = table.asked
    if seat is None or seat in table.failed_bots or table.seats[seat].kind is not SeatKind.BOT:
        return []
    return [BotFailed(seat)]


def void(table: Table, command: Void) -> list[Event]:
    if table.status is not Status.FINISHED:
        raise Refusal(Code.MATCH_NOT_OVER, Message("void_before_end"))
    return [] if table.voided else [MatchVoided(command.by)]
