from service.rules import moves, seating
from service.rules.moves import Play
from service.rules.seating import Join, Start
from service.rules.table import Event, Table

Command = Join | Start | Play


def decide(table: Table, command: Command) -> list[Event]:
    """The events that a command causes, none if it is a harmless repeat. Raises `Refusal`."""
    match command:
        case Play():
            return moves.play(table, command)
        case Join():
            return seating.join(table, command)
        case Start():
            return seating.start(table, command)
