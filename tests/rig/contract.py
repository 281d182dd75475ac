"""Holds an answer to openapi.yaml: a listed status and code, and exactly the listed fields."""

import re
from functools import cache
from pathlib import Path

import yaml
from jsonschema_rs import Draft202012Validator

ROOT = Path(__file__).parents[2]
SPEC = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
OPERATIONS = [
    (method.upper(), path, operation)
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
    if method != "parameters"
]
ON_ANY_PATH = {"not_found", "method_not_allowed", "malformed_request"}
ROUTES = [
    (re.compile(re.sub(r"{\w+}", "[^/]+", template)), SPEC["paths"][template])
    for template in sorted(SPEC["paths"], key=lambda template: template.count("{"))
]


def _closed(node):
    """The schemas with references filled in, and no room for unlisted fields or values."""
    if isinstance(node, list):
        return [_closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _closed(_named(node))
    if "oneOf" in node:
        return _by_type([_merged(_named(case)) for case in node["oneOf"]])
    closed = {key: _closed(value) for key, value in node.items() if key != "examples"}
    if known := closed.get("x-extensible-enum"):
        closed["enum"] = [*known, None]
    return closed | ({"additionalProperties": False} if closed.get("properties") else {})


def _named(reference):
    return SPEC["components"]["schemas"][reference["$ref"].rpartition("/")[2]]


def _merged(case):
    shared, own = _named(case["allOf"][0]), case["allOf"][1]
    properties = shared["properties"] | own["properties"]
    return own | {"properties": properties, "required": shared["required"] + own["required"]}


def _by_type(cases):
    """The known cases of an event, chosen by `type` so that a failure names the wrong field."""
    known = {kind: case for case in cases if (kind := case["properties"]["type"].get("const"))}
    return {
        "properties": {"type": {"enum": list(known)}},
        "allOf": [
            {"if": {"properties": {"type": {"const": kind}}}, "then": _closed(case)}
            for kind, case in known.items()
        ],
    }


@cache
def _validator(reference):
    return Draft202012Validator(_closed({"$ref": reference}))


def in_full(answer):
    shared = answer.get("$ref", "").rpartition("/")[2]
    return SPEC["components"]["responses"].get(shared, answer)


def operation_for(method, path):
    path = path.partition("?")[0]
    for pattern, operations in ROUTES:
        if pattern.fullmatch(path):
            return operations.get(method.lower())
    return None


def check(method, path, reply):
    assert reply.status != 500, reply.body
    if reply.status >= 400:
        assert reply.headers["Content-Type"] == "application/problem+json"
        _validator("Problem").validate(reply.json)
        assert reply.json["status"] == reply.status
        assert (
            ("errors" in reply.json)
            == ("faults" in reply.json)
            == (reply.code == "invalid_request")
        )
    operation = operation_for(method, path)
    if operation is None or (reply.status >= 400 and reply.code in ON_ANY_PATH):
        return
    documented = in_full(operation["responses"][str(reply.status)])
    if reply.status >= 400:
        assert reply.code in documented["x-codes"]
    elif "application/json" in documented.get("content", {}):
        _validator(documented["content"]["application/json"]["schema"]["$ref"]).validate(reply.json)


def check_schema(name, value):
    _validator(name).validate(value)
