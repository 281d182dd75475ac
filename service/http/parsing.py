"""Reading a request's JSON body, query and headers."""

from typing import Any, NoReturn

from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from api_spec import json_text
from api_spec.problems import MAX_BODY_BYTES
from api_spec.shapes import by_path
from service.http.problems import Unreadable
from service.rules.refusals import Invalid


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> Any:
        body = _body_of(req)
        if not body:
            return {}
        if not req.is_json:
            detail = "Send the header `Content-Type: application/json` with a JSON body."
            raise Unreadable("unsupported_media_type", detail)
        try:
            return json_text.parse(body)
        except ValueError as error:
            raise Unreadable("malformed_json", f"The body is not JSON: {error}.") from None

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        # webargs files the messages under the part of the request that they are about.
        [messages] = error.messages_dict.values()
        raise Invalid(by_path(ValidationError(messages)))


def _body_of(req: Request) -> bytes:
    # One byte more, because a chunked body is cut off at the limit without a word.
    req.max_content_length = MAX_BODY_BYTES + 1
    try:
        body = req.get_data()
    except RequestEntityTooLarge:
        body = None
    except (ClientDisconnected, ParseException):
        raise _cut_short() from None
    if body is None or len(body) > MAX_BODY_BYTES:
        raise Unreadable("body_too_large", f"Keep the body to {MAX_BODY_BYTES} bytes.")
    if len(body) < (req.content_length or 0):
        raise _cut_short()
    return body


def _cut_short() -> Unreadable:
    return Unreadable("malformed_request", "The body was cut short or garbled. Send it again.")
