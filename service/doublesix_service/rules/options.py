"""The values that an option can take.

A game declares an option as a field, such as `target: Annotated[int, Whole(1, 1000)] = 100`.
Validation, the spec, /v1/rulesets, the command line and the page's form all come from that.
"""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from itertools import islice
from typing import Any, Protocol, get_args

from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Invalid

MAX_FAULTS = 50
_NAME_SHOWN = 64


class Kind(Protocol):
    def schema(self) -> dict[str, Any]:
        """Its values, as a JSON Schema."""

    def read(self, value: Any, default: Any, path: str) -> Any:
        """The option, from any JSON value. Raises `Invalid`, naming `path`."""


@dataclass(frozen=True)
class Whole:
    least: int
    most: int

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}

    def read(self, value: Any, default: int, path: str) -> int:
        if type(value) is int and self.least <= value <= self.most:
            return value
        fault = Message("option_not_in_range", {"least": self.least, "most": self.most})
        raise Invalid.field(path, fault)


@dataclass(frozen=True)
class Flag:
    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}

    def read(self, value: Any, default: bool, path: str) -> bool:
        if isinstance(value, bool):
            return value
        raise Invalid.field(path, Message("must_be_boolean"))


@dataclass(frozen=True)
class OneOf:
    choices: type[StrEnum]

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(map(str, self.choices))}

    def read(self, value: Any, default: StrEnum, path: str) -> StrEnum:
        if value in list(self.choices):
            return self.choices(value)
        raise Invalid.field(path, Message("must_be_one_of", {"choices": list(self.choices)}))


@dataclass(frozen=True)
class Wholes:
    """A list of up to `longest` numbers."""

    each: Whole
    longest: int

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.each.schema(), "maxItems": self.longest}

    def read(self, value: Any, default: tuple[int, ...], path: str) -> tuple[int, ...]:
        if not isinstance(value, list) or len(value) > self.longest:
            limits = {"longest": self.longest, "least": self.each.least, "most": self.each.most}
            raise Invalid.field(path, Message("option_not_a_list", limits))
        return tuple(self.each.read(item, 0, f"{path}.{n}") for n, item in enumerate(value))


@dataclass(frozen=True)
class Group:
    """The fields of a dataclass, each an option. One that is null or left out keeps its default."""

    holder: Any

    def members(self) -> dict[str, Kind]:
        return {field.name: get_args(field.type)[1] for field in fields(self.holder)}

    def schema(self) -> dict[str, Any]:
        members = {name: kind.schema() for name, kind in self.members().items()}
        return {"type": "object", "properties": members}

    def read(self, value: Any, default: Any, path: str) -> Any:
        if not isinstance(value, dict):
            raise Invalid.field(path, Message("must_be_object"))
        members, chosen = self.members(), {}
        faults: dict[str, list[Message]] = {}
        for name, given in islice(value.items(), len(members) + MAX_FAULTS):
            # An unknown name is the client's text, of any length and maybe not encodable.
            where = f"{path}.{name[:_NAME_SHOWN].encode(errors='backslashreplace').decode()}"
            if name not in members:
                faults[where] = [Message("option_unknown", {"known": list(members)})]
            elif given is not None:
                try:
                    chosen[name] = members[name].read(given, getattr(default, name), where)
                except Invalid as error:
                    faults |= error.faults
        if faults:
            raise Invalid(dict(islice(faults.items(), MAX_FAULTS)))
        return replace(default, **chosen)
