"""A message in a text column, so that it is put into words only when it is read."""

import json
from typing import Any

from service.messages.message import Message


def to_text(message: Message) -> str:
    return json.dumps(message.as_json())


def from_text(text: str) -> Message:
    """The first release stored English sentences, none of which starts with a brace."""
    if not text.startswith("{"):
        return Message("verbatim", {"text": text})
    message: Message = json.loads(text, object_hook=_revived)
    return message


def _revived(members: dict[str, Any]) -> Any:
    return (
        Message(members["message_key"], members["params"]) if "message_key" in members else members
    )
