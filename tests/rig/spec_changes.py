"""What a later OpenAPI spec breaks for a program written against an earlier one.

Schemas are compared by the values that they allow, so a union, an open enum or a new field is no
break.
"""

import re
from math import inf

METHODS = ("get", "put", "post", "patch", "delete")
LOWER, UPPER = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")
# Patterns cannot be compared, so they are tried on these.
TEXTS = (*(f"{a}-{b}" for a in range(7) for b in range(7)), "0", "abc", "0123456789abcdef" * 4)


class Values:
    """What any one of some schemas allows, as a list of plain schemas with no unions in them."""

    def __init__(self, spec, *schemas):
        self.spec = spec
        self.cases = [case for schema in schemas for case in self._cases(schema)]

    def _cases(self, schema):
        own, parts = dict(schema), []
        if reference := own.pop("$ref", None):
            parts.append([self.spec["components"]["schemas"][reference.rpartition("/")[2]]])
        parts += [[part] for part in own.pop("allOf", [])]
        parts += [own.pop(union) for union in ("anyOf", "oneOf") if union in own]
        cases = [own]
        for choices in parts:
            cases = [_both(a, b) for a in cases for each in choices for b in self._cases(each)]
        return cases

    @property
    def types(self):
        return {kind for case in self.cases for kind in _types(case)}

    @property
    def _not_null(self):
        return [case for case in self.cases if _types(case) != ["null"]]

    @property
    def choices(self):
        """None if they are not limited to a list."""
        lists = [[c["const"]] if "const" in c else c.get("enum") for c in self._not_null]
        return None if None in lists else {value for each in lists for value in each} - {None}

    @property
    def fields(self):
        return {name for case in self.cases for name in case.get("properties", {})}

    @property
    def required(self):
        return set.intersection(*(set(case.get("required", [])) for case in self._not_null))

    def field(self, name):
        found = [case.get("properties", {}).get(name) for case in self.cases]
        return Values(self.spec, *(schema for schema in found if schema is not None))

    def inner(self, keyword):
        found = [case.get(keyword) for case in self.cases]
        return Values(self.spec, *(schema for schema in found if isinstance(schema, dict)))

    def room(self, bound):
        """Greater for a looser bound."""
        sign = -1 if bound in LOWER else 1
        return max(sign * case[bound] if bound in case else inf for case in self._not_null)

    def matches(self, text):
        return any(re.search(case.get("pattern", ""), text) for case in self._not_null)


def _types(case):
    kinds = case.get("type", "any")
    return [kinds] if isinstance(kinds, str) else kinds


def _both(a, b):
    fields = a.get("properties", {}), b.get("properties", {})
    shared = {name: {"allOf": [f[name] for f in fields]} for name in fields[0].keys() & fields[1]}
    required = [*a.get("required", []), *b.get("required", [])]
    return b | a | {"properties": fields[0] | fields[1] | shared, "required": required}


def _in_values(old, new, where, sent):
    """`sent` values go from the program to the service, and the others come back."""
    if not new.cases:
        yield f"{where} is gone"
        return
    if kinds := old.types - new.types if sent else new.types - old.types:
        yield f"{where} {'no longer takes' if sent else 'may now be'} {sorted(kinds)}"
    if old.choices and new.choices is not None and (gone := old.choices - new.choices):
        yield f"{where} lost the values {sorted(gone)}"
    for name in new.required - old.required if sent else old.required - new.required:
        yield f"{where}.{name} {'became' if sent else 'is no longer'} required"
    if sent:
        yield from _in_limits(old, new, where)
    for name in old.fields:
        yield from _in_values(old.field(name), new.field(name), f"{where}.{name}", sent)
    for keyword in ("items", "additionalProperties"):
        if old.inner(keyword).types - {"any"}:
            yield from _in_values(old.inner(keyword), new.inner(keyword), f"{where}[]", sent)


def _in_limits(old, new, where):
    for bound in (*LOWER, *UPPER):
        if new.room(bound) < old.room(bound):
            yield f"{where} has a tighter {bound}"
    if old.choices is None and new.choices is not None:
        yield f"{where} is now limited to a list"
    if any(old.matches(text) and not new.matches(text) for text in TEXTS):
        yield f"{where} has a tighter pattern"
    was, now = ({case.get("default") for case in values.cases} - {None} for values in (old, new))
    if was - now:
        yield f"{where} has another default"


def _operations(spec):
    return {
        f"{method.upper()} {path}": item[method]
        | {"parameters": item.get("parameters", []) + item[method].get("parameters", [])}
        for path, item in spec["paths"].items()
        for method in METHODS
        if method in item
    }


def _request(operation):
    """All that a request can hold, as one object's schema."""
    parts = {f"{p['in']}:{p['name']}": p for p in operation["parameters"]}
    body = operation.get("requestBody", {})
    for media_type, content in body.get("content", {}).items():
        parts[media_type] = content | {"required": body.get("required")}
    return {
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


def _answers(operation):
    def answer(response):
        parts = response.get("content", {}) | response.get("headers", {})
        schemas = {name: part.get("schema", {}) for name, part in parts.items()}
        return {"properties": schemas | {"codes": {"enum": response.get("x-codes", [])}}}

    return {"properties": {code: answer(each) for code, each in operation["responses"].items()}}


def breaks(old_spec, new_spec):
    """Sentences, sorted."""

    def between(old, new, where, sent):
        return _in_values(Values(old_spec, old), Values(new_spec, new), where, sent)

    found, operations = [], _operations(new_spec)
    for route, old in _operations(old_spec).items():
        if not (new := operations.get(route)):
            found.append(f"{route} is gone")
            continue
        # A generated client names its functions and modules after the first two.
        found += [f"{route} has another {k}" for k in ("operationId", "tags") if old[k] != new[k]]
        was, now = (operation.get("security") or [{}] for operation in (old, new))
        found += [f"{route} needs other credentials" for way in was if way not in now]
        found += between(_request(old), _request(new), f"{route} request", sent=True)
        found += between(_answers(old), _answers(new), f"{route} answer", sent=False)
    schemas = new_spec["components"]["schemas"]
    for name, old in old_spec["components"]["schemas"].items():
        if name in schemas:
            # Webhooks and calls to bots have schemas that no route refers to.
            sent = old.get("additionalProperties") is False
            found += between(old, schemas[name], name, sent)
        else:
            found.append(f"the schema {name} is gone")
    return sorted(found)
