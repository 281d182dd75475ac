"""Writing an answer as JSON. This is the one place where its messages are put into words."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import orjson
from flask import Response, has_request_context, request

from doublesix_service.messages.catalogue import ENGLISH, in_parts, words
from doublesix_service.messages.languages import accepted
from doublesix_service.messages.message import Message

# Most answers have a token, a key, a tile or a profile, which no cache may keep.
NO_STORE = ("Cache-Control", "no-store")


@dataclass(frozen=True, slots=True)
class Parts:
    """A message that is to be written as a list of parts, and not as one string."""

    message: Message


def json_response(
    body: object, status: int = 200, media_type: str = "application/json"
) -> Response:
    spoken = language()
    headers = [("Content-Language", spoken), ("Vary", "Accept-Language"), NO_STORE]
    return Response(as_json(body, spoken), status, headers, content_type=media_type)


def language() -> str:
    # There is no request where gunicorn could not read one.
    asked = request.environ.get("HTTP_ACCEPT_LANGUAGE") if has_request_context() else None
    return accepted(asked) if asked else ENGLISH


def as_json(body: object, language: str) -> bytes:
    return orjson.dumps(body, partial(_plain, language), orjson.OPT_PASSTHROUGH_DATACLASS)


def _plain(language: str, value: Any) -> object:
    if isinstance(value, Parts):
        return in_parts(value.message, language)
    return words(value, language) if isinstance(value, Message) else asdict(value)
