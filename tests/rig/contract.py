"""Holds an answer to openapi.yaml: a listed status and code, and exactly the listed fields."""

import re
from functools import cache
from pathlib import Path

import yaml
from jsonschema_rs import Draft202012Validator

from api_spec.events import DATA_SCHEMAS

ROOT = Path(__file__).parents[2]
SPEC = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
ON_ANY_PATH = {"not_found", "method_not_allowed", "malformed_request"}
ROUTES = [
    (re.compile(re.sub(r"{\w+}", "[^/]+", template)), SPEC["paths"][template])
    for template in sorted(SPEC["paths"], key=lambda template: template.count("{"))
]


def _closed(node):
    """The schemas with references filled in and no room for unlisted fields."""
    if isinstance(node, list):
        return [_closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _closed(SPEC["components"]["schemas"][node["$ref"].rpartition("/")[2]])
    closed = {key: _closed(value) for key, value in node.items() if key != "examples"}
    properties = closed.get("properties", {})
    if {"type", "at", "data"} <= properties.keys():
        properties["data"] = {}
        closed["allOf"] = [
            {
                "if": {"properties": {"type": {"const": kind}}},
                "then": {"properties": {"data": _named(schema.__name__.removesuffix("Schema"))}},
            }
            for kind, schema in DATA_SCHEMAS.items()
        ]
    return closed | ({"additionalProperties": False} if properties else {})


def _named(name):
    return _closed(SPEC["components"]["schemas"][name])


@cache
def _validator(reference):
    return Draft202012Validator(_closed({"$ref": reference}))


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
    documented = operation["responses"][str(reply.status)]
    if reply.status >= 400:
        assert reply.code in documented["x-codes"]
    elif "application/json" in documented.get("content", {}):
        _validator(documented["content"]["application/json"]["schema"]["$ref"]).validate(reply.json)


def check_schema(name, value):
    _validator(name).validate(value)
