from typing import Any

from flask import Response

from doublesix_api_spec.accounts import (
    AccountExportSchema,
    BlockListSchema,
    ProfileSchema,
    RevocationQuery,
    TransferCodeSchema,
)
from doublesix_api_spec.lobby import StatsListSchema
from doublesix_api_spec.profiles import OwnChangesSchema
from doublesix_api_spec.rulesets import GamesQuery, WaitingGamesQuery, games_asked_for
from doublesix_api_spec.shapes import EmptySchema, ListQuery, WaitingListQuery
from doublesix_api_spec.tables import StatusQuery
from doublesix_api_spec.views import PlayedMatchListSchema, ViewListSchema
from doublesix_service.auth.tokens import Which
from doublesix_service.db.pages import Listing
from doublesix_service.http.answers import json_response
from doublesix_service.http.context import caller, me, paging, services, still_allowed
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.traffic import Kind
from doublesix_service.players.profiles import Profile
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("me", "Your own account and tables.", Token.PLAYER)


@routes.route("GET /v1/me", ProfileSchema)
def get_me() -> Profile:
    """Your profile"""
    return services().profiles.read(me())


@routes.route(
    "PATCH /v1/me",
    ProfileSchema,
    body=OwnChangesSchema,
    refusals=[ServiceCode.NAME_NOT_ALLOWED, ServiceCode.NAME_LOCKED],
)
def change_me(body: dict[str, str]) -> Profile:
    """Change your name, avatar, country or locale"""
    return services().profiles.change(caller(), me(), body)


@routes.route("DELETE /v1/me", None, status=204)
def erase_me() -> None:
    """Erase yourself

    Leaves your live tables, ends your tokens and shares, and removes your profile, identities,
    friends, dispute texts, your reports and deal statistics. Logs hold only your id, and still
    verify. A banned player may do this too. It lifts no ban, and drops no report about you.
    """
    services().removal.erase(caller(), me())


@routes.route("GET /v1/me/export", AccountExportSchema, kind=Kind.WHOLE_LOG)
def export_me() -> Response:
    """Download all that is stored about you

    It names your tables, and each table's own export has its moves. It leaves out secrets, who has
    blocked or reported you, and what support has found about you and a partner.
    """
    response = json_response(services().exports.of(me()))
    response.headers["Content-Disposition"] = 'attachment; filename="doublesix-account.json"'
    return response


@routes.route("GET /v1/me/tables", ViewListSchema, query=StatusQuery)
def list_my_tables(query: dict[str, Any]) -> Listing:
    """The tables that you made or sat at, newest first"""
    return services().directory.own(caller(), query.get("status"), paging(query))


@routes.route("GET /v1/me/matches", PlayedMatchListSchema, query=ListQuery)
def list_my_matches(query: dict[str, Any]) -> Listing:
    """Your finished matches, newest first

    In small rows, for a history screen. The tutorial is not among them. A page can be short, so
    go on until `next` is null.
    """
    return services().history.page(me(), paging(query))


@routes.route("GET /v1/me/turns", ViewListSchema, query=WaitingListQuery)
def list_my_turns(query: dict[str, Any]) -> Listing:
    """The tables where it is your turn, the most urgent first

    With `wait`, the answer comes as soon as there is one.
    """
    return still_allowed(services().directory.turns(caller(), paging(query), query["wait"]), query)


@routes.route("GET /v1/me/invitations", ViewListSchema, query=WaitingGamesQuery)
def list_my_invitations(query: dict[str, Any]) -> Listing:
    """The tables that hold a seat for you, newest first

    `join` accepts, and `leave` declines. With `wait`, the answer comes as soon as there is one.
    """
    games = games_asked_for(query)
    invitations = services().directory.invitations(caller(), games, paging(query), query["wait"])
    return still_allowed(invitations, query)


@routes.route("GET /v1/me/stats", StatsListSchema, query=GamesQuery)
def get_my_stats(query: dict[str, Any]) -> Listing:
    """Your matches, wins, awards and rating in each rule set

    Practice tables count for nothing, and an abandoned match only against those who left it.
    """
    return paging(query).of_few(services().stats.of(me(), games_asked_for(query)), "ruleset")


@routes.route("DELETE /v1/me/tokens", None, status=204, query=RevocationQuery)
def revoke_my_tokens(query: dict[str, str]) -> None:
    """Revoke tokens

    Their streams end. A guest who revokes the last one cannot sign in again.
    """
    services().profiles.revoke_tokens(caller(), me(), Which(query["which"]))


@routes.route("DELETE /v1/me/identities/<identity_id>", None, status=204)
def unlink_my_identity(identity_id: str) -> None:
    """Unlink an identity

    It can no longer sign in as you. The tokens that it got end, but for the one that you are using.
    """
    services().sign_ins.unlink(caller(), me(), identity_id)


@routes.route("POST /v1/me/transfer-codes", TransferCodeSchema, status=201, body=EmptySchema)
def create_transfer_code(body: dict[str, Any]) -> dict[str, str]:
    """Get a code that moves you to a new phone

    It works once, for ten minutes, at `POST /v1/transfers`. A new code replaces the last.
    """
    return services().transfers.offer(me())


@routes.route("GET /v1/me/blocks", BlockListSchema, query=ListQuery)
def list_my_blocks(query: dict[str, Any]) -> Listing:
    """The players whom you have blocked"""
    return services().block_lists.listed(me(), paging(query))


@routes.route("PUT /v1/me/blocks/<player_id>", None, status=204, refusals=[Code.INVALID_REQUEST])
def block_player(player_id: str) -> None:
    """Block a player

    You two are never matched, neither can invite the other or join the other's table, and their
    invitations are declined. It ends a friendship, and you get none of their emotes.
    """
    services().block_lists.block(me(), player_id)


@routes.route("DELETE /v1/me/blocks/<player_id>", None, status=204)
def unblock_player(player_id: str) -> None:
    """Unblock a player"""
    services().block_lists.unblock(me(), player_id)
