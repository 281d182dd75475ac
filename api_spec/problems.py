"""Every error that the service gives, as RFC 9457 problem details."""

from typing import NamedTuple

from marshmallow import fields

from api_spec.fields import Whole, given
from api_spec.shapes import Answer

MEDIA_TYPE = "application/problem+json"
TYPE_PREFIX = "urn:doublesix:problem:"
MAX_BODY_BYTES = 64 * 1024


class Problem(NamedTuple):
    status: int
    title: str


PROBLEMS = {
    "malformed_json": Problem(400, "The body is not JSON"),
    "malformed_request": Problem(400, "The request is not valid HTTP"),
    "unauthenticated": Problem(401, "A valid token is needed"),
    "forbidden": Problem(403, "This caller may not do that"),
    "banned": Problem(403, "The operator has banned this player"),
    "not_seated": Problem(403, "The caller has no seat at this table"),
    "not_found": Problem(404, "There is no such thing, or the caller may not see it"),
    "method_not_allowed": Problem(405, "This path does not take that method"),
    "stale_turn": Problem(409, "That is not the current turn"),
    "not_your_turn": Problem(409, "It is another seat's turn"),
    "not_started": Problem(409, "The match has not started"),
    "already_started": Problem(409, "The match has already started"),
    "match_over": Problem(409, "The match is over"),
    "match_not_over": Problem(409, "The match has not finished"),
    "already_linked": Problem(409, "The player or the external_id is linked to another"),
    "table_full": Problem(409, "There is no seat to take"),
    "hand_not_ended": Problem(409, "That hand has not ended"),
    "dispute_already_open": Problem(409, "The player has an open dispute of that hand"),
    "already_resolved": Problem(409, "The dispute has another resolution"),
    "body_too_large": Problem(413, "The body is over 64 KiB"),
    "unsupported_media_type": Problem(415, "The body must be application/json, plain or gzipped"),
    "invalid_request": Problem(422, "A field is wrong"),
    "idempotency_key_reused": Problem(422, "The Idempotency-Key belongs to another request"),
    "tile_not_in_hand": Problem(422, "The seat does not hold that tile"),
    "tile_does_not_fit": Problem(422, "The tile does not match"),
    "end_required": Problem(422, "The tile fits on more than one end"),
    "end_not_open": Problem(422, "That end is not open"),
    "not_the_lesson_move": Problem(422, "The tutorial asks for something else"),
    "rate_limited": Problem(429, "A rate or a cap was passed"),
    "internal_error": Problem(500, "The service failed"),
    "unavailable": Problem(503, "The service cannot answer just now"),
}


class ProblemSchema(Answer):
    type = fields.String(**given("The `code` as a URI.", f"{TYPE_PREFIX}stale_turn"))
    status = Whole(400, 599, **given("The HTTP status.", 409))
    code = fields.String(**given("Stable, for programs.", "stale_turn"))
    title = fields.String(**given("The same for each `code`.", PROBLEMS["stale_turn"].title))
    detail = fields.String(
        **given(
            "The cause and the cure.", "The table is at turn 4, not 3. Read it and choose again."
        )
    )
    errors = fields.Dict(
        values=fields.List(fields.String()),
        metadata={
            "description": "With `invalid_request` only: what is wrong, by dotted path.",
            "examples": [{"options.target": ["Must be from 1 to 1000."]}],
        },
    )
