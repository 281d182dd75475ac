from typing import Any

from doublesix_api_spec.accounts import NameReportListSchema, OperatorChangesSchema, ProfileSchema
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

    A moderator's key may ban and unban, and a `login` key may link. A second ban replaces the
    reason and the end of the first.
    """
    changes_profile = body.keys() & {"name", "external_id"}
    if not (caller().keeps_accounts and body.keys() == {"external_id"}):
        (check_operator if changes_profile else check_staff)(caller())
    if changes_profile:
        services().profiles.change(caller(), player_id, body)
    if body.get("banned"):
        services().removal.ban(
            caller(), player_id, body.get("ban_reason"), body.get("banned_until")
        )
    elif "banned" in body:
        services().removal.unban(caller(), player_id)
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
