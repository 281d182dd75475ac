from typing import Any

import orjson
from flask import Response

from doublesix_api_spec.events import FeedQuery, FeedSchema
from doublesix_api_spec.tables import MoveSchema
from doublesix_api_spec.views import ViewSchema
from doublesix_service.http.context import caller, services, still_allowed, this_call
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.traffic import Kind
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code
from doublesix_service.rules.table.moves import Move
from doublesix_service.tables.live.emotes import Listener
from doublesix_service.tables.view import View

routes = Routes("play", "Making moves and following the match.")


@routes.route(
    "POST /v1/tables/<table_id>/moves",
    ViewSchema,
    token=Token.PRESUMED,
    kind=Kind.MOVE,
    body=MoveSchema,
    doc={"responses": {204: {"description": "As 200, for `Prefer: return=minimal`."}}},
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
def play_move(table_id: str, body: Move) -> View | Response:
    """Play a tile

    200 means that the move is durably committed. The view includes the draws, passes and deals
    that it set off, but does not wait for bots.

    If the answer is lost, send the same move again: a turn that your seat already played with
    this tile gives 200 and changes nothing, even after the match has ended.

    A client that holds a stream with views can send `Prefer: return=minimal`, and gets 204.
    """
    wired, call = services(), this_call()
    played = wired.moves.play(call.admission, table_id, body)
    if "return=minimal" in call.environ.get("HTTP_PREFER", ""):
        return Response(status=204, headers=[("Preference-Applied", "return=minimal")])
    return wired.views.of(call.admission.caller, played)


@routes.route("GET /v1/tables/<table_id>/events", FeedSchema, query=FeedQuery)
def list_events(table_id: str, query: dict[str, Any]) -> dict[str, Any]:
    """Read the log, or wait for more of it

    With `wait`, the answer comes as soon as there is an event after `after`, or empty when the
    time is up. A table that is over keeps nobody waiting.

    With `emotes=true`, an emote ends the wait too. Send each answer's `emote_cursor` with the next
    request, and you miss none that came between the two.
    """
    after = query.get("after", query["cursor"])
    listener = Listener(query.get("emote_cursor")) if query["emotes"] else None
    page = services().feed.page(caller(), table_id, after, query["limit"], query["wait"], listener)
    feed: dict[str, Any] = {
        "items": [orjson.Fragment(item.text) for item in page.items],
        "next": page.next,
    }
    if listener:
        heard = [emote._asdict() for emote in page.emotes]
        feed |= {"emotes": heard, "emote_cursor": listener.cursor}
    return still_allowed(feed, query)
