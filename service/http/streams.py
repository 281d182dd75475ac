from contextlib import ExitStack, closing
from typing import Any

import orjson
from flask import Response

from api_spec.events import StreamHeaders, StreamQuery
from service import metrics
from service.http.context import caller, services
from service.http.hangups import on_hangup
from service.http.routes import Routes
from service.tables.streams import Events

routes = Routes("streams", "Following a table live.")

MEDIA_TYPE = "text/event-stream"
_EACH_EVENT = {
    "type": "object",
    "required": ["id", "event", "data"],
    "properties": {name: {"type": "string"} for name in ("id", "event", "data")},
}
_EXAMPLE = 'id: 7\nevent: turn_passed\ndata: {"seq": 7, "type": "turn_passed", …}\n\n'


@routes.route(
    "GET /v1/tables/<table_id>/stream",
    None,
    query=StreamQuery,
    headers=StreamHeaders,
    doc={
        "responses": {
            200: {"content": {MEDIA_TYPE: {"schema": _EACH_EVENT, "example": _EXAMPLE}}},
            204: {"description": "The table is over, and you have its last event."},
        }
    },
)
def stream_events(table_id: str, query: dict[str, int], headers: dict[str, Any]) -> Response:
    """Server-sent events

    `id` is the `seq`, `event` the type and `data` the `FeedEvent`. A comment comes at least every
    15 s. The stream closes after the last event of a table that is over, and may close at any other
    time: reconnect with `Last-Event-ID` until you get 204.

    The token travels in a header, so a browser reads this with `fetch`, not `EventSource`.
    """
    streams = services().streams
    reader = streams.open(caller(), table_id, headers.get("last_event_id", query["after"]))
    if reader is None:
        return Response(status=204)
    cleanup = ExitStack()
    cleanup.callback(streams.close, reader)
    cleanup.enter_context(metrics.STREAMS.track_inprogress())
    pages = cleanup.enter_context(closing(streams.follow(reader)))
    cleanup.enter_context(on_hangup(reader.hang_up))
    response = Response(map(_as_text, pages), mimetype=MEDIA_TYPE)
    response.headers.update({"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
    response.call_on_close(cleanup.close)
    return response


def _as_text(page: Events) -> bytes:
    return b"".join(map(_message, page)) or b":\n\n"


def _message(event: dict[str, Any]) -> bytes:
    head = f"id: {event['seq']}\nevent: {event['type']}\ndata: "
    return head.encode() + orjson.dumps(event) + b"\n\n"
