"""Who may see a tournament, and who may run it."""

from typing import NamedTuple

from doublesix_service.auth.callers import Caller, Role
from doublesix_service.auth.limits import Limits
from doublesix_service.db.database import Connection, Database
from doublesix_service.messages.message import Message
from doublesix_service.players import blocks
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.events import Visibility
from doublesix_service.rules.tournament.entering import entry_of
from doublesix_service.rules.tournament.state import Tournament
from doublesix_service.tournaments.snapshots import TournamentSnapshot, no_such_tournament
from doublesix_service.tournaments.store import TournamentStore


class Visitor(NamedTuple):
    """A `code` shows a private tournament to a player who is not in it."""

    caller: Caller
    address: str
    code: str | None = None


class Access:
    def __init__(self, database: Database, tournaments: TournamentStore, limits: Limits) -> None:
        self._database = database
        self._tournaments = tournaments
        self._limits = limits

    def seen(self, visitor: Visitor, tournament_id: str) -> TournamentSnapshot:
        now, caller = self._tournaments.current(tournament_id), visitor.caller
        if caller.is_support:
            return now
        if caller.player_id and (
            now.state.setup.visibility == Visibility.PUBLIC
            or caller.player_id == now.state.setup.organiser
            or now.state.entries_of(caller.player_id)
            or (visitor.code and self.id_by_code(visitor) == tournament_id)
        ):
            return now
        raise no_such_tournament()

    def run_by(self, visitor: Visitor, tournament_id: str) -> TournamentSnapshot:
        now = self.seen(visitor, tournament_id)
        if not organises(visitor.caller, now.state):
            raise Refusal(Code.FORBIDDEN, Message("organiser_only"))
        return now

    def id_by_code(self, visitor: Visitor) -> str:
        with self._limits.guessing(visitor.address), self._database.connection() as connection:
            query = "SELECT id FROM tournaments WHERE code = %s"
            for (tournament_id,) in connection.execute(query, [visitor.code]):
                return str(tournament_id)
            raise Refusal(Code.NOT_FOUND, Message("no_such_tournament_code"))


def organises(caller: Caller, state: Tournament) -> bool:
    """The operator can stand in for any organiser."""
    is_organiser = caller.player_id is not None and caller.player_id == state.setup.organiser
    return is_organiser or caller.role is Role.OPERATOR


def may_start(connection: Connection, caller: Caller, state: Tournament) -> bool:
    """Any entrant may, once the organiser has been banned or erased."""
    if organises(caller, state):
        return True
    organiser = state.setup.organiser
    if organiser is None or entry_of(state, caller.player_id) is None:
        return False
    return not blocks.can_be_asked(connection, None, [organiser])
