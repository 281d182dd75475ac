"""marshmallow's validators and built-in errors, with messages in place of its English."""

from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, fields, validate

from doublesix_service.messages.message import Message

_WRONG_TYPE: dict[type, Message] = {
    fields.String: Message("must_be_text"),
    fields.Integer: Message("must_be_whole"),
    fields.Number: Message("must_be_number"),
    fields.List: Message("must_be_list"),
    fields.Field: Message("must_be_object"),
}
_ABSENT = {"required": Message("field_missing"), "null": Message("field_null")}


def fault(message: Message, field: str = "_schema") -> ValidationError:
    return ValidationError([message], field)


def use_messages(field: fields.Field[Any]) -> None:
    wrong = next(message for kind, message in _WRONG_TYPE.items() if isinstance(field, kind))
    field.error_messages = {
        name: [_ABSENT.get(name, wrong)] if isinstance(said, str) else said
        for name, said in field.error_messages.items()
    }
    if isinstance(field, fields.List):
        use_messages(field.inner)


class Between(validate.Range):
    def __call__(self, value: Any) -> Any:
        if not self.min <= value <= self.max:
            raise fault(Message("must_be_between", {"least": self.min, "most": self.max}))
        return value


class Length(validate.Length):
    def __init__(self, least: int | None, most: int, message: Message) -> None:
        super().__init__(least, most)
        self._allowed, self._message = range(least or 0, most + 1), message

    def __call__(self, value: Any) -> Any:
        if len(value) not in self._allowed:
            raise fault(self._message)
        return value


class OneOf(validate.OneOf):
    def __init__(self, choices: Iterable[str]) -> None:
        super().__init__([str(choice) for choice in choices])

    def __call__(self, value: Any) -> Any:
        if value not in self.choices:
            raise fault(Message("must_be_one_of", {"choices": list(self.choices)}))
        return value
