"""What a route knows of its request: the services, and who is calling."""

import json
import re
from collections.abc import Callable
from hashlib import sha256
from ipaddress import IPv6Network, ip_address
from typing import Any, TypeVar

from flask import Flask, Request, current_app, request
from werkzeug.utils import cached_property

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

_FOR_LOGIN_KEYS = ("players.create_player", "operator.change_player")
_FOR_BANNED_PLAYERS = (
    *("me.export_me", "me.erase_me"),
    *("disputes.open_dispute", "disputes.list_disputes", "disputes.get_dispute"),
)
_WITH_A_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")

Answer = TypeVar("Answer")


class App(Flask):
    def __init__(self, wired: Web) -> None:
        super().__init__("doublesix_service.http.app", static_folder=None)
        self.request_class = Call
        self.services = wired
        self.traffic = Traffic(wired.settings)


class Call(Request):
    """A request, and who made it. The token is checked once, when that is first asked for."""

    @cached_property
    def token(self) -> str:
        scheme, _, token = self.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        return str(token).strip() if scheme.lower() == "bearer" else ""

    @cached_property
    def caller(self) -> Caller:
        even_banned = self.endpoint in _FOR_BANNED_PLAYERS
        found = services().tokens.caller(*self._token_and_table(), even_banned=even_banned)
        if found.role is Role.LOGIN and self.endpoint not in _FOR_LOGIN_KEYS:
            raise Refusal(Code.FORBIDDEN, Message("login_key_only_signs_in"))
        return found

    @cached_property
    def admission(self) -> Admission:
        """In place of `caller`, for a route whose own write checks the token."""
        wired = services()
        return Admission(wired.tokens, wired.limits, *self._token_and_table())

    def sender(self) -> Sender | None:
        """By whose the token last was. The configured keys wait in no line."""
        token, tokens = self.token or address(), services().tokens
        if known := tokens.remembered(token):
            line = f"bots of {known.maker_id}" if known.is_bot else f"player {known.player_id}"
            return Sender(token, line, known.is_bot)
        return None if tokens.is_configured(token) else Sender(token, f"token {token}")

    def _token_and_table(self) -> tuple[str, str]:
        if not self.token:
            raise Refusal(ServiceCode.UNAUTHENTICATED, Message("token_missing"))
        return self.token, (self.view_args or {}).get("table_id", "")


# Each attribute that is read through one of Flask's proxies costs three calls.
this_app: Callable[[], App] = current_app._get_current_object  # type: ignore[attr-defined]
this_call: Callable[[], Call] = request._get_current_object  # type: ignore[attr-defined]


def services() -> Web:
    return this_app().services


def caller() -> Caller:
    return this_call().caller


def caller_if_any() -> Caller | None:
    return caller() if request.environ.get("HTTP_AUTHORIZATION", "").strip() else None


def caller_unless_dead() -> Caller | None:
    try:
        return caller()
    except Refusal as refusal:
        if refusal.code is ServiceCode.UNAUTHENTICATED:
            return None
        raise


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
