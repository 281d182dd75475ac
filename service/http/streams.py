from contextlib import closing
from functools import partial
from typing import Any

from flask import Response

from api_spec.events import StreamHeaders, StreamQuery
from service import metrics
from service.http.answers import as_json, language
from service.http.context import caller, services
from service.http.hangups import on_hangup
from service.http.routes import Routes
from service.tables.streams import Batch

routes = Routes("streams", "Following a table live.")

MEDIA_TYPE = "text/event-stream"
_EACH_EVENT = {
    "type": "object",
    "description": "Each of the table's events. A `view` is not one, and comes only if asked for.",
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
def stream_events(table_id: str, query: dict[str, Any], headers: dict[str, Any]) -> Response:
    """Server-sent events

    `id` is the `seq`, `event` the type and `data` the `FeedEvent`. A comment comes at least every
    15 s. The stream closes after the last event of a table that is over, and may close at any other
    time: reconnect with `Last-Event-ID` until you get 204.

    With `view=true`, each batch of events is followed by one `view`, which has no `id`. Its `data`
    is your `View` as of that batch, so an app needs no other read during a match.

    The token travels in a header, so a browser reads this with `fetch`, not `EventSource`.
    """
    streams, after = services().streams, headers.get("last_event_id", query["after"])
    reader = streams.open(caller(), table_id, after, with_views=query["view"])
    if reader is None:
        return Response(status=204)
    cleanup = reader.cleanup
    cleanup.enter_context(metrics.STREAMS.track_inprogress())
    batches = cleanup.enter_context(closing(streams.follow(reader)))
    cleanup.enter_context(on_hangup(reader.hang_up))
    response = Response(map(partial(_as_text, language()), batches), mimetype=MEDIA_TYPE)
    response.headers.update({"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
    response.call_on_close(cleanup.close)
    return response


def _as_text(language: str, batch: Batch) -> bytes:
    messages = [
        b"id: %d\nevent: %b\ndata: %b\n\n" % (seq, event_type.encode(), text)
        for seq, event_type, text in batch.events
    ]
    if batch.view:
        messages.append(b"event: view\ndata: %b\n\n" % as_json(batch.view, language))
    return b"".join(messages) or b":\n\n"
