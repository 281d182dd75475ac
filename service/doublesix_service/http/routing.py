"""One decorator that authenticates, validates, documents and answers a route."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import wraps
from itertools import groupby
from typing import Any, TypeVar

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema

from doublesix_api_spec.problems import MEDIA_TYPE, PROBLEMS, ProblemSchema
from doublesix_api_spec.shapes import IdempotencySchema, WaitQuery
from doublesix_service.auth import callers
from doublesix_service.http.answers import json_response
from doublesix_service.http.context import admission, caller, me, sender, services, traffic
from doublesix_service.http.parser import parsed, receive_body
from doublesix_service.http.problems import Unreadable
from doublesix_service.http.server.hangups import on_hangup
from doublesix_service.http.server.traffic import Kind
from doublesix_service.messages.catalogue import words
from doublesix_service.rules.refusals import Refusal

Route = TypeVar("Route", bound=Callable[..., Any])

_BODY_CODES = ("malformed_json", "malformed_request", "body_too_large", "unsupported_media_type")
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
_HEADERS = {
    401: {"WWW-Authenticate": {"description": "`Bearer`.", "schema": {"type": "string"}}},
    429: _RETRY_AFTER,
    503: _RETRY_AFTER,
}


class Token(Enum):
    NONE = auto()
    OPTIONAL = auto()
    ANY = auto()
    PRESUMED = auto()
    PLAYER = auto()
    SUPPORT = auto()
    STAFF = auto()
    OPERATOR = auto()


_SECURITY: dict[Token, list[dict[str, list[str]]]] = {
    Token.NONE: [],
    Token.OPTIONAL: [{}, {"bearer": []}],
}
_CHECKS: dict[Token, Callable[[], object]] = {
    Token.ANY: caller,
    Token.PLAYER: me,
    Token.SUPPORT: lambda: callers.check_support(caller()),
    Token.STAFF: lambda: callers.check_staff(caller()),
    Token.OPERATOR: lambda: callers.check_operator(caller()),
}


class Routes:
    """A group of routes. Each gets its path's parts, `body`, `query` and `headers` by name."""

    def __init__(self, name: str, description: str, token: Token = Token.ANY) -> None:
        self._token = token
        self.blueprint = Blueprint(name, __name__, description=description)

    def route(
        self,
        method_and_path: str,
        answer: type[Schema] | None,
        *,
        status: int = 200,
        token: Token | None = None,
        body: type[Schema] | None = None,
        example: dict[str, Any] | None = None,
        query: type[Schema] | None = None,
        headers: type[Schema] | None = None,
        refusals: Sequence[str] = (),
        kind: Kind = Kind.ORDINARY,
        doc: dict[str, Any] | None = None,
    ) -> Callable[[Route], Route]:
        method, path = method_and_path.split()
        codes, needs = {*refusals}, token or self._token
        if needs is not Token.NONE:
            codes |= {"unauthenticated", "banned", "rate_limited", "unavailable"}
        if needs in _CHECKS.keys() - {Token.ANY}:
            codes.add("forbidden")
        if "<" in path:
            codes.add("not_found")
        if body or query:
            codes |= {"invalid_request", *(_BODY_CODES if body else ())}
        if headers is IdempotencySchema:
            codes.add("idempotency_key_reused")
        given = (("body", "json", body), ("query", "query", query), ("headers", "headers", headers))
        inputs = [(name, location, schema()) for name, location, schema in given if schema]

        def register(function: Route) -> Route:
            # flask-smorest's decorators document the route. Its wrappers would slow every move, so
            # they are never called, and `_answering` parses and answers.
            documented: Any = self.blueprint.response(status, answer)(function)
            for name, location, schema in inputs:
                documented = self.blueprint.arguments(
                    schema,
                    location=location,
                    required=any(field.required for field in schema.fields.values()),
                    # Else flask-smorest lists a 422 of its own. `parsed` raises ours.
                    error_status_code=status,
                    example=example if name == "body" else None,
                )(documented)
            responses = _documented(codes) | (doc or {}).get("responses", {})
            documented = self.blueprint.doc(
                operationId=function.__name__,
                security=_SECURITY.get(needs, [{"bearer": []}]),
                **(doc or {}) | {"responses": responses},
            )(documented)
            view: Any = wraps(documented)(_answering(function, status, inputs))
            if can_wait := query is not None and issubclass(query, WaitQuery):
                view = _present(view)
            if needs in _CHECKS:
                view = _checked(view, _CHECKS[needs])
            elif needs is Token.PRESUMED:
                view = _presumed(view)
            if needs is not Token.NONE or body:
                view = _in_turn(view, kind, has_body=body is not None, can_wait=can_wait)
            self.blueprint.route(path, methods=[method])(view)
            return function

        return register


def _answering(
    function: Callable[..., Any], status: int, inputs: Sequence[tuple[str, str, Schema]]
) -> Callable[..., Response]:
    # Use cases build the wire format directly. The tests hold every answer to its schema.
    def view(**arguments: Any) -> Response:
        for name, location, schema in reversed(inputs):
            arguments[name] = parsed(location, schema)
        result = function(**arguments)
        if result is None:
            return Response(status=status)
        return result if isinstance(result, Response) else json_response(result, status)

    return view


def _in_turn(
    function: Callable[..., Response], kind: Kind, *, has_body: bool, can_wait: bool
) -> Callable[..., Response]:
    @wraps(function)
    def view(**arguments: Any) -> Response:
        if has_body:
            # First, so that a slow phone holds no place while it sends.
            receive_body()
        with traffic().turn(kind, sender(), is_long_poll=can_wait and _asks_to_wait()):
            return function(**arguments)

    return view


def _present(function: Callable[..., Response]) -> Callable[..., Response]:
    @wraps(function)
    def view(**arguments: Any) -> Response:
        if not _asks_to_wait():
            return function(**arguments)
        with services().presence.holding(caller().player_id) as let_go, on_hangup(let_go):
            return function(**arguments)

    return view


def _asks_to_wait() -> bool:
    return request.args.get("wait", 0.0, float) > 0


def _checked(
    function: Callable[..., Response], check: Callable[[], object]
) -> Callable[..., Response]:
    @wraps(function)
    def view(**arguments: Any) -> Response:
        check()
        return function(**arguments)

    return view


def _presumed(function: Callable[..., Response]) -> Callable[..., Response]:
    @wraps(function)
    def view(**arguments: Any) -> Response:
        presumed = admission()
        try:
            return function(**arguments)
        except (Refusal, Unreadable):
            # As on every route, a bad token is refused ahead of a bad body.
            presumed.confirm()
            raise

    return view


def _documented(codes: set[str]) -> dict[int, Any]:
    responses = {}
    listed = [code for code in PROBLEMS if code in codes]
    for status, group in groupby(listed, key=lambda code: PROBLEMS[code].status):
        same = list(group)
        responses[status] = {
            "description": "\n".join(
                f"- `{code}`: {words(PROBLEMS[code].title)}." for code in same
            ),
            "x-codes": same,
            "content": {MEDIA_TYPE: {"schema": ProblemSchema}},
            **({"headers": _HEADERS[status]} if status in _HEADERS else {}),
        }
    return responses
