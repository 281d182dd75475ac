from threading import Event
from typing import Any

from doublesix_api_spec.lobby import (
    BoardQuery,
    CareerListSchema,
    LeaderboardQuery,
    LeaderboardSchema,
    NeighboursSchema,
    NewCareerTableSchema,
    NewTicketSchema,
    PartnerRequestListSchema,
    TicketListSchema,
    TicketSchema,
)
from doublesix_api_spec.rulesets import GamesQuery, games_asked_for
from doublesix_api_spec.shapes import IdempotencySchema, ListQuery, WaitQuery
from doublesix_api_spec.views import ViewSchema
from doublesix_service.auth import callers
from doublesix_service.db.pages import Listing
from doublesix_service.http.context import (
    attempt,
    caller,
    known_game,
    me,
    paging,
    services,
    this_app,
)
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.hangups import on_hangup
from doublesix_service.http.server.traffic import Kind
from doublesix_service.lobby.tickets import Ticket, Wish
from doublesix_service.ratings.leaderboards import Board
from doublesix_service.rules.refusals import Code
from doublesix_service.tables.access import seat_kind
from doublesix_service.tables.view import View

routes = Routes("lobby", "Random opponents, ratings and the career.", Token.PLAYER)


@routes.route(
    "POST /v1/matchmaking",
    TicketSchema,
    status=201,
    body=NewTicketSchema,
    example={"ruleset": "all_fives", "bots_after_seconds": 20},
    headers=IdempotencySchema,
    kind=Kind.NEW_MATCH,
)
def create_ticket(body: dict[str, Any], headers: dict[str, str]) -> Ticket:
    """Ask for opponents

    Near ratings are preferred, more loosely as you wait. You have one ticket for a game or a mode,
    and asking again gives that one, until a tile has been played at its table. The ticket is
    cancelled if you sit down at another table with a clock.

    In a mode whose turns last an hour or more, it waits for 7 days without being read, no table
    cancels it, and you may be away when it is matched.

    Two players who name each other in `partner_id` sit opposite. They queue with the mean of their
    ratings, and for 5 s accept only another such pair. The first to ask appears in the other's
    `GET /v1/me/partner-requests`.

    A matched table has 30 s turns, or its mode's. It starts once every player has given entropy
    with `join`, or after 3 s, and is rated if it began with no bots. If a player leaves before
    then, the queue fills the seat and the match is not rated; after 60 s with nobody, the table is
    cancelled.
    """
    pool = services().modes.pool_for(body.get("ruleset"), body.get("mode"))
    wish = Wish(pool, body.get("bots_after_seconds"), body.get("partner_id"))
    return services().matchmaking.ask(
        caller(), wish, attempt(headers), is_in_a_rush=this_app().traffic.is_in_a_rush
    )


@routes.route("GET /v1/me/tickets", TicketListSchema, query=ListQuery)
def list_my_tickets(query: dict[str, Any]) -> Listing:
    """Your tickets that are waiting, or matched and not begun

    For an app that was closed while it searched. It keeps no ticket alive.
    """
    return services().matchmaking.open_tickets(me(), paging(query))


@routes.route("GET /v1/matchmaking/<ticket_id>", TicketSchema, query=WaitQuery)
def get_ticket(ticket_id: str, query: dict[str, Any]) -> Ticket:
    """Ask after a ticket, which keeps it alive

    With `wait`, the answer comes as soon as it is no longer waiting.
    """
    hung_up, notifications = Event(), services().notifications

    def end_the_wait() -> None:
        hung_up.set()
        notifications.announce(ticket_id)

    with on_hangup(end_the_wait):
        return services().matchmaking.ticket(me(), ticket_id, query["wait"], hung_up)


@routes.route(
    "DELETE /v1/matchmaking/<ticket_id>", None, status=204, refusals=[Code.ALREADY_STARTED]
)
def cancel_ticket(ticket_id: str) -> None:
    """Cancel a ticket

    204 means that it was not matched, and never will be.
    """
    services().matchmaking.cancel(me(), ticket_id)


@routes.route("GET /v1/me/partner-requests", PartnerRequestListSchema, query=ListQuery)
def list_partner_requests(query: dict[str, Any]) -> Listing:
    """Who is waiting for you to queue as their partner

    To accept, ask for the same game or mode with their id as `partner_id`.
    """
    return services().partner_requests.listed(me(), paging(query))


@routes.route("DELETE /v1/me/partner-requests/<player_id>", None, status=204)
def decline_partner_request(player_id: str) -> None:
    """Decline to be their partner, which cancels their ticket"""
    services().partner_requests.decline(me(), player_id)


@routes.route(
    "GET /v1/leaderboards/<ruleset>",
    LeaderboardSchema,
    token=Token.ANY,
    query=LeaderboardQuery,
    refusals=[Code.FORBIDDEN],
)
def get_leaderboard(ruleset: str, query: dict[str, Any]) -> Listing:
    """Players by rating

    Equal scores share a rank. A week begins on Monday.
    """
    callers.player_or_operator(caller())
    return services().leaderboards.page(_board(ruleset, query, query["kind"]), paging(query))


@routes.route("GET /v1/leaderboards/<ruleset>/me", NeighboursSchema, query=BoardQuery)
def get_my_ranking(ruleset: str, query: dict[str, Any]) -> Listing:
    """Your own row, with the five above it and the five below"""
    return services().leaderboards.around(_board(ruleset, query, seat_kind(caller())), me())


@routes.route("GET /v1/career", CareerListSchema, query=GamesQuery)
def get_career(query: dict[str, Any]) -> Listing:
    """Your level in each rule set

    It starts at 1, and a win at it raises it, up to 10.
    """
    return paging(query).of_few(services().stats.career(me(), games_asked_for(query)), "ruleset")


@routes.route(
    "POST /v1/career/<ruleset>/tables",
    ViewSchema,
    status=201,
    body=NewCareerTableSchema,
    headers=IdempotencySchema,
    kind=Kind.NEW_MATCH,
)
def create_career_table(ruleset: str, body: dict[str, Any], headers: dict[str, str]) -> View:
    """Play your next career match

    Every other seat, your partner's too, is a bot of your level.
    """
    auto_start = body.get("auto_start", True)
    table = services().career.next_match(
        caller(), known_game(ruleset), auto_start, attempt(headers)
    )
    return services().views.of(caller(), table)


def _board(ruleset: str, query: dict[str, Any], kind: str) -> Board:
    pool = services().modes.pool_for(known_game(ruleset), query.get("mode"))
    among = services().friends.circle_of(me()) if query["among"] == "friends" else None
    return Board(pool.key, query["period"], str(kind), among, query.get("country"))
