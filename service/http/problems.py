"""Turning every kind of failure into problem details."""

import logging
from typing import Any

import orjson
import psycopg
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from api_spec.problems import MEDIA_TYPE, PROBLEMS, TYPE_PREFIX
from service.ledger.pages import BadCursor
from service.rules.refusals import Invalid, Refusal, TooMany

RETRY_AFTER_SECONDS = 1

logger = logging.getLogger(__name__)


class Unreadable(Exception):
    """A request that could not be read as far as its fields."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


def problem(code: str, detail: str, **extra: Any) -> Response:
    status, title = PROBLEMS[code]
    named = {"type": TYPE_PREFIX + code, "code": code}
    body = {**named, "status": status, "title": title, "detail": detail, **extra}
    response = Response(orjson.dumps(body), status, content_type=MEDIA_TYPE)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status == 503:
        response.headers["Retry-After"] = str(RETRY_AFTER_SECONDS)
    return response


def answer_failures(app: Flask) -> None:
    app.register_error_handler(Invalid, _invalid)
    app.register_error_handler(BadCursor, _bad_cursor)
    app.register_error_handler(TooMany, _too_many)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Unreadable, _refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(psycopg.OperationalError, _database_away)
    app.register_error_handler(Exception, _fault)


def _invalid(error: Invalid) -> Response:
    return problem(error.code, error.detail, errors=error.errors)


def _bad_cursor(error: BadCursor) -> Response:
    return _invalid(Invalid.field("cursor", "Give the `next` of the page before."))


def _too_many(error: TooMany) -> Response:
    response = _refused(error)
    response.headers["Retry-After"] = str(error.retry_after)
    return response


def _refused(error: Refusal | Unreadable) -> Response:
    return problem(error.code, error.detail)


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        return problem("not_found", "There is no such path. /docs lists them all.")
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem("method_not_allowed", f"Use one of {allowed}, not {request.method}.")
        response.headers["Allow"] = allowed
        return response
    if error.code is not None and error.code < 500:
        return problem("malformed_request", f"{error.name}. Check the request and send it again.")
    return _fault(error)


def _fault(error: Exception) -> Response:
    # Flask's own message would have the path, which is the client's text.
    logger.error("Fault in %s %s", request.method, request.url_rule, exc_info=error)
    return problem("internal_error", "This is a fault in the service, and it has been logged.")


def _database_away(error: psycopg.OperationalError) -> Response:
    logger.warning("The database is unavailable: %s", error)
    return problem("unavailable", "The database is not answering. Send the same request again.")
