from typing import Any

from api_spec.rulesets import GamesQuery, RulesetListSchema, described, games_asked_for
from api_spec.status import HealthSchema, KeySetSchema
from service.db import schema
from service.db.database import check_primary
from service.db.disk import DiskFull
from service.http.context import paging, services
from service.http.heartbeat import check_room
from service.http.routes import Routes, Token
from service.messages.message import Message
from service.rules.games.catalogue import RULESETS
from service.rules.refusals import Code, Refusal

routes = Routes("service", "About the service itself. None of these needs a token.")


@routes.route("GET /healthz", HealthSchema, token=Token.NONE)
def check_alive() -> dict[str, str]:
    """The process lives"""
    return {"status": "ok"}


@routes.route("GET /readyz", HealthSchema, token=Token.NONE, refusals=[Code.UNAVAILABLE])
def check_ready() -> dict[str, str]:
    """The database is migrated and answers

    It must also be able to store a move: a standby, or a database on a full disk, is not ready.
    """
    try:
        check_room(services())
    except DiskFull:
        raise Refusal(Code.UNAVAILABLE, Message("disk_full")) from None
    with services().database.connection() as connection:
        check_primary(connection)
        if schema.pending(connection):
            raise Refusal(Code.UNAVAILABLE, Message("not_migrated"))
    return {"status": "ok"}


@routes.route("GET /v1/keys", KeySetSchema, token=Token.NONE)
def list_keys() -> dict[str, Any]:
    """The public keys that sign events

    A JWK Set, read from the keys file and never from the database.
    """
    return {"keys": [key.jwk() for key in services().keys.current().public.values()]}


@routes.route("GET /v1/rulesets", RulesetListSchema, token=Token.NONE, query=GamesQuery)
def list_rulesets(query: dict[str, Any]) -> dict[str, Any]:
    """The games, with their seats, options and defaults"""
    games = [described(RULESETS[name]()) for name in games_asked_for(query)]
    return paging(query).of_few(games, "ruleset")
