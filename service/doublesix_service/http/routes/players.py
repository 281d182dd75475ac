from typing import Any

from doublesix_api_spec.accounts import TransferSchema
from doublesix_api_spec.players import (
    NewPlayerSchema,
    SignedInSchema,
    SignInAnswerSchema,
    SignInSchema,
)
from doublesix_api_spec.profiles import PublicProfileSchema
from doublesix_api_spec.shapes import EmptySchema, IdempotencySchema
from doublesix_service.http.context import address, caller, caller_unless_dead, me, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.players.players import SignedIn
from doublesix_service.players.profiles import Profile
from doublesix_service.players.sign_ins import SignIn
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("players", "Getting a token, and other players.")


@routes.route(
    "POST /v1/players",
    SignedInSchema,
    status=201,
    token=Token.OPTIONAL,
    body=NewPlayerSchema,
    example={"name": "Ana"},
    refusals=[Code.FORBIDDEN, ServiceCode.NAME_NOT_ALLOWED],
)
def create_player(body: dict[str, str]) -> SignedIn:
    """Become a guest, or sign in one of your app's accounts

    A guest needs no token and no sign-up. With `external_id`, send a `login` key or the operator
    key, from your own server and never from the app: it can get a token for any such player, and
    so see their tiles.
    """
    if "external_id" in body:
        return services().players.account(caller(), body["external_id"], body.get("name"))
    return services().players.guest(body.get("name"), address())


@routes.route(
    "POST /v1/sign-ins",
    SignInAnswerSchema,
    token=Token.OPTIONAL,
    body=SignInSchema,
    headers=IdempotencySchema,
    refusals=[ServiceCode.INVALID_ID_TOKEN, Code.FORBIDDEN, ServiceCode.NAME_NOT_ALLOWED],
)
def sign_in(body: dict[str, str], headers: dict[str, str]) -> dict[str, Any]:
    """Sign in with Apple, Google, Firebase or the like

    An identity that is known answers with its own player. Sent with a guest's token, a new one is
    linked to that guest, who keeps everything. Otherwise it makes a new player, as it does if the
    sender has another identity from the same provider. If the provider's keys cannot be fetched,
    the answer is 503.

    An ID token with a `nonce` signs in once, unless the repeat has the same `Idempotency-Key`. A
    bearer token that is dead or malformed counts as none.
    """
    asked = SignIn(**body, key=headers.get("key"))
    return services().sign_ins.sign_in(caller_unless_dead(), address(), asked)


@routes.route("GET /v1/players/<player_id>/profile", PublicProfileSchema, refusals=[Code.FORBIDDEN])
def get_profile(player_id: str) -> Profile:
    """What any player may see of another"""
    if not caller().is_support:
        me()
    return services().profiles.public(player_id)


@routes.route(
    "POST /v1/transfers",
    SignedInSchema,
    status=201,
    token=Token.NONE,
    body=TransferSchema,
    refusals=[
        ServiceCode.BANNED,
        Code.NOT_FOUND,
        ServiceCode.RATE_LIMITED,
        ServiceCode.UNAVAILABLE,
    ],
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
