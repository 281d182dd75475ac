from typing import Any

from flask import request

from doublesix_api_spec.fields import plain_code
from doublesix_api_spec.friends import FriendCodeSchema, FriendListSchema, FriendQuery
from doublesix_api_spec.profiles import PublicProfileSchema
from doublesix_service.auth.callers import person
from doublesix_service.db.pages import Listing
from doublesix_service.http.context import address, caller, me, paging, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.players.profiles import Profile
from doublesix_service.rules.refusals import Code

routes = Routes("friends", "Friends, and whether they are online.", Token.PLAYER)


@routes.route("GET /v1/me/friends", FriendListSchema, query=FriendQuery)
def list_friends(query: dict[str, Any]) -> Listing:
    """Your friends and requests

    A friend is `online` while they hold a stream or a long poll, and `playing` if they also sit at
    a match in play. That is right within 30 s, and no notice tells of it.
    """
    return services().friends.listed(me(), query.get("status"), paging(query))


@routes.route("PUT /v1/me/friends/<player_id>", None, status=204, refusals=[Code.INVALID_REQUEST])
def add_friend(player_id: str) -> None:
    """Ask to be friends, or accept"""
    services().friends.befriend(person(caller()), player_id)


@routes.route("DELETE /v1/me/friends/<player_id>", None, status=204)
def remove_friend(player_id: str) -> None:
    """Decline or take back a request, or end a friendship"""
    services().friends.end(me(), player_id)


@routes.route("GET /v1/me/friend-code", FriendCodeSchema)
def get_my_friend_code() -> dict[str, str | None]:
    """Your friend code

    Whoever has it can find you, and ask to be friends.
    """
    code = services().friends.code_of(person(caller()))
    url = f"{request.url_root}#friend={code}" if services().settings.web_app else None
    return {"code": code, "url": url}


@routes.route("DELETE /v1/me/friend-code", None, status=204)
def drop_my_friend_code() -> None:
    """End your friend code

    The next one that you read is new.
    """
    services().friends.drop_code(me())


@routes.route("GET /v1/friend-codes/<friend_code>", PublicProfileSchema)
def get_friend_code(friend_code: str) -> Profile:
    """Whose a friend code is

    Only letters and digits count. A wrong code counts against the limit on wrong codes.
    """
    return services().profiles.public(
        services().friends.owner_of(address(), plain_code(friend_code))
    )
