from doublesix_service.rules.table import departures, moves, seats
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.moves import Play
from doublesix_service.rules.table.seats import Join, Start
from doublesix_service.rules.table.state import Event, Table, fold

Command = Join | Start | Play | Leave | Stop


def decide(table: Table, command: Command) -> list[Event]:
    """The events that a command causes, none if it is a harmless repeat. Raises `Refusal`."""
    match command:
        case Play() if command.by == "clock" and command.seat is not None:
            played = moves.judge(table, command)
            return played + departures.timed_out(fold(played, table), command.seat)
        case Play():
            return moves.judge(table, command)
        case Join():
            return seats.join(table, command)
        case Start():
            return seats.start(table, command)
        case Leave():
            return departures.leave(table, command)
        case Stop():
            return departures.stop(table, command)
