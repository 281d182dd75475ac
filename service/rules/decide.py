from service.rules import leaving, moves, seating
from service.rules.events import By
from service.rules.leaving import Leave, Stop
from service.rules.moves import Play
from service.rules.seating import Join, Start
from service.rules.table import Event, Table, fold

Command = Join | Start | Play | Leave | Stop


def decide(table: Table, command: Command) -> list[Event]:
    """The events that a command causes, none if it is a harmless repeat. Raises `Refusal`."""
    match command:
        case Play(seat=int(seat), by=By.CLOCK):
            played = moves.play(table, command)
            return played + leaving.timed_out(fold(played, table), seat)
        case Play():
            return moves.play(table, command)
        case Join():
            return seating.join(table, command)
        case Start():
            return seating.start(table, command)
        case Leave():
            return leaving.leave(table, command)
        case Stop():
            return leaving.stop(table, command)
