"""What a route knows of its request: the services, and who is calling."""

import json
from hashlib import sha256
from typing import Any

from flask import current_app, g, request

from service.ledger.pages import Paging
from service.players.callers import Caller
from service.players.idempotency import Attempt
from service.rules.refusals import Code, Refusal
from service.wiring import Services

EXTENSION = "doublesix"


def services() -> Services:
    wired: Services = current_app.extensions[EXTENSION]
    return wired


def caller() -> Caller:
    known: Caller | None = g.get("caller")
    if known is None:
        scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer" or not token:
            detail = "Send the header `Authorization: Bearer TOKEN`. POST /v1/players gives one."
            raise Refusal(Code.UNAUTHENTICATED, detail)
        known = g.caller = services().tokens.caller(token.strip())
    return known


def attempt(headers: dict[str, str]) -> Attempt | None:
    """The request's Idempotency-Key, if any. Spacing, order and nulls make no other body."""
    if "key" not in headers:
        return None
    body = json.loads(
        request.get_data() or b"{}",
        object_pairs_hook=lambda pairs: {name: value for name, value in pairs if value is not None},
    )
    meaning = json.dumps([request.path, body], sort_keys=True)
    return Attempt(headers["key"], sha256(meaning.encode()).digest())


def paging(query: dict[str, Any]) -> Paging:
    return Paging(query["limit"], query.get("cursor"))
