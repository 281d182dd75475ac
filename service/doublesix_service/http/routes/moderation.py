from collections.abc import Sequence
from typing import Any

from doublesix_api_spec.accounts import (
    BannedWordsSchema,
    NameReportListSchema,
    NewBannedWordsSchema,
    OperatorChangesSchema,
    ProfileSchema,
)
from doublesix_api_spec.shapes import ListQuery
from doublesix_api_spec.staff import (
    KeyRole,
    NewStaffKeySchema,
    StaffActionListSchema,
    StaffActionQuery,
    StaffKeyListSchema,
    StaffKeyRequestSchema,
)
from doublesix_service.auth.callers import check_operator, check_staff
from doublesix_service.auth.staff_keys import StaffKey
from doublesix_service.auth.tokens import Which
from doublesix_service.db.pages import Listing
from doublesix_service.http.context import caller, paging, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.players.profiles import Profile
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("operator", "Managing players and staff, with the operator key.", Token.OPERATOR)


@routes.route("GET /v1/players/<player_id>", ProfileSchema, token=Token.SUPPORT)
def get_player(player_id: str) -> Profile:
    """A player's profile

    Support may read it too.
    """
    return services().profiles.read(player_id)


@routes.route(
    "PATCH /v1/players/<player_id>",
    ProfileSchema,
    token=Token.ANY,
    body=OperatorChangesSchema,
    example={"name": "Ana"},
    refusals=[Code.FORBIDDEN, ServiceCode.ALREADY_LINKED],
)
def change_player(player_id: str, body: dict[str, Any]) -> Profile:
    """Rename, link, ban or unban a player

    Before you link a guest, check that the id is theirs: call `GET /v1/me` with their token.

    A moderator's key may ban, unban, lock and unlock, and a `login` key may link. A second ban
    replaces the reason and the end of the first. An erased player who is reported or banned can
    still be banned and unbanned, and has an empty `name`.
    """
    if not (caller().keeps_accounts and body.keys() == {"external_id"}):
        (check_operator if body.keys() & {"name", "external_id"} else check_staff)(caller())
    if body.keys() & {"name", "name_locked", "external_id"}:
        services().profiles.change(caller(), player_id, body)
    if body.get("banned"):
        terms = body.get("ban_reason"), body.get("banned_until")
        return services().removal.ban(caller(), player_id, *terms)
    if "banned" in body:
        return services().removal.unban(caller(), player_id)
    return services().profiles.read(player_id)


@routes.route("DELETE /v1/players/<player_id>", None, status=204)
def erase_player(player_id: str) -> None:
    """Erase a player

    The same as their own `DELETE /v1/me`.
    """
    services().removal.erase(caller(), player_id)


@routes.route("DELETE /v1/players/<player_id>/tokens", None, status=204)
def revoke_player_tokens(player_id: str) -> None:
    """Revoke all of a player's tokens"""
    services().profiles.revoke_tokens(caller(), player_id, Which.ALL)


@routes.route("DELETE /v1/players/<player_id>/identities/<identity_id>", None, status=204)
def unlink_player_identity(player_id: str, identity_id: str) -> None:
    """Unlink one of a player's identities

    The tokens that it got end too.
    """
    services().sign_ins.unlink(caller(), player_id, identity_id)


@routes.route(
    "PUT /v1/banned-words",
    BannedWordsSchema,
    body=NewBannedWordsSchema,
    example={"words": ["casino"]},
)
def set_banned_words(body: dict[str, list[str]]) -> dict[str, Sequence[str]]:
    """Set the words that no name may have

    It replaces your last list. Names that pass for staff are always refused. A word is found only
    whole, in any case and with look-alike letters too. Names that are already taken stay.
    """
    return services().banned_words.replace(body["words"])


@routes.route("GET /v1/banned-words", BannedWordsSchema)
def get_banned_words() -> dict[str, Sequence[str]]:
    """Your banned words"""
    return services().banned_words.read()


@routes.route("DELETE /v1/banned-words", None, status=204)
def clear_banned_words() -> None:
    """Empty your list of banned words"""
    services().banned_words.replace([])


@routes.route("GET /v1/name-reports", NameReportListSchema, query=ListQuery)
def list_name_reports(query: dict[str, Any]) -> Listing:
    """The names that players have reported"""
    return services().name_reports.listed(paging(query))


@routes.route("DELETE /v1/name-reports/<report_id>", None, status=204)
def dismiss_name_report(report_id: str) -> None:
    """Dismiss a report that you have dealt with"""
    services().name_reports.dismiss(report_id)


@routes.route("POST /v1/staff-keys", NewStaffKeySchema, status=201, body=StaffKeyRequestSchema)
def create_staff_key(body: dict[str, str]) -> StaffKey:
    """Make a named key

    A `support` key can do what the support key can. A `moderator` can also void, ban and resolve
    reports. A `login` key can only make, link and sign in players by their `external_id`.
    """
    return services().staff_keys.create(body["name"], body.get("role", KeyRole.MODERATOR.value))


@routes.route("GET /v1/staff-keys", StaffKeyListSchema, query=ListQuery)
def list_staff_keys(query: dict[str, Any]) -> Listing:
    """The named keys, revoked ones too"""
    return services().staff_keys.listed(paging(query))


@routes.route("DELETE /v1/staff-keys/<staff_key_id>", None, status=204)
def revoke_staff_key(staff_key_id: str) -> None:
    """Revoke a named key"""
    services().staff_keys.revoke(staff_key_id)


@routes.route("GET /v1/staff-actions", StaffActionListSchema, query=StaffActionQuery)
def list_staff_actions(query: dict[str, Any]) -> Listing:
    """Who did what to whom, and when

    Each entry is also signed into a log, which `doublesix audit` holds the record to.
    """
    return services().staff_actions.listed(query, paging(query))
