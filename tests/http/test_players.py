from concurrent.futures import ThreadPoolExecutor

import pytest

from doublesix_service.auth.tokens import MAX_TOKENS
from doublesix_service.db.ids import new_id


def test_a_guest_needs_no_body(api):
    player = api.post("/v1/players").ok(201)
    assert player["name"].startswith("Guest ")
    assert api.using(player["token"]).create()["seats"][0]["player_id"] == player["id"]


@pytest.mark.parametrize("name", ["x", "🁫" * 40, "<b>'); DROP TABLE players; --", "%s {0} \\"])
def test_a_name_stays_text(api, name):
    assert api.guest(name=name).create()["seats"][0]["name"] == name


def test_the_spaces_that_a_keyboard_adds_are_dropped(api):
    assert api.post("/v1/players", {"name": " Ana \n"}).ok(201)["name"] == "Ana"


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\x00b", "a\ud800", 7, ["Ana"]])
def test_a_bad_name_is_refused(api, name):
    assert list(api.post("/v1/players", {"name": name}).json["errors"]) == ["name"]


def test_an_external_id_is_always_the_same_player_with_a_new_token(api):
    account = {"external_id": new_id()}
    first = api.operator.post("/v1/players", account | {"name": "Ana"}).ok(201)
    with ThreadPoolExecutor(4) as pool:
        later = list(
            pool.map(lambda _: api.operator.post("/v1/players", account).ok(201), range(4))
        )
    assert {(player["id"], player["name"]) for player in later} == {(first["id"], "Ana")}
    assert len({player["token"] for player in [first, *later]}) == 5
    assert api.using(first["token"]).create()["creator"] == first["id"]
    assert api.operator.post("/v1/players", account | {"name": "Bo"}).ok(201)["name"] == "Bo"


def test_only_the_newest_tokens_of_a_player_last(api):
    account = {"external_id": new_id()}
    tokens = [
        api.operator.post("/v1/players", account).json["token"] for _ in range(MAX_TOKENS + 1)
    ]
    statuses = [api.using(token).post("/v1/tables", {}).status for token in tokens[:2]]
    assert statuses == [401, 422]


def test_only_the_operator_may_give_an_external_id(api):
    account = {"external_id": "7"}
    assert api.post("/v1/players", account).refusal == (401, "unauthenticated")
    assert api.guest().post("/v1/players", account).refusal == (403, "forbidden")
    assert api.support.post("/v1/players", account).refusal == (403, "forbidden")


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer nonsense", "Basic YTpi", "Bearer é"])
def test_a_bad_token_is_refused_before_the_body_is_read(api, header):
    reply = api.post("/v1/tables", data="{", headers={"Authorization": header})
    assert reply.refusal == (401, "unauthenticated")
    assert reply.headers["WWW-Authenticate"] == "Bearer"


def test_the_scheme_may_be_in_any_case(api):
    headers = {"Authorization": f"bearer  {api.guest().token}"}
    assert api.post("/v1/tables", {"ruleset": "draw"}, headers=headers).status == 201
