from random import SystemRandom
from typing import Any

from service.ledger.database import Connection, Database, take_turns
from service.ledger.ids import is_id, new_id
from service.ledger.news import News
from service.lobby.grouping import Seeker, groups
from service.messages.message import Message
from service.players import blocks, idempotency, ratings
from service.players.callers import Caller
from service.players.limits import Limits
from service.rules.games.catalogue import RULESETS
from service.rules.refusals import Code, Refusal
from service.rules.ruleset import Ruleset
from service.rules.table.creation import SeatPlan, TablePlan, Wanted
from service.rules.table.events import Origin
from service.tables import access
from service.tables.openings import first_events
from service.tables.store import Store

TURN_SECONDS = 30
EXPIRY_SECONDS = 60
KEPT_DAYS = 2
CONSIDERED = 500

Ticket = dict[str, Any]

_UNASKED = f"asked_at < now() - interval '{EXPIRY_SECONDS} seconds'"


class Matchmaking:
    def __init__(self, database: Database, store: Store, news: News, limits: Limits) -> None:
        self._database = database
        self._store = store
        self._news = news
        self._limits = limits

    def ask(
        self,
        caller: Caller,
        ruleset: str,
        bots_after: int | None,
        attempt: idempotency.Attempt | None,
    ) -> Ticket:
        """A player has one waiting ticket a rule set. Asking again gives it, with the new wish."""
        player_id = access.player_id_of(caller)
        with self._database.transaction() as connection:
            take_turns(connection, f"matchmaking {ruleset}")
            waiting = connection.execute(
                """SELECT id FROM tickets
                   WHERE ruleset = %s AND player_id = %s AND status = 'waiting' """,
                [ruleset, player_id],
            ).fetchone()
            offered = waiting[0] if waiting else new_id()
            ticket_id = idempotency.claim(connection, caller, attempt, offered)
            if ticket_id == offered:
                self._limits.check_live_tables(connection, player_id)
                rating = ratings.rating_of(connection, player_id, ruleset)
                connection.execute(
                    """INSERT INTO tickets (id, player_id, ruleset, rating, bots_at)
                       VALUES (%s, %s, %s, %s, now() + make_interval(secs => %s))
                       ON CONFLICT (id) DO UPDATE
                       SET bots_at = excluded.bots_at, asked_at = now()""",
                    [ticket_id, player_id, ruleset, rating, bots_after],
                )
        self.match(ruleset)
        return self._asked_after(player_id, ticket_id)

    def ticket(self, caller: Caller, ticket_id: str, wait: float) -> Ticket:
        player_id = access.player_id_of(caller)
        return self._news.wait_for(
            ticket_id,
            wait,
            look=lambda: self._asked_after(player_id, ticket_id),
            enough=lambda ticket: ticket["status"] != "waiting",
        )

    def cancel(self, caller: Caller, ticket_id: str) -> None:
        player_id = access.player_id_of(caller)
        if is_id(ticket_id):
            with self._database.connection() as connection:
                connection.execute(
                    """UPDATE tickets SET status = 'cancelled'
                       WHERE id = %s AND player_id = %s AND status = 'waiting'""",
                    [ticket_id, player_id],
                )
        if table_id := self._asked_after(player_id, ticket_id)["table_id"]:
            raise Refusal(
                Code.ALREADY_STARTED, Message("ticket_already_matched", {"table_id": table_id})
            )
        self._news.announce(ticket_id)

    def match_all(self) -> None:
        """Time alone makes matches: gaps widen, and bots become welcome."""
        with self._database.connection() as connection:
            query = "SELECT DISTINCT ruleset FROM tickets WHERE status = 'waiting'"
            wanted = connection.execute(query).fetchall()
        for (ruleset,) in wanted:
            self.match(ruleset)

    def match(self, name: str) -> None:
        ruleset, created = RULESETS[name](), []
        with self._database.transaction() as connection:
            take_turns(connection, f"matchmaking {name}")
            seekers = _locked_seekers(connection, name)
            blocked = blocks.pairs_among(connection, [seeker.player_id for seeker in seekers])
            for group in groups(seekers, ruleset.seats, blocked):
                table_id, tickets = new_id(), [seeker.ticket_id for seeker in group]
                events = first_events(_plan(ruleset, group), None)
                created.append((self._store.create(connection, table_id, events), tickets))
                connection.execute(
                    """UPDATE tickets SET status = 'matched', table_id = %s
                       WHERE id = ANY (%s::uuid[])""",
                    [table_id, tickets],
                )
        for snapshot, tickets in created:
            self._store.committed(snapshot)
            self._news.announce(*tickets)

    def _asked_after(self, player_id: str, ticket_id: str) -> Ticket:
        if is_id(ticket_id):
            with self._database.connection() as connection:
                row = connection.execute(
                    f"""UPDATE tickets SET asked_at = now(), status = CASE
                            WHEN status = 'waiting' AND {_UNASKED} THEN 'expired' ELSE status END
                        WHERE id = %s AND player_id = %s RETURNING id, ruleset, status, table_id""",
                    [ticket_id, player_id],
                ).fetchone()
            if row:
                return dict(zip(("id", "ruleset", "status", "table_id"), row, strict=True))
        raise Refusal(Code.NOT_FOUND, Message("no_such_ticket"))


def forget_old(connection: Connection) -> None:
    connection.execute(
        """DELETE FROM tickets
           WHERE created_at < now() - make_interval(days => %s) AND status <> 'waiting'""",
        [KEPT_DAYS],
    )


def _locked_seekers(connection: Connection, ruleset: str) -> list[Seeker]:
    """The locks are what give a ticket one outcome when it is cancelled as it is matched."""
    connection.execute(
        f"""UPDATE tickets SET status = 'expired'
            WHERE ruleset = %s AND status = 'waiting' AND {_UNASKED}""",
        [ruleset],
    )
    rows = connection.execute(
        """SELECT tickets.id, player_id, rating,
                  extract(epoch FROM clock_timestamp() - tickets.created_at)::float,
                  extract(epoch FROM bots_at - clock_timestamp())::float, maker_id IS NOT NULL
           FROM tickets JOIN players ON players.id = player_id
           WHERE ruleset = %s AND status = 'waiting' AND name IS NOT NULL AND NOT banned
           ORDER BY tickets.created_at LIMIT %s FOR UPDATE OF tickets""",
        [ruleset, CONSIDERED],
    )
    return [Seeker(*row) for row in rows]


def _plan(ruleset: Ruleset, group: list[Seeker]) -> TablePlan:
    seats = [SeatPlan(Wanted.PLAYER, player_id=seeker.player_id) for seeker in group]
    seats += [SeatPlan(Wanted.BOT)] * (ruleset.seats - len(group))
    SystemRandom().shuffle(seats)
    return TablePlan(
        ruleset,
        tuple(seats),
        auto_start=False,
        turn_seconds=TURN_SECONDS,
        origin=Origin.MATCHMAKING,
        rated=len(group) == ruleset.seats,
        http_bots={seeker.player_id: True for seeker in group if seeker.is_http_bot},
    )
