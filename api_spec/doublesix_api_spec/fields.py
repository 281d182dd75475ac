"""Fields that take exactly what the contract allows, and say what is wrong with the rest."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal, InvalidOperation
from typing import Any

import regex
from marshmallow import fields

from doublesix_api_spec.checks import Between, Length, OneOf, fault
from doublesix_service.messages.message import Message
from doublesix_service.rules.games.catalogue import HIGHEST_HALF
from doublesix_service.rules.tiles import EVERY_TILE, TILE_NAMED

MAX_INTEGER = 2**53 - 1
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_NOT_OF_A_CODE = regex.compile(r"[^\p{L}\p{Nd}]|\p{Default_Ignorable_Code_Point}")


def canonical_id(text: str) -> str:
    """Swift writes a UUID in capitals. Any other text stays as it is."""
    return text if text.islower() or not _UUID.fullmatch(text) else text.lower()


def given(description: str, example: Any = None, *, nullable: bool = False) -> dict[str, Any]:
    """Arguments for a field that is always there."""
    examples = {} if example is None else {"examples": [example]}
    metadata = {"description": description, **examples}
    return {"required": True, "allow_none": nullable, "metadata": metadata}


def nullable(description: str, example: Any = None) -> dict[str, Any]:
    """Arguments for a field that is always there, and null when it has no value."""
    return given(description, example, nullable=True)


def optional(description: str, example: Any = None) -> dict[str, Any]:
    """Arguments for a request's field that may be null or left out."""
    return nullable(description, example) | {"required": False}


def parameter(description: str, default: Any = None) -> dict[str, Any]:
    """Arguments for a query parameter or header that may be left out."""
    defaults = {} if default is None else {"load_default": default}
    return given(description) | {"required": False, **defaults}


class Whole(fields.Integer):
    """Never a string or a boolean."""

    def __init__(self, least: int = 0, most: int = MAX_INTEGER, **kwargs: Any) -> None:
        super().__init__(strict=True, validate=Between(least, most), **kwargs)
        self.error_messages["invalid"] = [Message("must_be_whole_unquoted")]


class Numeral(fields.Integer):
    """A whole number in a query or a header. Godot writes 1 as 1.0."""

    def __init__(self, least: int = 0, most: int = MAX_INTEGER, **kwargs: Any) -> None:
        self._range = Between(least, most)
        super().__init__(validate=self._range, **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        try:
            number = Decimal(value)
            # The range comes first, since 1e999999 is slow to write out.
            if self._range(number) == int(number):
                return int(number)
        except InvalidOperation:
            pass
        raise fault(Message("must_be_whole"))


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise fault(Message("must_be_boolean"))
        return value


class Switch(fields.Boolean):
    """True or false in a query, as any language writes them."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if (word := str(value).lower()) not in ("true", "false", "1", "0"):
            raise fault(Message("must_be_boolean"))
        return word in ("true", "1")


class Choice(fields.String):
    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(validate=OneOf(choices), **kwargs)


class Matching(fields.String):
    def __init__(self, pattern: str, error: Message, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        # Python's $ also matches before a final newline, and other languages have no \Z.
        self.metadata = {**self.metadata, "pattern": f"^{pattern}$"}
        self._pattern = re.compile(pattern)
        self._error = error

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str) or not self._pattern.fullmatch(value):
            raise fault(self._error)
        return value


class TileName(Matching):
    """Loads as a `Tile`. An answer may name one of any set, since games are added."""

    highest = max(EVERY_TILE).high

    def __init__(self, **kwargs: Any) -> None:
        most = self.highest
        half = f"[0-{most}]" if most < 10 else f"([0-9]|1[0-{most - 10}])"
        super().__init__(f"{half}-{half}", Message("must_be_tile", {"most": most}), **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return TILE_NAMED[super()._deserialize(value, attr, data, **kwargs)]


class PlayableTile(TileName):
    """A request names a tile that some game has."""

    highest = HIGHEST_HALF


class Entropy(Matching):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__("[0-9a-f]{1,64}", Message("must_be_entropy"), **kwargs)


class Digest(Matching):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__("[0-9a-f]{64}", Message("must_be_digest"), **kwargs)


class Slug(Matching):
    """A name that is part of a path. Its case does not count."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__("[A-Za-z0-9][A-Za-z0-9_-]{0,39}", Message("must_be_slug"), **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return str(super()._deserialize(value, attr, data, **kwargs)).lower()


class Time(Matching):
    def __init__(self, **kwargs: Any) -> None:
        pattern = r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3}Z"
        super().__init__(pattern, Message("must_be_time"), **kwargs)


class Moment(fields.String):
    """A time in a request: any of ISO 8601 with an offset, or a date for its midnight in UTC."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        text = super()._deserialize(value, attr, data, **kwargs).strip().upper()
        with suppress(ValueError):
            return datetime.combine(date.fromisoformat(text), time(), UTC)
        with suppress(ValueError, OverflowError):
            # In a query, a plus that was not escaped arrives as a space.
            moment = datetime.fromisoformat(re.sub(r"(:[0-9.]+) (?=[0-9])", r"\1+", text))
            if moment.tzinfo:
                return moment.astimezone(UTC)
        raise fault(Message("must_be_moment"))


class Text(fields.String):
    """Text that PostgreSQL can store. What a person `typed` loses the spaces around it."""

    def __init__(self, most: int, *, least: int = 1, typed: bool = False, **kwargs: Any) -> None:
        wrong = Message("text_length", {"least": least, "most": most})
        super().__init__(validate=Length(least, most, wrong), **kwargs)
        self._typed = typed

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        if _UNSTORABLE.search(text):
            raise fault(Message("text_unstorable"))
        return text.strip() if self._typed else text


class Id(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(64, typed=True, **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return canonical_id(super()._deserialize(value, attr, data, **kwargs))


class Code(Text):
    """A room code or a transfer code, as typed on any keyboard or pasted from a chat."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(64, **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        typed = super()._deserialize(value, attr, data, **kwargs)
        return plain_code(typed) or typed


def plain_code(typed: str) -> str:
    """Its letters and digits, as the service writes them."""
    kept = unicodedata.normalize("NFKC", _NOT_OF_A_CODE.sub("", typed)).upper()
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in kept)


class Items(fields.List[Any]):
    """A list that is refused for its length before any of its items is read."""

    def __init__(self, item: fields.Field[Any], most: int, **kwargs: Any) -> None:
        self._length = Length(None, most, Message("list_length", {"most": most}))
        super().__init__(item, validate=self._length, **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if isinstance(value, list):
            self._length(value)
        return super()._deserialize(value, attr, data, **kwargs)
