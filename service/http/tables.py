from hashlib import blake2b
from typing import Any

from flask import Response
from werkzeug.http import parse_etags

from api_spec.shapes import IdempotencySchema
from api_spec.tables import (
    JoinByCodeSchema,
    JoinSchema,
    NewTableSchema,
    SearchQuery,
    StartSchema,
    ViewHeaders,
    ViewQuery,
)
from api_spec.views import ViewListSchema, ViewSchema
from service.http.context import attempt, caller, paging, services
from service.http.routes import Routes, json_response
from service.ledger.pages import Listing
from service.rules.creation import TablePlan
from service.rules.refusals import Code
from service.tables.summaries import Search
from service.tables.view import View

routes = Routes("tables", "Making, joining, starting and reading a table.")

_ETAG = {"ETag": {"description": "Changes whenever the view does.", "schema": {"type": "string"}}}


@routes.route(
    "POST /v1/tables",
    ViewSchema,
    status=201,
    body=NewTableSchema,
    headers=IdempotencySchema,
    refusals=[Code.FORBIDDEN],
)
def create_table(body: TablePlan, headers: dict[str, str]) -> View:
    """Create a table

    With every seat filled and `auto_start` on, the match has begun by the answer. To add your own
    entropy against bots, turn `auto_start` off, read `commitment`, and then start the table.
    """
    return services().tables.create(caller(), body, attempt(headers))


@routes.route(
    "POST /v1/tables/join",
    ViewSchema,
    body=JoinByCodeSchema,
    refusals=[Code.FORBIDDEN, Code.NOT_FOUND, Code.TABLE_FULL],
)
def join_by_code(body: dict[str, Any]) -> View:
    """Join by room code

    Takes your reserved seat, else the one that you name, else the lowest free one. Harmless when
    you already sit there.
    """
    tables = services().tables
    return tables.join_by_code(caller(), body["code"], body.get("seat"), body.get("entropy"))


@routes.route(
    "POST /v1/tables/<table_id>/join",
    ViewSchema,
    body=JoinSchema,
    refusals=[Code.FORBIDDEN, Code.TABLE_FULL],
)
def join_table(table_id: str, body: dict[str, Any]) -> View:
    """Join without a code

    For a public table, a seat reserved for you, or your own table.
    """
    return services().tables.join(caller(), table_id, body.get("seat"), body.get("entropy"))


@routes.route(
    "POST /v1/tables/<table_id>/start",
    ViewSchema,
    body=StartSchema,
    refusals=[Code.FORBIDDEN, Code.ALREADY_STARTED],
)
def start_table(table_id: str, body: dict[str, Any]) -> View:
    """Start a waiting table

    For its creator or the operator. Level-2 bots take the seats still free, reserved ones too.
    """
    return services().tables.start(caller(), table_id, body.get("entropy"))


@routes.route(
    "GET /v1/tables/<table_id>",
    ViewSchema,
    query=ViewQuery,
    headers=ViewHeaders,
    doc={
        "responses": {200: {"headers": _ETAG}, 304: {"description": "Unchanged", "headers": _ETAG}},
    },
)
def get_table(table_id: str, query: dict[str, int], headers: dict[str, str]) -> Response:
    """Read a table

    Shows your own tiles and legal moves, and nothing that your seat could not see.
    """
    response = json_response(services().tables.view(caller(), table_id, query.get("at")))
    etag = blake2b(response.get_data(), digest_size=16).hexdigest()
    if parse_etags(headers.get("etags")).contains_weak(etag):
        response = Response(status=304)
    response.set_etag(etag)
    response.headers["Cache-Control"] = "private, no-cache"
    return response


@routes.route("GET /v1/tables", ViewListSchema, query=SearchQuery, refusals=[Code.FORBIDDEN])
def list_tables(query: dict[str, Any]) -> Listing:
    """The lobby, or support's search

    Newest first. A player gets the public tables. Support gets them all, and may search by room
    code or by players.
    """
    players = tuple(query.get("player_id", ()))
    search = Search(status=query.get("status"), ruleset=query.get("ruleset"), players=players)
    return services().directory.search(caller(), search, query.get("code"), paging(query))
