from typing import Any

import orjson

from doublesix_api_spec.events import FeedQuery, FeedSchema
from doublesix_api_spec.tables import MoveSchema
from doublesix_api_spec.views import ViewSchema
from doublesix_service.http.context import admission, caller, services, still_allowed
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.traffic import Kind
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code
from doublesix_service.rules.table.moves import Move
from doublesix_service.tables.view import View

routes = Routes("play", "Making moves and following the match.")


@routes.route(
    "POST /v1/tables/<table_id>/moves",
    ViewSchema,
    token=Token.PRESUMED,
    kind=Kind.MOVE,
    body=MoveSchema,
    refusals=[
        Code.NOT_SEATED,
        Code.NOT_STARTED,
        Code.MATCH_OVER,
        Code.STALE_TURN,
        Code.NOT_YOUR_TURN,
        Code.TILE_NOT_IN_HAND,
        Code.END_NOT_OPEN,
        Code.TILE_DOES_NOT_FIT,
        Code.END_REQUIRED,
        ServiceCode.NOT_THE_LESSON_MOVE,
    ],
)
def play_move(table_id: str, body: Move) -> View:
    """Play a tile

    200 means that the move is durably committed. The view includes the draws, passes and deals
    that it set off, but does not wait for bots.

    If the answer is lost, send the same move again: a turn that your seat already played with
    this tile gives 200 and changes nothing, even after the match has ended.
    """
    return services().moves.play(admission(), table_id, body)


@routes.route("GET /v1/tables/<table_id>/events", FeedSchema, query=FeedQuery)
def list_events(table_id: str, query: dict[str, Any]) -> dict[str, Any]:
    """Read the log, or wait for more of it

    With `wait`, the answer comes as soon as there is an event after `after`, or empty when the
    time is up. A table that is over keeps nobody waiting.
    """
    after = query.get("after", query["cursor"])
    page = services().feed.page(caller(), table_id, after, query["limit"], query["wait"])
    items = [orjson.Fragment(item.text) for item in page.items]
    return still_allowed({"items": items, "next": page.next}, query)
