from typing import Any

from api_spec.accounts import TransferSchema
from api_spec.players import NewPlayerSchema, SignedInSchema
from api_spec.shapes import EmptySchema
from service.http.context import address, caller, me, services
from service.http.routes import Routes, Token
from service.players.players import SignedIn
from service.rules.refusals import Code

routes = Routes("players", "Getting a token, and reporting a name.")


@routes.route(
    "POST /v1/players",
    SignedInSchema,
    status=201,
    token=Token.OPTIONAL,
    body=NewPlayerSchema,
    example={"name": "Ana"},
    refusals=[Code.FORBIDDEN],
)
def create_player(body: dict[str, str]) -> SignedIn:
    """Become a guest, or sign in one of your app's accounts

    A guest needs no token and no sign-up. With `external_id`, send the operator key, from your
    own server and never from the app: it can get a token for any such player, and so see their
    tiles.
    """
    if "external_id" in body:
        return services().players.account(caller(), body["external_id"], body.get("name"))
    return services().players.guest(body.get("name"), address())


@routes.route(
    "POST /v1/transfers",
    SignedInSchema,
    status=201,
    token=Token.NONE,
    body=TransferSchema,
    refusals=[Code.BANNED, Code.NOT_FOUND, Code.RATE_LIMITED, Code.UNAVAILABLE],
)
def redeem_transfer_code(body: dict[str, str]) -> SignedIn:
    """Sign in on a new phone with a code from the old one

    The old phone stays signed in, in case this answer is lost. Once the new token is saved, call
    `DELETE /v1/me/tokens?which=others`.
    """
    return services().transfers.redeem(address(), body["code"])


@routes.route(
    "POST /v1/players/<player_id>/name-reports",
    None,
    status=204,
    token=Token.PLAYER,
    body=EmptySchema,
)
def report_name(player_id: str, body: dict[str, Any]) -> None:
    """Report a player's name to the operator"""
    services().name_reports.report(me(), player_id)
