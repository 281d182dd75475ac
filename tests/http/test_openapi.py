import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from doublesix_api_spec.problems import PROBLEMS
from doublesix_service.http.openapi import as_yaml
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code
from tests.rig import contract
from tests.rig.contract import ON_ANY_PATH, ROOT, SPEC, check_schema, in_full

OPERATIONS = [operation for *_, operation in contract.OPERATIONS]
SCHEMAS = SPEC["components"]["schemas"]


# The rules' own words for `rate_limited` and `unavailable`.
RENAMED = {Code.PAST_LIMIT, Code.UNREADABLE_LOG}


def test_openapi_yaml_is_current():
    assert (ROOT / "openapi.yaml").read_text() == as_yaml(), "run `make openapi`"


def test_it_is_valid_openapi_and_is_what_the_service_serves(api):
    validate(SPEC)
    assert api.get("/openapi.json").ok() == SPEC


def test_every_operation_is_described_and_says_who_may_call_it():
    assert len({operation["operationId"] for operation in OPERATIONS}) == len(OPERATIONS)
    for operation in OPERATIONS:
        assert operation["summary"]
        assert bool(operation["security"]) == ("401" in operation["responses"])


def test_every_error_code_is_documented_on_a_route():
    answers = [answer for operation in OPERATIONS for answer in operation["responses"].values()]
    listed = {code for answer in answers for code in in_full(answer).get("x-codes", ())}
    assert (
        listed | ON_ANY_PATH | {"internal_error"}
        == PROBLEMS.keys()
        >= {*Code, *ServiceCode} - RENAMED
    )


def test_every_field_is_described_and_its_examples_fit():
    spec = Draft202012Validator({"components": SPEC["components"]})
    for name, schema in SCHEMAS.items():
        for field_name, field in schema.get("properties", {}).items():
            assert field["description"], (name, field_name)
            for example in field.get("examples", ()):
                assert spec.evolve(schema=field).is_valid(example), (name, field_name, example)


@pytest.mark.parametrize("path", ["/v1/players", "/v1/tables"])
def test_the_first_requests_that_the_docs_page_offers_work_as_they_are(api, path):
    example = SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["example"]
    assert api.guest().post(path, example).status == 201


def fits(name, value):
    schema = {"$ref": f"#/components/schemas/{name}", "components": SPEC["components"]}
    return Draft202012Validator(schema).is_valid(value)


def test_a_new_value_fits_the_specs_answers_but_fails_the_tests_own_check(api):
    table_id, (ana, _) = api.seated()
    view, event = ana.view(table_id), ana.events(table_id)[1]
    for name, answer, change in [
        ("View", view, {"status": "paused"}),
        ("View", view, {"options": {"blocked_score": "half"}}),
        ("View", view, {"options": {"new_option": 1}}),
        ("Problem", api.get("/nowhere").json, {"code": "too_early"}),
        ("FeedEvent", event, {"type": "train_marked", "data": {"train": 1}}),
        ("FeedEvent", event, {"data": event["data"] | {"kind": "ghost"}}),
    ]:
        assert fits(name, answer) and fits(name, answer | change)
        with pytest.raises(ValueError):
            check_schema(name, answer | change)
    assert not fits("FeedEvent", event | {"type": "tile_played"})


def test_a_new_value_does_not_fit_a_request():
    assert fits("NewTable", {"ruleset": "draw"})
    assert not fits("NewTable", {"ruleset": "chess"})
    assert not fits("NewTable", {"ruleset": "draw", "options": {"blocked_score": "half"}})
    assert not fits("BotAnswer", {"tile": "6-6", "end": "up"})


def test_a_problem_lists_its_codes():
    assert SCHEMAS["Problem"]["properties"]["code"]["x-extensible-enum"] == list(PROBLEMS)


def test_no_set_is_a_union_of_an_enum_and_a_string():
    for name, schema in SCHEMAS.items():
        for field_name, field in schema.get("properties", {}).items():
            cases = field.get("anyOf", ())
            assert not any("enum" in case for case in cases), (name, field_name)
