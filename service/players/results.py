"""The read model of how each player's matches came out."""

from service.ledger.database import Connection
from service.rules.events import MatchEnd
from service.rules.table.events import Origin
from service.rules.table.placings import placings
from service.rules.table.state import Table


def write(connection: Connection, table_id: str, table: Table) -> None:
    result = table.match.past.result if table.match else None
    rated = table.setup.rated and result is not None and result.reason is not MatchEnd.ABANDONED
    level = table.seats[1].level if table.setup.origin is Origin.CAREER else None
    for player_id, side, place, won, awards in placings(table):
        kinds = [award.value for award in awards]
        connection.execute(
            "INSERT INTO results VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)",
            [table_id, player_id, table.ruleset.name, side, place, won, rated, level, kinds],
        )


def erase(connection: Connection, table_id: str) -> None:
    connection.execute("DELETE FROM results WHERE table_id = %s", [table_id])
