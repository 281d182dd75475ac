"""Erasing or banning a player along with their bots, and taking them out of their tables."""

from collections.abc import Callable

from service.auth import tokens
from service.db.database import Connection, Database
from service.jobs import due
from service.jobs.due import Job
from service.ledger.notifications import Notifications
from service.players import http_bots
from service.players.profiles import profile_of
from service.rules.table.events import Leaving

# Longer than any request that was already under way, and might yet seat the player.
EVICTION_SECONDS = 60
EVICT_AGAIN_SECONDS = 10
EVICTION = "eviction"

_ERASURE = (
    "UPDATE players SET name = NULL, external_id = NULL WHERE id = %(player)s",
    "UPDATE disputes SET reason = NULL, note = NULL WHERE player_id = %(player)s",
    "DELETE FROM blocks WHERE player_id = %(player)s",
    "DELETE FROM name_reports WHERE player_id = %(player)s OR reporter_id = %(player)s",
    "DELETE FROM idempotency_keys WHERE caller = %(player)s",
    "DELETE FROM shares WHERE player_id = %(player)s",
    "DELETE FROM http_bots WHERE player_id = %(player)s",
)


class Removal:
    def __init__(
        self,
        database: Database,
        evict: Callable[[str, Leaving], None],
        notifications: Notifications,
    ) -> None:
        self._database = database
        self._evict = evict
        self._notifications = notifications

    def erase(self, player_id: str) -> None:
        ended = []
        with self._database.transaction() as connection:
            erased = _locked_with_bots(connection, player_id)
            for each in erased:
                _begin_eviction(connection, each)
                ended += _forget(connection, each)
        self._notifications.announce(*ended)
        for each in erased:
            self._evict(each, Leaving.ERASED)

    def set_banned(self, player_id: str, banned: bool) -> None:
        """A banned player's tokens and shares are kept, so that lifting the ban gives them back."""
        barred = []
        with self._database.transaction() as connection:
            players = _locked_with_bots(connection, player_id)
            if not banned and not profile_of(connection, player_id)["banned"]:
                return
            connection.execute(
                "UPDATE players SET banned = %s, evict_until = NULL WHERE id = ANY (%s::uuid[])",
                [banned, players],
            )
            if not banned:
                return
            for each in players:
                _begin_eviction(connection, each)
                barred += tokens.credentials_of(connection, each) + _shares_of(connection, each)
        self._notifications.announce(*barred)
        for each in players:
            self._evict(each, Leaving.LEFT)

    def finish_eviction(self, job: Job) -> float | None:
        """Do what a crash, or a request that was under way at the time, left undone."""
        with self._database.connection() as connection:
            query = "SELECT name IS NULL, evict_until < now() FROM players WHERE id = %s"
            [(erased, is_last_time)] = connection.execute(query, [job.subject])
        if is_last_time is None:  # The ban was lifted.
            return None
        self._evict(job.subject, Leaving.ERASED if erased else Leaving.LEFT)
        if erased:
            with self._database.transaction() as connection:
                _forget(connection, job.subject)
        return None if is_last_time else EVICT_AGAIN_SECONDS


def _locked_with_bots(connection: Connection, player_id: str) -> list[str]:
    profile_of(connection, player_id, lock=True)
    return [player_id, *http_bots.made_by(connection, player_id)]


def _begin_eviction(connection: Connection, player_id: str) -> None:
    connection.execute(
        "UPDATE players SET evict_until = now() + make_interval(secs => %s) WHERE id = %s",
        [EVICTION_SECONDS, player_id],
    )
    due.enqueue(connection, EVICTION, player_id, EVICT_AGAIN_SECONDS)
    connection.execute(
        "UPDATE tickets SET status = 'cancelled' WHERE player_id = %s AND status = 'waiting'",
        [player_id],
    )


def _forget(connection: Connection, player_id: str) -> list[str]:
    """Remove all that is the player's own. The credentials that this ends."""
    shares = _shares_of(connection, player_id)
    for statement in _ERASURE:
        connection.execute(statement, {"player": player_id})
    return shares + tokens.revoke(connection, player_id)


def _shares_of(connection: Connection, player_id: str) -> list[str]:
    query = "SELECT encode(token_hash, 'hex') FROM shares WHERE player_id = %s"
    return [credential for (credential,) in connection.execute(query, [player_id])]
