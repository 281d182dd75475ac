from typing import Any

from doublesix_api_spec.bots import (
    BotCallListSchema,
    BotChangesSchema,
    BotListSchema,
    BotSchema,
    BotWithCredentialsSchema,
    NewBotSchema,
)
from doublesix_api_spec.shapes import EmptySchema, ListQuery
from doublesix_api_spec.views import PlayedMatchListSchema
from doublesix_service.db.pages import Listing
from doublesix_service.http.context import caller, me, paging, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.players.bot_accounts import Bot, Choices
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("bots", "Your own bots, which play over HTTP.")


@routes.route(
    "POST /v1/bots",
    BotWithCredentialsSchema,
    status=201,
    token=Token.PLAYER,
    body=NewBotSchema,
    refusals=[ServiceCode.NAME_NOT_ALLOWED],
    example={"name": "Tipsy"},
)
def create_bot(body: dict[str, Any]) -> Bot:
    """Make a bot

    It is a player that belongs to you. To **pull**, loop on `GET /v1/me/turns?wait=25` with its
    token and post moves. With a `webhook_url`, the service will **push** a `BotTurn`, signed as
    Standard Webhooks: answer 200 with a `BotAnswer` within 2 s, or by the turn's deadline if that
    is sooner. Any other answer gets the clock's move, and after three in a row the bot has left.
    """
    return services().bots.create(caller(), Choices(**body))


@routes.route("GET /v1/bots", BotListSchema, token=Token.PLAYER, query=ListQuery)
def list_bots(query: dict[str, Any]) -> Listing:
    """The bots that you made"""
    return services().bots.listed(me(), paging(query))


@routes.route("GET /v1/bots/<bot_id>", BotSchema)
def get_bot(bot_id: str) -> Bot:
    """A bot, for its maker, itself or the operator"""
    return services().bots.read(caller(), bot_id)


@routes.route(
    "PATCH /v1/bots/<bot_id>",
    BotSchema,
    body=BotChangesSchema,
    refusals=[Code.FORBIDDEN, ServiceCode.NAME_NOT_ALLOWED, ServiceCode.NAME_LOCKED],
)
def change_bot(bot_id: str, body: dict[str, Any]) -> Bot:
    """Change a bot that you made

    A new `webhook_url` is called at once for any turn that is waiting.
    """
    return services().bots.change(caller(), bot_id, Choices(**body))


@routes.route("DELETE /v1/bots/<bot_id>", None, status=204)
def delete_bot(bot_id: str) -> None:
    """Erase a bot

    It leaves its live tables, and its token ends.
    """
    services().bots.delete(caller(), bot_id)


@routes.route(
    "POST /v1/bots/<bot_id>/credentials",
    BotWithCredentialsSchema,
    status=201,
    body=EmptySchema,
    refusals=[Code.FORBIDDEN],
)
def renew_bot_credentials(bot_id: str, body: dict[str, Any]) -> Bot:
    """Replace the token and the secret of a bot that you made"""
    return services().bots.renew_credentials(caller(), bot_id)


@routes.route("GET /v1/bots/<bot_id>/matches", PlayedMatchListSchema, query=ListQuery)
def list_bot_matches(bot_id: str, query: dict[str, Any]) -> Listing:
    """A bot's finished matches, newest first

    For its maker. The same as the bot's own `GET /v1/me/matches`.
    """
    return services().history.page(services().bots.read(caller(), bot_id)["id"], paging(query))


@routes.route("GET /v1/bots/<bot_id>/calls", BotCallListSchema, query=ListQuery)
def list_bot_calls(bot_id: str, query: dict[str, Any]) -> Listing:
    """How the last 1,000 calls to a push bot went"""
    return services().bots.calls(caller(), bot_id, paging(query))
