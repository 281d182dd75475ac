"""One decorator that authenticates, validates, documents and answers a route."""

import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from flask import Blueprint, Response
from marshmallow import Schema

from doublesix_api_spec.shapes import IdempotencySchema, WaitQuery
from doublesix_service.auth import callers
from doublesix_service.db.ids import NO_ID
from doublesix_service.http.answers import json_response
from doublesix_service.http.context import Call, caller, me, services, this_app, this_call
from doublesix_service.http.parser import parsed, receive_body
from doublesix_service.http.problems import Unreadable
from doublesix_service.http.server.hangups import on_hangup
from doublesix_service.http.server.traffic import Kind
from doublesix_service.rules.refusals import Refusal

Route = TypeVar("Route", bound=Callable[..., Any])

_BODY_CODES = ("malformed_json", "malformed_request", "body_too_large", "unsupported_media_type")
_READS_A_LOG = re.compile("<(table_id|tournament_id|tutorial_id|tournament_code|code)>|/join$")


class Token(Enum):
    NONE = auto()
    OPTIONAL = auto()
    ANY = auto()
    PRESUMED = auto()
    PLAYER = auto()
    SUPPORT = auto()
    STAFF = auto()
    OPERATOR = auto()


_CHECKS: dict[Token, Callable[[], object]] = {
    Token.ANY: caller,
    Token.PRESUMED: lambda: this_call().admission,
    Token.PLAYER: me,
    Token.SUPPORT: lambda: callers.check_support(caller()),
    Token.STAFF: lambda: callers.check_staff(caller()),
    Token.OPERATOR: lambda: callers.check_operator(caller()),
}


class Operation(NamedTuple):
    """What the spec says of a route. `codes` are its refusals, and `responses` any others."""

    method: str
    path: str
    function: Callable[..., Any]
    token: Token
    inputs: dict[str, Schema]
    example: dict[str, Any] | None
    status: int
    answer: type[Schema] | None
    codes: set[str]
    responses: dict[int, Any]


class Routes:
    """A group of routes. Each gets its path's parts, `body`, `query` and `headers` by name."""

    def __init__(self, name: str, description: str, token: Token = Token.ANY) -> None:
        self._token = token
        self.blueprint = Blueprint(name, __name__)
        self.description = description
        self.operations: list[Operation] = []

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
            codes |= {"unauthenticated", "forbidden", "banned", "rate_limited", "unavailable"}
        if "<" in path:
            codes.add("not_found")
        if _READS_A_LOG.search(path):
            codes.add("log_damaged")
        if body or query:
            codes |= {"invalid_request", *(_BODY_CODES if body else ())}
        if headers is IdempotencySchema:
            codes.add("idempotency_key_reused")
        given = {"body": body, "query": query, "headers": headers}
        inputs = {name: schema() for name, schema in given.items() if schema}
        more = doc["responses"] if doc else {}

        def register(function: Route) -> Route:
            operation = Operation(
                method, path, function, needs, inputs, example, status, answer, codes, more
            )
            self.operations.append(operation)
            view = _view_of(operation, kind)
            self.blueprint.add_url_rule(path, function.__name__, view, methods=[method])
            return function

        return register


def _view_of(operation: Operation, kind: Kind) -> Callable[..., Response]:
    has_body = "body" in operation.inputs
    can_wait = isinstance(operation.inputs.get("query"), WaitQuery)
    takes_turns = "rate_limited" in operation.codes

    def view(**arguments: Any) -> Response:
        call = this_call()
        if has_body:
            # First, so that a slow phone holds no place while it sends.
            receive_body(call)
        waits = can_wait and call.args.get("wait", 0.0, float) > 0
        turn = this_app().traffic.turn
        with turn(kind, call.sender(), is_long_poll=waits) if takes_turns else nullcontext():
            if check := _CHECKS.get(operation.token):
                check()
            if not waits:
                return _answer(operation, call, arguments)
            holding = services().presence.holding(call.caller, arguments.get("table_id", NO_ID))
            with holding as let_go, on_hangup(let_go):
                return _answer(operation, call, arguments)

    return view


def _answer(operation: Operation, call: Call, arguments: dict[str, Any]) -> Response:
    try:
        for name, schema in reversed(operation.inputs.items()):
            arguments[name] = parsed(call, name, schema)
        result = operation.function(**arguments)
    except (Refusal, Unreadable):
        # As on every route, a bad token is refused ahead of a bad body.
        if operation.token is Token.PRESUMED:
            call.admission.confirm()
        raise
    if result is None:
        return Response(status=operation.status)
    # Use cases build the wire format directly. The tests hold every answer to its schema.
    return result if isinstance(result, Response) else json_response(result, operation.status)
