"""What a route knows of its request: the services, and who is calling."""

import json
import re
from hashlib import sha256
from ipaddress import IPv6Network, ip_address
from typing import Any, TypeVar

from flask import current_app, g, request

from doublesix_api_spec import json_text
from doublesix_api_spec.fields import canonical_id
from doublesix_service.auth import callers
from doublesix_service.auth.admission import Admission
from doublesix_service.auth.callers import Caller, Role
from doublesix_service.auth.idempotency import Attempt
from doublesix_service.auth.limits import AUDITS
from doublesix_service.db.pages import Paging
from doublesix_service.http.parser import body_of
from doublesix_service.http.server.traffic import Sender, Traffic
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.wiring.web import Web

EXTENSION = "doublesix"
TRAFFIC = "doublesix.traffic"
_FOR_LOGIN_KEYS = ("players.create_player", "operator.change_player")
_FOR_BANNED_PLAYERS = (
    *("me.export_me", "me.erase_me"),
    *("disputes.open_dispute", "disputes.list_disputes", "disputes.get_dispute"),
)
_WITH_A_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")

Answer = TypeVar("Answer")


def services() -> Web:
    wired: Web = current_app.extensions[EXTENSION]
    return wired


def traffic() -> Traffic:
    known: Traffic = current_app.extensions[TRAFFIC]
    return known


def sender() -> Sender | None:
    """Before the token is checked, so by whose it last was. The configured keys wait in no line."""
    token, tokens = _bearer() or address(), services().tokens
    if known := tokens.remembered(token):
        line = f"bots of {known.maker_id}" if known.is_bot else f"player {known.player_id}"
        return Sender(token, line, known.is_bot)
    return None if tokens.is_configured(token) else Sender(token, f"token {token}")


def caller() -> Caller:
    known: Caller | None = g.get("caller")
    if known is None:
        even_banned = request.endpoint in _FOR_BANNED_PLAYERS
        known = g.caller = services().tokens.caller(*_token_and_table(), even_banned=even_banned)
    if known.role is Role.LOGIN and request.endpoint not in _FOR_LOGIN_KEYS:
        raise Refusal(Code.FORBIDDEN, Message("login_key_only_signs_in"))
    return known


def caller_if_any() -> Caller | None:
    return caller() if request.environ.get("HTTP_AUTHORIZATION", "").strip() else None


def caller_unless_dead() -> Caller | None:
    try:
        return caller()
    except Refusal as refusal:
        if refusal.code is ServiceCode.UNAUTHENTICATED:
            return None
        raise


def admission() -> Admission:
    """In place of `caller`, for a route whose own write checks the token."""
    known: Admission | None = g.get("admission")
    if known is None:
        wired = services()
        known = g.admission = Admission(wired.tokens, wired.limits, *_token_and_table())
    return known


def _token_and_table() -> tuple[str, str]:
    if not (token := _bearer()):
        raise Refusal(ServiceCode.UNAUTHENTICATED, Message("token_missing"))
    return token, (request.view_args or {}).get("table_id", "")


def _bearer() -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return str(token).strip() if scheme.lower() == "bearer" else ""


def attempt(headers: dict[str, str]) -> Attempt | None:
    """The request's Idempotency-Key, if any. How a body is spelled makes no other body."""
    if "key" not in headers:
        return None
    body = _meaning(json_text.parse(body_of(request) or b"{}"))
    meaning = json.dumps([request.path.lower(), body], sort_keys=True)
    return Attempt(headers["key"], sha256(meaning.encode()).digest())


def _meaning(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _meaning(inner) for name, inner in value.items() if inner not in (None, "")}
    if isinstance(value, list):
        return [_meaning(inner) for inner in value]
    return canonical_id(value) if isinstance(value, str) else value


def paging(query: dict[str, Any]) -> Paging:
    return Paging(query["limit"], query.get("cursor"))


def known_game(ruleset: str) -> str:
    """For one that a path names."""
    if ruleset not in RULESETS:
        raise Refusal(Code.NOT_FOUND, Message("no_such_ruleset", {"choices": list(RULESETS)}))
    return ruleset


def me() -> str:
    return callers.player_id_of(caller())


def address() -> str:
    """Whom an address's limits count against. One IPv6 subscriber has a whole /64."""
    ported = _WITH_A_PORT.fullmatch(given := request.remote_addr or "")
    try:
        client = ip_address(ported[1] or ported[2] or "" if ported else given)
    except ValueError:
        return "unknown"
    client = getattr(client, "ipv4_mapped", None) or client
    return str(client if client.version == 4 else IPv6Network((int(client), 64), strict=False))


def count_as_audit() -> None:
    """For a request that reads a whole log."""
    services().limits.spend(AUDITS, caller().credential)


def still_allowed(answer: Answer, query: dict[str, Any]) -> Answer:
    """The answer to a long poll, unless its token was revoked while it waited."""
    if query["wait"]:
        services().tokens.check_again(caller())
    return answer
