"""Writing an answer as JSON. This is the one place where its messages are put into words."""

from dataclasses import asdict
from typing import Any

import orjson
from flask import Response

from service.messages.catalogue import words
from service.messages.message import Message


def json_response(
    body: object, status: int = 200, media_type: str = "application/json"
) -> Response:
    text = orjson.dumps(body, _plain, orjson.OPT_PASSTHROUGH_DATACLASS)
    return Response(text, status, content_type=media_type)


def _plain(value: Any) -> object:
    return words(value) if isinstance(value, Message) else asdict(value)
