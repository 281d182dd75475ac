"""Writing an answer as JSON. This is the one place where its messages are put into words."""

from dataclasses import asdict, dataclass
from typing import Any

import orjson
from flask import Response

from service.messages.catalogue import in_parts, words
from service.messages.message import Message


@dataclass(frozen=True, slots=True)
class Parts:
    """A message that is to be written as a list of parts, and not as one string."""

    message: Message


def json_response(
    body: object, status: int = 200, media_type: str = "application/json"
) -> Response:
    text = orjson.dumps(body, _plain, orjson.OPT_PASSTHROUGH_DATACLASS)
    return Response(text, status, content_type=media_type)


def _plain(value: Any) -> object:
    if isinstance(value, Parts):
        return in_parts(value.message)
    return words(value) if isinstance(value, Message) else asdict(value)
