from typing import Any

from api_spec.accounts import NameReportListSchema, OperatorChangesSchema, ProfileSchema
from api_spec.shapes import ListQuery
from service.auth.tokens import Which
from service.db.pages import Listing
from service.http.context import paging, services
from service.http.routes import Routes, Token
from service.players.profiles import Profile
from service.rules.refusals import Code

routes = Routes("operator", "Managing players, with the operator key.", Token.OPERATOR)


@routes.route("GET /v1/players/<player_id>", ProfileSchema)
def get_player(player_id: str) -> Profile:
    """A player's profile"""
    return services().profiles.read(player_id)


@routes.route(
    "PATCH /v1/players/<player_id>",
    ProfileSchema,
    body=OperatorChangesSchema,
    example={"name": "Ana"},
    refusals=[Code.ALREADY_LINKED],
)
def change_player(player_id: str, body: dict[str, Any]) -> Profile:
    """Rename, link, ban or unban a player

    Before you link a guest, check that the id is theirs: call `GET /v1/me` with their token.
    """
    services().profiles.change(player_id, body.get("name"), body.get("external_id"))
    if "banned" in body:
        services().removal.set_banned(player_id, body["banned"])
    return services().profiles.read(player_id)


@routes.route("DELETE /v1/players/<player_id>", None, status=204)
def erase_player(player_id: str) -> None:
    """Erase a player

    The same as their own `DELETE /v1/me`.
    """
    services().removal.erase(player_id)


@routes.route("DELETE /v1/players/<player_id>/tokens", None, status=204)
def revoke_player_tokens(player_id: str) -> None:
    """Revoke all of a player's tokens"""
    services().profiles.revoke_tokens(player_id, Which.ALL, None)


@routes.route("GET /v1/name-reports", NameReportListSchema, query=ListQuery)
def list_name_reports(query: dict[str, Any]) -> Listing:
    """The names that players have reported"""
    return services().name_reports.listed(paging(query))


@routes.route("DELETE /v1/name-reports/<report_id>", None, status=204)
def dismiss_name_report(report_id: str) -> None:
    """Dismiss a report that you have dealt with"""
    services().name_reports.dismiss(report_id)
