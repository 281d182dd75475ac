from typing import Any

from doublesix_api_spec.rulesets import GamesQuery, RulesetListSchema, described, games_asked_for
from doublesix_api_spec.status import HealthSchema, KeySetSchema
from doublesix_service.auth import rotations
from doublesix_service.db import schema
from doublesix_service.db.disk import DiskFull
from doublesix_service.db.fitness import check_primary
from doublesix_service.http.context import paging, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.heartbeat import check_room
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.refusals import Refusal

routes = Routes("service", "About the service itself. None of these needs a token.")


@routes.route("GET /healthz", HealthSchema, token=Token.NONE)
def check_alive() -> dict[str, str]:
    """The process lives"""
    return {"status": "ok"}


@routes.route("GET /readyz", HealthSchema, token=Token.NONE, refusals=[ServiceCode.UNAVAILABLE])
def check_ready() -> dict[str, str]:
    """The database is migrated and answers

    It must also be able to store a move: a standby, or a database on a full disk, is not ready.
    """
    try:
        check_room(services())
    except DiskFull:
        raise Refusal(ServiceCode.UNAVAILABLE, Message("disk_full")) from None
    with services().database.connection() as connection:
        check_primary(connection)
        if schema.pending(connection):
            raise Refusal(ServiceCode.UNAVAILABLE, Message("not_migrated"))
    return {"status": "ok"}


@routes.route(
    "GET /v1/keys",
    KeySetSchema,
    token=Token.NONE,
    refusals=[ServiceCode.RATE_LIMITED, ServiceCode.UNAVAILABLE],
)
def list_keys() -> dict[str, Any]:
    """The public keys that sign events

    A JWK Set: the keys in the keys file, and any newer one that one of those has signed.
    """
    with services().database.connection() as connection:
        keys = rotations.public_keys(connection, services().keys.current())
    return {"keys": [key.jwk() for key in keys.values()]}


@routes.route("GET /v1/rulesets", RulesetListSchema, token=Token.NONE, query=GamesQuery)
def list_rulesets(query: dict[str, Any]) -> dict[str, Any]:
    """The games, with their seats, options and defaults"""
    games = [described(RULESETS[name]()) for name in games_asked_for(query)]
    return paging(query).of_few(games, "ruleset")
