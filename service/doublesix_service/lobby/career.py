from doublesix_service.auth import callers, idempotency
from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Connection
from doublesix_service.players.stats import Stats
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted
from doublesix_service.rules.table.events import Origin
from doublesix_service.rules.table.seats import DEFAULT_LEVEL
from doublesix_service.tables.commands.new_tables import NewTables
from doublesix_service.tables.policy import Policy
from doublesix_service.tables.snapshots import Snapshot


class CareerTable(Policy):
    allows_hints = False


def record(connection: Connection, ended: Snapshot) -> None:
    """A match counts for the career unless level 2 had to play for a stronger opponent."""
    table = ended.table
    if table.setup.origin is not Origin.CAREER:
        return
    level, [own_side, *_] = table.seats[1].level or 0, table.ruleset.sides
    weakened = table.failed_bots - set(own_side)
    if level <= DEFAULT_LEVEL or not weakened:
        query = "UPDATE results SET career_level = %s WHERE table_id = %s"
        connection.execute(query, [level, ended.id])


class Career:
    def __init__(self, stats: Stats, new_tables: NewTables) -> None:
        self._stats = stats
        self._new_tables = new_tables

    def next_match(
        self, caller: Caller, name: str, auto_start: bool, attempt: idempotency.Attempt | None
    ) -> Snapshot:
        player_id, ruleset = callers.player_id_of(caller), RULESETS[name]()
        [career] = self._stats.career(player_id, [name])
        bot = SeatPlan(Wanted.BOT, career["level"])
        seats = (SeatPlan(Wanted.ME), *[bot] * (ruleset.seats - 1))
        plan = TablePlan(ruleset, seats, auto_start=auto_start, origin=Origin.CAREER)
        return self._new_tables.planned(caller, plan, attempt)
