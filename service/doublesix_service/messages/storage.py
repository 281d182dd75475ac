"""A message in a text column, so that it is put into words only when it is read."""

import json
from typing import Any

from doublesix_service.messages.message import Message


def to_text(message: Message) -> str:
    return json.dumps(message.as_json())


def from_text(text: str) -> Message:
    """A stored row may hold an English sentence instead, which never starts with a brace."""
    if not text.startswith("{"):
        return Message("verbatim", {"text": text})
    return from_json(json.loads(text))


def from_json(data: dict[str, Any]) -> Message:
    params = {name: _param(value) for name, value in data["params"].items()}
    return Message(data["message_key"], params)


def _param(value: Any) -> Any:
    if isinstance(value, list):
        return [_param(item) for item in value]
    return from_json(value) if isinstance(value, dict) else value
