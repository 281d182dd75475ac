"""A well-formed, legal move, answered without Flask, which would cost as much as the move.

It refuses nothing. Whatever it cannot accept goes on to the ordinary route, body and all.
"""

import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
import psycopg
from gunicorn.http.errors import ParseException
from marshmallow import ValidationError

from api_spec import json_text
from api_spec.tables import MoveSchema
from service.http.observing import ROUTE
from service.players.tokens import PLAYER_PREFIX
from service.rules.refusals import Refusal
from service.rules.table.moves import Move
from service.tables.view import View
from service.wiring import Services

MOVES = "POST /v1/tables/<table_id>/moves"

_PATH = re.compile("/v1/tables/([^/]+)/moves")
_SHORT_LENGTH = re.compile("[0-9]{2}")
_MOVE = MoveSchema()

logger = logging.getLogger(__name__)


def with_shortcut(app: WSGIApplication, services: Services) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        view = _played(environ, services)
        if view is None:
            return app(environ, start_response)
        environ[ROUTE], body = (MOVES, view["id"]), orjson.dumps(view)
        headers = [("Content-Type", "application/json"), ("Content-Length", str(len(body)))]
        start_response("200 OK", headers)
        return [body]

    return answer


def _played(environ: WSGIEnvironment, services: Services) -> View | None:
    scheme, _, token = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    if (
        environ["REQUEST_METHOD"] != "POST"
        or not (path := _PATH.fullmatch(environ["PATH_INFO"]))
        or environ.get("CONTENT_TYPE", "").partition(";")[0] != "application/json"
        or not _SHORT_LENGTH.fullmatch(environ.get("CONTENT_LENGTH", ""))
        or ("HTTP_ORIGIN" in environ and services.settings.cors_origins)
        or scheme != "Bearer"
        or not token.startswith(PLAYER_PREFIX)
    ):
        return None
    body, length = b"", int(environ["CONTENT_LENGTH"])
    with suppress(OSError, ParseException):
        body = environ["wsgi.input"].read(length)
    environ["wsgi.input"] = BytesIO(body)
    try:
        move = _move_in(body)
    except (ValueError, ValidationError):
        return None
    # A move is safe to make twice, so the ordinary route may try one whose fate is not known.
    try:
        return services.quick_moves.play(token, path[1], move) if len(body) == length else None
    except (Refusal, psycopg.OperationalError):
        return None
    except Exception:
        logger.exception("The shortcut failed")
        return None


@lru_cache(maxsize=20_000)
def _move_in(body: bytes) -> Move:
    """Turns, tiles and ends make only so many bodies, and a schema is slow to load one."""
    move: Move = _MOVE.load(json_text.parse(body))
    return move
