from doublesix_service.rules.table import departures, moves, officials, seats
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.moves import Play
from doublesix_service.rules.table.officials import CallTime, ReportFailure, Void
from doublesix_service.rules.table.seats import Join, Start
from doublesix_service.rules.table.state import Event, Table, fold

Command = Join | Start | Play | Leave | Stop | CallTime | ReportFailure | Void


def decide(table: Table, command: Command) -> list[Event]:
    """The events that a command causes, none if it is a harmless repeat. Raises `Refusal`."""
    match command:
        case Play():
            played = officials.within_time(table, moves.judge(table, command))
            if command.by == "clock" and command.seat is not None:
                return played + departures.timed_out(fold(played, table), command.seat)
            return played
        case Join():
            return seats.join(table, command)
        case Start():
            return seats.start(table, command)
        case Leave():
            return departures.leave(table, command)
        case Stop():
            return departures.stop(table, command)
        case CallTime():
            return officials.call_time(table)
        case ReportFailure():
            return officials.report_failure(table)
        case Void():
            return officials.void(table, command)
