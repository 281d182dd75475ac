"""The policy of a table that matchmaking made."""

from doublesix_service.auth import absences
from doublesix_service.db.database import Connection, Database
from doublesix_service.jobs.due import Lane
from doublesix_service.ledger import reads
from doublesix_service.rules.events import By
from doublesix_service.rules.table.decide import Command, decide
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.events import Cancellation, Leaving
from doublesix_service.rules.table.seats import Start
from doublesix_service.rules.table.state import Event, Status, Table, fold
from doublesix_service.tables.policy import Policy, Timer
from doublesix_service.tables.snapshots import Snapshot

ENTROPY_SECONDS = 3
REFILL_SECONDS = 60
# Far more than are played before every seat has had a choice.
FIRST_TILES = 200


class Matchmade(Policy):
    def __init__(self, database: Database) -> None:
        self._database = database

    def decide(self, now: Snapshot, command: Command) -> list[Event]:
        """It starts as soon as every player has given entropy."""
        events = super().decide(now, command)
        if now.table.status is Status.WAITING:
            table = fold(events, now.table)
            all_gave = all(seat.entropy for seat in table.seats if seat.player_id)
            if table.status is Status.WAITING and table.is_full and all_gave:
                return events + decide(table, Start(None))
        return events

    def while_waiting(self, now: Snapshot) -> Timer:
        """Never a start with a seat open, which would give it to a bot that nobody asked for."""
        if now.table.is_full:
            return Timer(Start(None), ENTROPY_SECONDS, now.asked_at, Lane.TURNS)
        return Timer(Stop(Cancellation.EXPIRED), REFILL_SECONDS, now.asked_at, Lane.TURNS)

    def at_deadline(self, now: Snapshot) -> Command | None:
        """One who never came has left, so that the others need not sit through three timeouts."""
        seat = now.table.asked
        if seat is None or (player_id := now.table.seats[seat].player_id) is None:
            return None
        with self._database.connection() as connection:
            is_absent = absences.is_absent(connection, now.id, player_id)
            # A push bot plays without making a request.
            if not is_absent or seat in seats_that_chose(connection, now.id):
                return None
        return Leave(player_id, Leaving.NO_SHOW)

    def wants_players(self, table: Table) -> bool:
        return table.status is Status.WAITING and not table.is_full

    def rematch_starts_itself(self, table: Table) -> bool:
        """It had no creator to start it, and its players expect none."""
        return True


def seats_that_chose(connection: Connection, table_id: str) -> set[int]:
    """Those that have played a tile which neither the rules nor the clock chose for them."""
    played = reads.of_type(connection, table_id, "tile_played", 0, FIRST_TILES)
    return {tile["seat"] for _, tile in played if tile["by"] in (By.PLAYER, By.BOT)}
