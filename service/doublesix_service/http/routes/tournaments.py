from typing import Any

from flask import Response

from doublesix_api_spec import tournaments as spec
from doublesix_api_spec.fields import plain_code
from doublesix_api_spec.register import InclusionSchema
from doublesix_api_spec.shapes import EmptySchema, IdempotencySchema
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.http.answers import NO_STORE, language
from doublesix_service.http.context import (
    address,
    attempt,
    caller,
    count_as_audit,
    me,
    paging,
    services,
    still_allowed,
)
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.traffic import Kind
from doublesix_service.rules.refusals import Code
from doublesix_service.rules.tournament.checks import MAX_ENTRIES_EVER, pairing_in
from doublesix_service.tournaments.access import Visitor
from doublesix_service.tournaments.snapshots import TournamentSnapshot
from doublesix_service.tournaments.spreadsheet import as_csv
from doublesix_service.tournaments.summaries import Search
from doublesix_service.tournaments.views import View

routes = Routes("tournaments", "Swiss, round robin and knockout, run by the service.")

_ONE = "/v1/tournaments/<tournament_id>"
_RUNNING = [Code.FORBIDDEN, Code.MATCH_OVER]
_CSV = {"description": "The file.", "content": {"text/csv": {"schema": {"type": "string"}}}}


@routes.route(
    "POST /v1/tournaments",
    spec.TournamentSchema,
    status=201,
    body=spec.NewTournamentSchema,
    example={"name": "Friday night", "ruleset": "dominican", "format": "swiss", "rounds": 4},
    headers=IdempotencySchema,
    refusals=[Code.FORBIDDEN],
)
def create_tournament(body: spec.Wish, headers: dict[str, str]) -> View:
    """Organise a tournament

    Organising does not enter you. One with no `starts_at` is cancelled if it is not started
    within 30 days.
    """
    return _view(services().tournaments.create(caller(), body, attempt(headers)))


@routes.route(
    "GET /v1/tournaments",
    spec.TournamentListSchema,
    query=spec.TournamentsQuery,
    refusals=[Code.FORBIDDEN],
)
def list_tournaments(query: dict[str, Any]) -> Listing:
    """The public tournaments

    Support gets the private ones too.
    """
    search = Search(query.get("status"), query.get("ruleset"))
    return services().tournament_views.listed(caller(), search, paging(query))


@routes.route(
    "GET /v1/me/tournaments",
    spec.TournamentListSchema,
    token=Token.PLAYER,
    query=spec.TournamentsQuery,
)
def list_my_tournaments(query: dict[str, Any]) -> Listing:
    """The tournaments that you organised, entered or were named in as a partner"""
    search = Search(query.get("status"), query.get("ruleset"), player_id=me())
    return services().tournament_views.listed(caller(), search, paging(query))


@routes.route(
    "GET /v1/tournament-codes/<tournament_code>", spec.TournamentSchema, token=Token.PLAYER
)
def get_tournament_by_code(tournament_code: str) -> View:
    """The tournament that a code leads to

    A wrong one counts against the limit on wrong codes.
    """
    visitor = _visitor({"code": plain_code(tournament_code)})
    tournament_id = services().tournament_access.id_by_code(visitor)
    return _view(services().tournament_store.current(tournament_id))


@routes.route(f"GET {_ONE}", spec.TournamentSchema, query=spec.TournamentQuery)
def get_tournament(tournament_id: str, query: dict[str, Any]) -> View:
    """A tournament

    To follow it, ask with `after` and `wait`. Its entries, pairings and standings change only
    when its `seq` does.
    """
    _seen(tournament_id, query)
    tournaments, after = services().tournaments, query["after"]
    now = tournaments.awaited(tournament_id, query["wait"], lambda now: now.head.seq != after)
    return still_allowed(_view(now), query)


@routes.route(f"DELETE {_ONE}", None, status=204, refusals=_RUNNING)
def cancel_tournament(tournament_id: str) -> None:
    """Cancel a tournament that you organise

    Its live tables are stopped.
    """
    services().tournaments.cancel(_visitor(), tournament_id)


@routes.route(
    f"POST {_ONE}/start",
    spec.TournamentSchema,
    body=EmptySchema,
    refusals=[*_RUNNING, Code.ALREADY_STARTED, Code.TOO_FEW_ENTRIES],
)
def start_tournament(tournament_id: str, body: dict[str, Any]) -> View:
    """Start a tournament that you organise

    Any entrant may, if the organiser was banned or erased. The answer waits up to 2 s for the
    first round to be made.
    """
    return _view(services().tournaments.start(_visitor(), tournament_id))


@routes.route(
    f"POST {_ONE}/entries",
    spec.EntrySchema,
    body=spec.NewEntrySchema,
    refusals=[*_RUNNING, Code.ALREADY_STARTED, Code.TOURNAMENT_FULL],
)
def enter_tournament(tournament_id: str, body: dict[str, Any]) -> View:
    """Enter a tournament

    A pair is `pending` until each has named the other. Naming another partner replaces a pending
    entry. It is safe to send twice.
    """
    partner_id, entropy = body.get("partner_id"), body.get("entropy")
    now = services().tournaments.enter(_visitor(body), tournament_id, partner_id, entropy)
    return services().tournament_views.entry(now, me())


@routes.route(f"GET {_ONE}/entries", spec.EntryListSchema, query=spec.TournamentPartQuery)
def list_entries(tournament_id: str, query: dict[str, Any]) -> Listing:
    """A tournament's entries"""
    return services().tournament_views.entries(_seen(tournament_id, query), paging(query))


@routes.route(f"DELETE {_ONE}/entries/<entry_id>", None, status=204, refusals=_RUNNING)
def withdraw_entry(tournament_id: str, entry_id: str) -> None:
    """Withdraw an entry

    For either of its players, or the organiser. It loses any match that it is in, and keeps the
    results that it has.
    """
    services().tournaments.withdraw(_visitor(), tournament_id, entry_id)


@routes.route(f"GET {_ONE}/pairings", spec.PairingListSchema, query=spec.PairingsQuery)
def list_pairings(tournament_id: str, query: dict[str, Any]) -> Listing:
    """Who meets whom, and with what result"""
    now = _seen(tournament_id, query)
    return services().tournament_views.pairings(now, query.get("round"), paging(query))


@routes.route(
    f"POST {_ONE}/pairings/<pairing_id>/result",
    spec.PairingSchema,
    body=spec.RulingSchema,
    refusals=[*_RUNNING, Code.ALREADY_RESOLVED],
)
def rule_on_pairing(tournament_id: str, pairing_id: str, body: dict[str, Any]) -> View:
    """Rule on a match in a tournament that you organise

    Its table is stopped if it is live. A knockout's match can be ruled on until the next round
    starts, and any other at any time.
    """
    winner, note = body["winner_entry_id"], body["note"]
    now = services().tournaments.rule(_visitor(), tournament_id, pairing_id, winner, note)
    return services().tournament_views.of_pairings(now, [pairing_in(now.state, pairing_id)])[0]


@routes.route(
    f"GET {_ONE}/standings", spec.TournamentStandingListSchema, query=spec.TournamentPartQuery
)
def list_standings(tournament_id: str, query: dict[str, Any]) -> Listing:
    """A tournament's standings"""
    return services().tournament_views.standings(_seen(tournament_id, query), paging(query))


@routes.route(
    f"GET {_ONE}/standings.csv", None, query=spec.SpreadsheetQuery, doc={"responses": {200: _CSV}}
)
def download_standings(tournament_id: str, query: dict[str, Any]) -> Response:
    """A tournament's standings, for a spreadsheet

    A name that a spreadsheet would take for a formula, a number or a date has an apostrophe
    before it.
    """
    now, spoken = _seen(tournament_id, query), language()
    rows = services().tournament_views.standings(now, Paging(MAX_ENTRIES_EVER))["items"]
    headers = {
        "Content-Disposition": 'attachment; filename="standings.csv"',
        "Content-Language": spoken,
        "Vary": "Accept-Language",
    }
    content = as_csv(rows, now.state.side_size, query["separator"], spoken)
    return Response(content, headers=headers, mimetype="text/csv")


@routes.route(
    f"GET {_ONE}/export", spec.TournamentExportSchema, query=spec.CodeQuery, kind=Kind.WHOLE_LOG
)
def export_tournament(tournament_id: str, query: dict[str, Any]) -> Response:
    """Export a tournament's log

    Each result names the last hash of its table's log. `doublesix verify` checks it offline.
    """
    count_as_audit()
    pieces = services().tournament_exports.pieces(_seen(tournament_id, query))
    return Response(pieces, headers=[NO_STORE], mimetype="application/json")


@routes.route(
    f"GET {_ONE}/inclusion", InclusionSchema, query=spec.CodeQuery, refusals=[Code.MATCH_NOT_OVER]
)
def get_tournament_inclusion(tournament_id: str, query: dict[str, Any]) -> View:
    """Prove that an ended tournament is in the register

    For whoever may export it. Give the answer to `doublesix verify --inclusion`.
    """
    return services().registrar.inclusion(_seen(tournament_id, query).id)


def _visitor(asked: dict[str, Any] | None = None) -> Visitor:
    return Visitor(caller(), address(), (asked or {}).get("code"))


def _seen(tournament_id: str, asked: dict[str, Any]) -> TournamentSnapshot:
    return services().tournament_access.seen(_visitor(asked), tournament_id)


def _view(now: TournamentSnapshot) -> View:
    return services().tournament_views.of(caller(), now)
