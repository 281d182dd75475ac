import re
from importlib.metadata import version

from flask import Flask
from flask_cors import CORS
from flask_smorest import Api
from marshmallow import Schema
from werkzeug.middleware.proxy_fix import ProxyFix

from doublesix_api_spec.bots import BotAnswerSchema, BotTurnSchema
from doublesix_api_spec.emotes import SentEmoteSchema
from doublesix_api_spec.events import DATA_SCHEMAS
from doublesix_api_spec.home_stream import HomeHintSchema
from doublesix_api_spec.webhooks import NoticeSchema, TournamentNoticeSchema
from doublesix_service.http import page, reference
from doublesix_service.http.context import EXTENSION, TRAFFIC
from doublesix_service.http.parser import IdInPath, NumberInPath
from doublesix_service.http.problems import answer_failures
from doublesix_service.http.request_log import observed
from doublesix_service.http.routes import (
    audit,
    bots,
    disputes,
    emotes,
    fair_play,
    friends,
    ladder,
    lobby,
    me,
    moderation,
    modes,
    play,
    players,
    staff,
    status,
    streams,
    tables,
    tournaments,
    tutorials,
    webhooks,
)
from doublesix_service.http.server.traffic import Traffic
from doublesix_service.wiring.web import Web

DESCRIPTION = """\
Dominoes over REST. Every move is a signed event, and a table is its events replayed.

**To play:** `POST /v1/players` for a token, `POST /v1/tables` with a bot in the other seat, then
post moves from the view's `you.legal_moves`, waiting on the table's events in between.

- Times are RFC 3339 UTC with milliseconds. Ids are opaque strings.
- A field with no value is `null`. In a request, `null` is the same as leaving the field out, an
  empty body is `{}`, and unknown fields are refused. An empty query parameter is left out too.
- Later releases add fields, event types and enum values. Ignore those that you do not know.
  So every enum in an answer is open: a known value, or any other string.
- `Accept-Language` chooses English or Spanish for every sentence, and `Content-Language` says
  which it was. Beside each sentence are a stable `message_key` and its `params`.
- An answer's `X-Request-Id` is what the service's logs name it by. It is yours, if you sent one.
- Errors are `application/problem+json` with a stable `code`. Besides those listed for a route, any
  request can get 400 `malformed_request`, 404 `not_found` or 405 `method_not_allowed`.
"""

BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "A player's or a share's token, or the support, operator or a staff key.",
}


def create_app(services: Web) -> Flask:
    app, _ = documented_app()
    app.extensions[EXTENSION] = services
    app.extensions[TRAFFIC] = Traffic(services.settings)
    if services.settings.web_app:
        app.register_blueprint(page.blueprint)
    if proxies := services.settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1, x_prefix=1)  # type: ignore[method-assign]
    app.wsgi_app = observed(app.wsgi_app)  # type: ignore[method-assign, assignment]
    if origins := services.settings.cors_origins:
        # As patterns, so that flask-cors does not guess which of them is one.
        exactly = [
            re.compile(".*" if origin == "*" else rf"{re.escape(origin)}\Z") for origin in origins
        ]
        CORS(
            app,
            origins=exactly,
            expose_headers=["Date", "ETag", "Retry-After", "X-Request-Id"],
            max_age=7200,
        )
    return app


def documented_app() -> tuple[Flask, Api]:
    """The routes and their spec, connected to nothing."""
    app = Flask(__name__, static_folder=None)
    app.url_map.converters.update(default=IdInPath, int=NumberInPath)
    app.url_map.merge_slashes = False
    app.config.update(
        API_TITLE="doublesix",
        API_VERSION=version("doublesix"),
        OPENAPI_VERSION="3.1.0",
        API_SPEC_OPTIONS={"info": {"description": DESCRIPTION}},
    )
    api = Api(app)
    api.DEFAULT_ERROR_RESPONSE_NAME = None
    api.spec.components.security_scheme("bearer", BEARER)
    of_calls: list[type[Schema]] = [
        NoticeSchema,
        TournamentNoticeSchema,
        BotTurnSchema,
        BotAnswerSchema,
    ]
    of_streams: list[type[Schema]] = [HomeHintSchema, SentEmoteSchema]
    for schema in [*DATA_SCHEMAS.values(), *of_calls, *of_streams]:
        api.spec.components.schema(schema.__name__.removesuffix("Schema"), schema=schema)
    for_players = (
        players,
        tables,
        play,
        streams,
        emotes,
        me,
        friends,
        lobby,
        modes,
        tutorials,
        tournaments,
        ladder,
        bots,
    )
    for module in (*for_players, audit, disputes, fair_play, staff, moderation, webhooks, status):
        api.register_blueprint(module.routes.blueprint)
    app.register_blueprint(reference.blueprint_for(api))
    answer_failures(app)
    return app, api
