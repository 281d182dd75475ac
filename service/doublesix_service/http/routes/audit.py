from typing import Any

from flask import request

from doublesix_api_spec import audit as spec
from doublesix_api_spec.shapes import ListQuery
from doublesix_service.audit.report import Report
from doublesix_service.db.pages import Listing
from doublesix_service.http.answers import Parts
from doublesix_service.http.context import caller, count_as_audit, paging, services
from doublesix_service.http.routing import Routes
from doublesix_service.http.server.traffic import Kind
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("audit", "Proof of what happened at a table.")

_SHARING = [Code.FORBIDDEN, Code.NOT_SEATED]


@routes.route("GET /v1/tables/<table_id>/export", spec.ExportSchema, kind=Kind.WHOLE_LOG)
def export_log(table_id: str) -> dict[str, Any]:
    """Export the log

    The same for every caller, with no `private`. `doublesix verify` checks it offline.
    """
    count_as_audit()
    return services().evidence.export(caller(), table_id)


@routes.route("GET /v1/tables/<table_id>/hands", spec.HandListSchema, query=ListQuery)
def list_hands(table_id: str, query: dict[str, Any]) -> Listing:
    """The ended hands' results"""
    return services().evidence.hands(caller(), table_id, paging(query))


@routes.route(
    "GET /v1/tables/<table_id>/hands/<int(min=1):hand>",
    spec.HandReportSchema,
    refusals=[ServiceCode.HAND_NOT_ENDED],
    kind=Kind.WHOLE_LOG,
)
def get_hand(table_id: str, hand: int) -> Report:
    """An ended hand laid open

    Every tile and step, the result's arithmetic, the moves that were refused, and whether the
    stored log verifies.
    """
    count_as_audit()
    report = services().evidence.report(caller(), table_id, hand)
    steps = [step | {"parts": Parts(step["text"])} for step in report["steps"]]
    lines = [Parts(sentence) for sentence in report["explanation"].params["sentences"]]
    return report | {"steps": steps, "lines": lines}


@routes.route(
    "GET /v1/tables/<table_id>/summary",
    spec.TableSummarySchema,
    refusals=[Code.FORBIDDEN],
    kind=Kind.WHOLE_LOG,
)
def get_summary(table_id: str) -> dict[str, Any]:
    """A table, summed up for support

    Who sat there, a count of the refused moves, and whether the stored log verifies. It answers
    for a table in any status, and names no tile.
    """
    count_as_audit()
    return services().evidence.summary(caller(), table_id)


@routes.route(
    "POST /v1/tables/<table_id>/shares",
    spec.NewShareSchema,
    status=201,
    body=spec.ShareRequestSchema,
    refusals=_SHARING,
)
def create_share(table_id: str, body: dict[str, Any]) -> dict[str, Any]:
    """Share a table

    For anyone who sat there, or the operator. The token reads this table as a watcher would, and
    can do nothing else.
    """
    share = services().shares.create(caller(), table_id, body.get("hand"))
    hand = f"&hand={share['hand']}" if share["hand"] else ""
    return share | {"url": f"{request.root_url}#table={table_id}{hand}&token={share['token']}"}


@routes.route(
    "GET /v1/tables/<table_id>/shares", spec.ShareListSchema, query=ListQuery, refusals=_SHARING
)
def list_shares(table_id: str, query: dict[str, Any]) -> Listing:
    """Your shares of a table

    The operator gets everyone's.
    """
    return services().shares.listed(caller(), table_id, paging(query))


@routes.route("DELETE /v1/tables/<table_id>/shares/<share_id>", None, status=204, refusals=_SHARING)
def revoke_share(table_id: str, share_id: str) -> None:
    """Revoke a share

    For its maker or the operator.
    """
    services().shares.revoke(caller(), table_id, share_id)
