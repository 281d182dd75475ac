"""Reshapes the spec's schemas so that a generated client is well typed and outlives new values.

marshmallow cannot say either thing: that an event's `type` decides its `data`, or that a list of
values is closed in a request and open in an answer.
"""

from collections.abc import Iterable, Iterator
from typing import Any

Schema = dict[str, Any]
Schemas = dict[str, Schema]

# On an event's `data`: the name of its schema for each `type`.
BY_TYPE = "x-by-type"
# On a string in an answer: the values that it has today.
KNOWN = "x-extensible-enum"

_PREFIX = "#/components/schemas/"
# Before the name of a request's schema, for the open copy of it that answers use.
_CHOSEN = "Chosen"


def for_typed_clients(spec: dict[str, Any], also_read: Iterable[str]) -> dict[str, Any]:
    """`also_read` names the schemas that the service reads, but not in any route's body."""
    schemas: Schemas = spec["components"]["schemas"]
    bodies = list(_values_of("requestBody", spec["paths"]))
    read = _reached(schemas, [*bodies, *map(_reference, also_read)])
    written = {name: schema for name, schema in schemas.items() if name not in read}
    for name in sorted(read & _reached(schemas, list(written.values()))):
        written[_CHOSEN + name] = schemas[name] | {"additionalProperties": True}
    reshaped = dict(schemas)
    for name, schema in written.items():
        reshaped |= _as_union(name, _opened(schema, read))
    return spec | {"components": spec["components"] | {"schemas": reshaped}}


def _opened(node: Any, read: set[str]) -> Any:
    if isinstance(node, list):
        return [_opened(each, read) for each in node]
    if not isinstance(node, dict):
        return node
    if (target := node.get("$ref", "").removeprefix(_PREFIX)) in read:
        return node | _reference(_CHOSEN + target)
    if isinstance(node.get("enum"), list):
        return _open_enum(node)
    return {key: _opened(inner, read) for key, inner in node.items()}


def _open_enum(closed: Schema) -> Schema:
    """A plain string. Most generators make a union of an enum and a string into broken code."""
    opened = {key: value for key, value in closed.items() if key != "enum"}
    return opened | {KNOWN: [value for value in closed["enum"] if value is not None]}


def _as_union(name: str, schema: Schema) -> Schemas:
    """An event's schema as one case for each type, and one for the types of later releases.

    There is no `discriminator`, since it cannot name a case for an unknown value.
    """
    shared = dict(schema["properties"])
    if BY_TYPE not in shared.get("data", {}):
        return {name: schema}
    by_type, _ = shared.pop("data")[BY_TYPE], shared.pop("type")
    required = [field for field in schema["required"] if field in shared]

    def case(kind: Schema, data: Schema) -> Schema:
        own = {
            "type": {"type": "string", **kind, "description": "What happened."},
            "data": {**data, "description": "What everyone at the table may know of it."},
        }
        members = {"type": "object", "properties": own, "required": list(own)}
        return {"allOf": [_reference(f"{name}Fields"), members]}

    cases = {data + name: case({"const": kind}, _reference(data)) for kind, data in by_type.items()}
    cases[f"Unknown{name}"] = case({"not": {"enum": list(by_type)}}, {"type": "object"})
    return {
        name: {"oneOf": list(map(_reference, cases))},
        f"{name}Fields": schema | {"properties": shared, "required": required},
        **cases,
    }


def _reference(name: str) -> Schema:
    return {"$ref": _PREFIX + name}


def _reached(schemas: Schemas, start: object) -> set[str]:
    names = {reference.removeprefix(_PREFIX) for reference in _values_of("$ref", start)}
    return names.union(*(_reached(schemas, schemas[name]) for name in names))


def _values_of(key: str, node: object) -> Iterator[Any]:
    if isinstance(node, dict):
        if key in node:
            yield node[key]
        node = list(node.values())
    if isinstance(node, list):
        for inner in node:
            yield from _values_of(key, inner)
