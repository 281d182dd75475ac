from typing import Any

from doublesix_api_spec import fair_play as spec
from doublesix_api_spec.shapes import WaitQuery
from doublesix_service.db.pages import Listing
from doublesix_service.fair_play.pairs import Pair
from doublesix_service.http.context import caller, count_as_audit, paging, services, still_allowed
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.traffic import Kind
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code

routes = Routes("fair play", "Deals beside chance, better moves, and partners who cheat.")


@routes.route(
    "GET /v1/players/<player_id>/fairness",
    spec.FairnessSchema,
    query=spec.FairnessQuery,
    refusals=[Code.FORBIDDEN],
    kind=Kind.WHOLE_LOG,
)
def get_fairness(player_id: str, query: dict[str, Any]) -> dict[str, Any]:
    """A player's deals beside chance

    For that player or support. It counts ended hands only.
    """
    count_as_audit()
    return services().fairness.of(
        caller(), player_id, query.get("ruleset"), query.get("since"), query["include_practice"]
    )


@routes.route(
    "GET /v1/tables/<table_id>/hands/<int(min=1):hand>/review",
    spec.ReviewSchema,
    query=WaitQuery,
    refusals=[ServiceCode.HAND_NOT_ENDED],
)
def get_review(table_id: str, hand: int, query: dict[str, Any]) -> dict[str, Any]:
    """An ended hand, judged

    Each choice is judged from what its seat could see then. The first request starts the work,
    and the result is kept.
    """
    return still_allowed(services().reviews.of(caller(), table_id, hand, query["wait"]), query)


@routes.route(
    "POST /v1/tables/<table_id>/hints",
    spec.HintSchema,
    body=spec.HintRequestSchema,
    refusals=[
        Code.NOT_SEATED,
        ServiceCode.HINTS_NOT_ALLOWED,
        Code.NOT_STARTED,
        Code.MATCH_OVER,
        Code.STALE_TURN,
        Code.NOT_YOUR_TURN,
    ],
)
def get_hint(table_id: str, body: dict[str, int]) -> dict[str, Any]:
    """Your legal moves, best first

    Only at a table with no other player, and not in the career.
    """
    return services().hints.give(caller(), table_id, body["turn"])


@routes.route(
    "GET /v1/players/<player_id>/partners",
    spec.PartnerListSchema,
    token=Token.SUPPORT,
    query=spec.PartnerQuery,
)
def list_partners(player_id: str, query: dict[str, Any]) -> Listing:
    """A player's usual partners

    For support.
    """
    return services().pairs.partners(player_id, query["include_practice"], paging(query))


@routes.route(
    "GET /v1/players/<player_id>/collusion",
    spec.CollusionSchema,
    token=Token.SUPPORT,
    query=spec.CollusionQuery,
)
def get_collusion(player_id: str, query: dict[str, Any]) -> dict[str, Any]:
    """Does this pair play as if they saw each other's tiles?

    For support. The first request starts the work, and the result is kept until the pair ends
    another hand. A flag is a lead, and bans nobody.
    """
    pair = Pair(player_id, query["partner_id"], query["include_practice"])
    return still_allowed(services().pairs.collusion(caller(), pair, query["wait"]), query)
