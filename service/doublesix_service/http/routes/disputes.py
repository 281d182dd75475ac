from typing import Any

from doublesix_api_spec.disputes import (
    DisputeListSchema,
    DisputeQuery,
    DisputeSchema,
    NewDisputeSchema,
    NewResolutionSchema,
)
from doublesix_api_spec.shapes import IdempotencySchema
from doublesix_service.db.pages import Listing
from doublesix_service.disputes.disputes import Dispute
from doublesix_service.http.context import attempt, caller, count_as_audit, paging, services
from doublesix_service.http.routing import Routes
from doublesix_service.http.server.traffic import Kind
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("disputes", "A player's complaint about a hand, and support's answer.")


@routes.route(
    "POST /v1/tables/<table_id>/disputes",
    DisputeSchema,
    status=201,
    body=NewDisputeSchema,
    example={"hand": 1, "reason": "The score is wrong."},
    headers=IdempotencySchema,
    refusals=[
        Code.FORBIDDEN,
        Code.NOT_SEATED,
        ServiceCode.HAND_NOT_ENDED,
        ServiceCode.DISPUTE_ALREADY_OPEN,
    ],
    kind=Kind.WHOLE_LOG,
)
def open_dispute(table_id: str, body: dict[str, Any], headers: dict[str, str]) -> Dispute:
    """Dispute an ended hand

    For anyone who sat there, or support on their behalf. A player has one open dispute a hand.
    """
    count_as_audit()
    return services().disputes.open(
        caller(), table_id, body["hand"], body["reason"], body.get("player_id"), attempt(headers)
    )


@routes.route("GET /v1/disputes", DisputeListSchema, query=DisputeQuery, refusals=[Code.FORBIDDEN])
def list_disputes(query: dict[str, Any]) -> Listing:
    """Your disputes, or support's queue"""
    return services().disputes.listed(
        caller(), query.get("status"), query.get("table_id"), paging(query)
    )


@routes.route("GET /v1/disputes/<dispute_id>", DisputeSchema, refusals=[Code.FORBIDDEN])
def get_dispute(dispute_id: str) -> Dispute:
    """Read a dispute"""
    return services().disputes.read(caller(), dispute_id)


@routes.route(
    "POST /v1/disputes/<dispute_id>/resolution",
    DisputeSchema,
    body=NewResolutionSchema,
    refusals=[Code.FORBIDDEN, Code.ALREADY_RESOLVED],
)
def resolve_dispute(dispute_id: str, body: dict[str, str]) -> Dispute:
    """Resolve a dispute

    For support. The match's log never changes. The same resolution can be sent again.
    """
    return services().disputes.resolve(caller(), dispute_id, body["outcome"], body["note"])
