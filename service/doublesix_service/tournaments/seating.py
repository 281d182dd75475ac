"""Making a round's tables."""

from doublesix_service.db.database import Connection
from doublesix_service.db.ids import new_id
from doublesix_service.players import http_bots
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted
from doublesix_service.rules.table.events import Origin, Visibility
from doublesix_service.rules.tournament.events import RoundStarted
from doublesix_service.rules.tournament.rounds import Boards
from doublesix_service.rules.tournament.state import players_by_seat
from doublesix_service.tables.commands.new_tables import first_events
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.store import Store
from doublesix_service.tournaments.snapshots import TournamentSnapshot


def seat(
    connection: Connection, store: Store, now: TournamentSnapshot, boards: Boards
) -> tuple[RoundStarted, list[Snapshot]]:
    """People are invited. An HTTP bot has agreed by entering, and sits down at once."""
    state, setup = now.state, now.state.setup
    everyone = (player_id for entry in state.entered for player_id in entry.player_ids)
    bots = dict.fromkeys(http_bots.among(connection, everyone, None), True)
    pairings, tables = [], []
    for board, entry_ids in boards.items():
        table_id = new_id() if len(entry_ids) == 2 else None
        pairings.append({"board": board, "entry_ids": list(entry_ids), "table_id": table_id})
        if table_id:
            players = players_by_seat(state, entry_ids)
            plan = TablePlan(
                state.ruleset,
                tuple(SeatPlan(Wanted.PLAYER, player_id=player_id) for player_id in players),
                Visibility(setup.visibility),
                turn_seconds=setup.turn_seconds,
                http_bots=bots,
                invites=True,
                origin=Origin.TOURNAMENT,
                tournament_id=now.id,
            )
            tables.append(store.create(connection, table_id, first_events(plan, None)))
    return RoundStarted(state.round + 1, pairings), tables
