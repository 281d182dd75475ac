"""The three kinds of schema: a request's body, its query and an answer."""

from collections.abc import Iterator, Mapping
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, pre_load

from doublesix_api_spec.checks import Between, use_messages
from doublesix_api_spec.fields import Choice, Id, Numeral, Slug, Text, given, nullable, parameter
from doublesix_service.messages.message import Message

MAX_WAIT_SECONDS = 30
MAX_ERRORS = 50


class Shape(Schema):
    error_messages: dict[str, Any] = {  # noqa: RUF012
        "type": Message("must_be_object"),
        "unknown": Message("field_unknown"),
    }

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        use_messages(field_obj)


class Body(Shape):
    """Unknown fields are refused, and null in an optional field is the same as leaving it out.

    So is "" for a choice or an id, since that is how Unity writes a null string.
    """

    @pre_load
    def _without_nulls(self, data: Any, **kwargs: Any) -> Any:
        if not isinstance(data, dict) or all(data.values()):
            return data
        return {name: value for name, value in data.items() if not self._is_null(name, value)}

    def _is_null(self, name: str, value: Any) -> bool:
        field = self.fields.get(name)
        if value == "":
            return isinstance(field, Choice | Id | Slug)
        return value is None and field is not None


class EmptySchema(Body):
    pass


class Query(Shape):
    class Meta:
        unknown = EXCLUDE


class Answer(Shape):
    """Later releases may add fields, so the spec leaves these open."""

    class Meta:
        unknown = EXCLUDE


class MessageSchema(Answer):
    message_key = fields.String(
        **given("The sentence's lasting name, to translate it by.", "stale_turn")
    )
    params = fields.Dict(
        **given("The values in it. One may be another `Message`.", {"turn": 4, "sent": 3})
    )


class WaitQuery(Query):
    wait = fields.Float(
        validate=Between(0, MAX_WAIT_SECONDS),
        **parameter("Hold the request for up to this many seconds until there is news.", 0),
    )


class ListQuery(Query):
    limit = Numeral(1, 200, **parameter("The most items to give.", 50))
    cursor = Text(200, **parameter("The `next` of the page before."))


class WaitingListQuery(ListQuery, WaitQuery):
    pass


class ListAnswer(Answer):
    next = fields.String(**nullable("The `cursor` for the next page, or null on the last."))


class IdempotencySchema(Query):
    key = Text(
        255,
        data_key="Idempotency-Key",
        **parameter("Makes this safe to send twice: for 24 hours, it gives the same resource."),
    )


def by_path(error: ValidationError) -> dict[str, list[Message]]:
    """The first `MAX_ERRORS` faults, by dotted path."""
    faults = zip(range(MAX_ERRORS), _flattened(error.messages, ()), strict=False)
    return dict(fault for _, fault in faults)


def _flattened(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[Message]]]:
    if not isinstance(messages, Mapping):
        yield ".".join(path) or "body", list(messages)
        return
    for name, inner in messages.items():
        # An unknown field's name is the client's text, of any length and maybe not encodable.
        shown = str(name)[:64].encode(errors="backslashreplace").decode()
        yield from _flattened(inner, path if name == "_schema" else (*path, shown))
