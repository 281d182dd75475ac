from typing import Any

from flask import Response

from doublesix_api_spec.register import ConsistencyQuery, ConsistencySchema, InclusionSchema
from doublesix_service.http.context import caller, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("register", "One Merkle tree over all ended logs, so that none can change unseen.")

_PUBLIC = [ServiceCode.LOG_DAMAGED, ServiceCode.RATE_LIMITED, ServiceCode.UNAVAILABLE]
_NOTE = {"description": "OK", "content": {"text/plain": {"schema": {"type": "string"}}}}


@routes.route(
    "GET /v1/checkpoint", None, token=Token.NONE, refusals=_PUBLIC, doc={"responses": {200: _NOTE}}
)
def get_checkpoint() -> Response:
    """The register's signed head

    A C2SP `tlog-checkpoint` in a `signed-note`, signed with a key of `/v1/keys`. Save it as it is.
    """
    note = services().registrar.checkpoint()
    return Response(note, headers={"Cache-Control": "no-store"}, mimetype="text/plain")


@routes.route(
    "GET /v1/checkpoint/consistency",
    ConsistencySchema,
    token=Token.NONE,
    query=ConsistencyQuery,
    refusals=_PUBLIC,
)
def get_consistency(query: dict[str, int]) -> dict[str, Any]:
    """Prove that the register has only grown

    `doublesix witness` asks for this, and checks it.
    """
    return services().registrar.consistency(query["old_size"], query["size"])


@routes.route(
    "GET /v1/tables/<table_id>/inclusion", InclusionSchema, refusals=[Code.MATCH_NOT_OVER]
)
def get_inclusion(table_id: str) -> dict[str, Any]:
    """Prove that an ended table is in the register

    For whoever may export it. Give the answer to `doublesix verify --inclusion`.
    """
    return services().registrar.inclusion_of_table(caller(), table_id)
