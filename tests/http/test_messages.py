"""Beside each sentence in an answer are the key and parameters that make it."""

import re

import pytest
from marshmallow import fields

from doublesix_api_spec.shapes import Shape
from doublesix_service.messages.catalogue import words
from doublesix_service.messages.storage import from_json
from tests.rig.api import play_among


def said(answer):
    return words(from_json(answer))


def test_a_problem_names_its_sentence(api):
    table_id, (ana, _) = api.seated()
    problem = ana.get(f"/v1/tables/{table_id}/hands/3").json
    assert problem["type"] == "urn:doublesix:problem:hand_not_ended"
    assert (problem["message_key"], problem["params"]) == (
        "hand_not_ended",
        {"hand": 3, "ended": 0},
    )
    assert said(problem) == problem["detail"]


@pytest.mark.parametrize(
    ("body", "field", "key"),
    [
        ({"ruleset": None}, "ruleset", "field_missing"),
        ({"ruleset": "chess"}, "ruleset", "must_be_one_of"),
        ({"ruleset": 7}, "ruleset", "must_be_text"),
        ({"colour": 1}, "colour", "field_unknown"),
        ({"seats": 2}, "seats", "must_be_list"),
        ({"seats": [None]}, "seats.0", "field_null"),
        ({"seats": [7]}, "seats.0", "must_be_object"),
        ({"deals": [7]}, "deals.0", "must_be_list"),
        ({"turn_seconds": "7"}, "turn_seconds", "must_be_whole_unquoted"),
        ({"turn_seconds": 0}, "turn_seconds", "must_be_between"),
    ],
)
def test_each_fault_in_a_field_has_a_key(api, body, field, key):
    problem = api.operator.post("/v1/tables", {"ruleset": "draw"} | body).json
    [fault] = problem["faults"][field]
    assert (fault["message_key"], [said(fault)]) == (key, problem["errors"][field])
    assert said(problem) == problem["detail"] == f"{field}: {said(fault)}"


def test_no_field_of_any_schema_keeps_marshmallows_english(api):
    def family(schema):
        return [schema, *(each for child in schema.__subclasses__() for each in family(child))]

    every = [field for schema in family(Shape) for field in schema().fields.values()]
    every += [field.inner for field in every if isinstance(field, fields.List)]
    assert len(every) > 300
    assert not [text for f in every for text in f.error_messages.values() if isinstance(text, str)]
    assert {type(check).__module__ for f in every for check in f.validators} == {
        "doublesix_api_spec.checks"
    }


def test_a_tutorial_step_and_its_hint_have_keys(api):
    pupil = api.guest()
    step = pupil.post("/v1/tutorials").ok(201)
    assert (step["title"], step["message_key"]) == ("Take your seat", "step_welcome")
    assert said(step) == step["text"]
    for number in range(1, 5):
        reply = pupil.post(f"/v1/tutorials/{step['id']}/advance", {"step": number})
    assert reply.json["params"] == {"tile": "6-2", "end": "left", "number": 6}
    assert reply.json["detail"] == "Not quite! This time, play your 6-2 on the 6."


def test_a_reports_parts_set_apart_every_seat_and_tile(api):
    table_id, players = api.seated(4, ruleset="partner_block", options={"target": 1})
    play_among(players, table_id)
    report = players[0].get(f"/v1/tables/{table_id}/hands/1").ok()
    sentences = [step["parts"] for step in report["steps"]] + report["lines"]
    joined = ["".join(part["text"] for part in parts) for parts in sentences]
    texts = [step["text"] for step in report["steps"]] + [report["explanation"]]
    assert " ".join(joined) == " ".join(texts)
    parts = [part for sentence in sentences for part in sentence]
    assert {"text": "Seats 0 and 2", "seats": [0, 2], "tile": None} in parts
    assert {"text": "6-6", "seats": None, "tile": "6-6"} in parts
    rest = [part["text"] for part in parts if not (part["seats"] or part["tile"])]
    assert not re.search(r"[Ss]eats? \d|\d-\d", "|".join(rest))
