"""Every error that the service gives, as RFC 9457 problem details."""

from typing import NamedTuple

from marshmallow import fields

from doublesix_api_spec.fields import Choice, Whole, given
from doublesix_api_spec.shapes import MessageSchema
from doublesix_service.messages.message import Message

MEDIA_TYPE = "application/problem+json"
TYPE_PREFIX = "urn:doublesix:problem:"
MAX_BODY_BYTES = 64 * 1024


class Problem(NamedTuple):
    status: int
    title: Message


PROBLEMS = {
    "malformed_json": Problem(400, Message("title_malformed_json")),
    "malformed_request": Problem(400, Message("title_malformed_request")),
    "unauthenticated": Problem(401, Message("title_unauthenticated")),
    "invalid_id_token": Problem(401, Message("title_invalid_id_token")),
    "forbidden": Problem(403, Message("title_forbidden")),
    "banned": Problem(403, Message("title_banned")),
    "name_locked": Problem(403, Message("title_name_locked")),
    "not_seated": Problem(403, Message("title_not_seated")),
    "hints_not_allowed": Problem(403, Message("title_hints_not_allowed")),
    "not_found": Problem(404, Message("title_not_found")),
    "method_not_allowed": Problem(405, Message("title_method_not_allowed")),
    "stale_turn": Problem(409, Message("title_stale_turn")),
    "not_your_turn": Problem(409, Message("title_not_your_turn")),
    "not_started": Problem(409, Message("title_not_started")),
    "already_started": Problem(409, Message("title_already_started")),
    "match_over": Problem(409, Message("title_match_over")),
    "match_not_over": Problem(409, Message("title_match_not_over")),
    "already_linked": Problem(409, Message("title_already_linked")),
    "table_full": Problem(409, Message("title_table_full")),
    "tournament_full": Problem(409, Message("title_tournament_full")),
    "too_few_entries": Problem(409, Message("title_too_few_entries")),
    "hand_not_ended": Problem(409, Message("title_hand_not_ended")),
    "dispute_already_open": Problem(409, Message("title_dispute_already_open")),
    "already_resolved": Problem(409, Message("title_already_resolved")),
    "log_damaged": Problem(409, Message("title_log_damaged")),
    "body_too_large": Problem(413, Message("title_body_too_large")),
    "unsupported_media_type": Problem(415, Message("title_unsupported_media_type")),
    "invalid_request": Problem(422, Message("title_invalid_request")),
    "idempotency_key_reused": Problem(422, Message("title_idempotency_key_reused")),
    "name_not_allowed": Problem(422, Message("title_name_not_allowed")),
    "tile_not_in_hand": Problem(422, Message("title_tile_not_in_hand")),
    "tile_does_not_fit": Problem(422, Message("title_tile_does_not_fit")),
    "end_required": Problem(422, Message("title_end_required")),
    "end_not_open": Problem(422, Message("title_end_not_open")),
    "not_the_lesson_move": Problem(422, Message("title_not_the_lesson_move")),
    "rate_limited": Problem(429, Message("title_rate_limited")),
    "internal_error": Problem(500, Message("title_internal_error")),
    "unavailable": Problem(503, Message("title_unavailable")),
}


class ProblemSchema(MessageSchema):
    type = fields.String(**given("The `code` as a URI.", f"{TYPE_PREFIX}stale_turn"))
    status = Whole(400, 599, **given("The HTTP status.", 409))
    code = Choice(PROBLEMS, **given("Stable, for programs.", "stale_turn"))
    title = fields.String(**given("The same for each `code`.", "That is not the current turn"))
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
    faults = fields.Dict(
        values=fields.List(fields.Nested(MessageSchema)),
        metadata={"description": "With `errors`: the key and parameters of each of its sentences."},
    )
