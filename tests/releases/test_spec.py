"""Today's spec still has all that the first release's had."""

import json
from functools import cache, reduce
from operator import getitem

import pytest
import yaml

from tests.rig.contract import SPEC
from tests.rig.releases import first_source
from tests.rig.spec_changes import breaks

GONE = object()
MOVES, LOBBY = "paths /v1/tables/{table_id}/moves post", "paths /v1/tables get"
NEW_TABLE, VIEW, MOVE = (f"components schemas {name}" for name in ("NewTable", "View", "Move"))


@cache
def first_spec():
    return yaml.load((first_source() / "openapi.yaml").read_bytes(), yaml.CSafeLoader)


def breaks_of_changing(place, value):
    """In a few of the first spec's routes, which is quicker than in all."""
    routes = ("/v1/tables/{table_id}/moves", "/v1/tables", "/v1/career", "/v1/keys")
    before = first_spec() | {"paths": {path: first_spec()["paths"][path] for path in routes}}
    spec = json.loads(json.dumps(before))
    *path, last = (int(step) if len(step) == 1 else step for step in place.split())
    holder = reduce(getitem, path, spec)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value(holder[last]) if callable(value) else value
    return breaks(before, spec)


def test_todays_spec_breaks_no_program_that_was_written_against_the_first():
    assert breaks(first_spec(), SPEC) == []


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("paths /v1/career", GONE, "GET /v1/career is gone"),
        (f"{MOVES} operationId", "move", "has another operationId"),
        (f"{MOVES} responses 409 x-codes", ["stale_turn"], "lost the values ['match_over', "),
        (f"{MOVES} responses 429 headers", GONE, "429.Retry-After is gone"),
        ("paths /v1/keys get security", [{"bearer": []}], "needs other credentials"),
        (f"{LOBBY} parameters 1", GONE, "query:cursor is gone"),
        (f"{LOBBY} parameters 2 required", True, "query:status became required"),
        (f"{LOBBY} parameters 0 schema default", 20, "query:limit has another default"),
        (f"{NEW_TABLE} required", ["ruleset", "seats"], "seats became required"),
        (f"{NEW_TABLE} properties ruleset enum", ["draw"], "ruleset lost the values"),
        (f"{NEW_TABLE} properties turn_seconds minimum", 5, "has a tighter minimum"),
        (f"{NEW_TABLE} properties auto_start type", "boolean", "no longer takes ['null']"),
        (f"{MOVE} properties tile pattern", "^[1-6]-[0-6]$", "tile has a tighter pattern"),
        (f"{VIEW} required", ["id"], "View.winners is no longer required"),
        (f"{VIEW} properties scores items type", ["integer", "null"], "scores[] may now be"),
        ("components schemas Turn properties deadline", GONE, "items[].turn.deadline is gone"),
        ("components schemas TileDrawn properties seat", GONE, "TileDrawn.seat is gone"),
        ("components schemas Notice", GONE, "the schema Notice is gone"),
    ],
)
def test_a_break_is_noticed(place, value, complaint):
    assert complaint in "\n".join(breaks_of_changing(place, value))


def narrowed_on_type(event):
    cases = [{"allOf": [event, {"properties": {"type": {"const": k}}}]} for k in ("a", "b")]
    return {"oneOf": cases}


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (f"{VIEW} properties standings", {"type": "array"}),
        (f"{VIEW} properties status", lambda closed: {"anyOf": [closed, {"type": "string"}]}),
        (f"{NEW_TABLE} properties ruleset enum", lambda games: [*games, "all_threes"]),
        (f"{MOVE} properties tile pattern", "^[0-9]{1,2}-[0-9]{1,2}$"),
        ("components schemas Event", narrowed_on_type),
    ],
)
def test_growth_and_another_way_to_say_the_same_are_no_break(place, value):
    assert breaks_of_changing(place, value) == []
