import re

import pytest

from doublesix_service.http.app import create_app
from doublesix_service.tutorial.lesson import lesson
from tests.rig.api import in_process


def follow(pupil, tutorial):
    """Do what the step expects, and give the next."""
    path, expects = f"/v1/tutorials/{tutorial['id']}", tutorial["expects"]
    if expects["action"] == "advance":
        return pupil.post(f"{path}/advance", {"step": tutorial["step"]}).ok()
    table = tutorial["table"]
    pupil.move(table["id"], table["turn"]["number"], expects["tile"], expects["end"]).ok()
    return pupil.get(path).ok()


def until_step(pupil, key):
    tutorial = pupil.post("/v1/tutorials").ok(201)
    while tutorial["key"] != key:
        tutorial = follow(pupil, tutorial)
    return tutorial


@pytest.fixture(scope="module")
def whole(api):
    """A pupil who has finished, each step as it was shown, and the answer after the last."""
    pupil, steps = api.guest(), {}
    tutorial = pupil.post("/v1/tutorials").ok(201)
    while not tutorial["done"]:
        steps[tutorial["key"]], tutorial = tutorial, follow(pupil, tutorial)
    return pupil, steps, tutorial


def test_it_has_18_steps_that_the_pupil_wins_and_it_counts_for_nothing(whole, services):
    pupil, steps, end = whole
    assert [(step["step"], step["steps"]) for step in steps.values()] == [
        (n, 18) for n in range(1, 19)
    ]
    assert len({step["title"] for step in steps.values()}) == 18
    seqs = [step["table"]["seq"] for step in steps.values()]
    assert seqs == sorted(seqs)
    assert (end["step"], end["expects"], end["table"]["winners"]) == (18, None, [0])
    assert (end["table"]["origin"], end["table"]["practice"]) == ("tutorial", True)
    verification = services.evidence.examine(end["id"])[1]
    assert (verification.failure, verification.complete) == (None, True)
    assert {item["matches"] for item in pupil.items("/v1/me/stats")} == {0}


def test_a_steps_text_names_the_ends_and_the_move_that_are_there(whole):
    for step in whole[1].values():
        text, table = step["text"], step["table"]
        if ends := re.search(r"ends show (\d) and (\d)", text):
            assert list(map(int, ends.groups())) == list(table["ends"].values()), text
        if (expects := step["expects"])["action"] == "move":
            move = {"tile": expects["tile"], "end": expects["end"], "points": 0}
            assert move in table["you"]["legal_moves"]
            assert expects["tile"] in text
            assert expects["end"] is None or f"on the {table['ends'][expects['end']]}" in text
            assert len(set(table["ends"].values())) == len(table["ends"])


def test_each_step_shows_what_it_teaches(whole):
    tables = {key: step["table"] for key, step in whole[1].items()}

    def latest(key):
        action = tables[key]["actions"][-1]
        return action["seat"], action["kind"], action["tile"]

    def choices(key):
        return [(move["tile"], move["end"]) for move in tables[key]["you"]["legal_moves"]]

    assert (tables["welcome"]["status"], len(tables["the_deal"]["you"]["tiles"])) == ("waiting", 7)
    assert latest("double_six_opens") == (0, "play", "6-6")
    assert choices("match_an_end") == [("6-2", "left")]
    assert {("3-1", "left"), ("3-1", "right")} <= set(choices("choose_an_end"))
    assert (latest("a_bot_passes"), tables["a_bot_passes"]["ends"]) == (
        (3, "pass", None),
        {"left": 4, "right": 2},
    )
    assert tables["plan_ahead"]["you"]["tiles"] == ["5-2", "4-2"]
    assert tables["round_won"]["last_hand"]["reason"] == "domino"
    assert tables["the_key"]["last_hand"]["awards"] == [{"seat": 0, "kind": "key"}]
    assert len(choices("winner_leads")) == 7
    assert latest("you_pass") == (0, "pass", None)
    assert [action["kind"] for action in tables["blocked"]["actions"][-4:]] == ["pass"] * 4
    assert tables["blocked"]["ends"] == {"left": 4, "right": 4}
    assert tables["the_count"]["last_hand"]["pips"] == [11, 29, 25, 37]
    assert tables["match_won"]["scores"] == [2, 0, 0, 0]


def test_the_keys_that_apps_translate_by_stay_as_they_are():
    assert " ".join(step.key for step in lesson().steps) == (
        "welcome the_deal double_six_opens match_an_end choose_an_end play_a_double a_bot_passes "
        "play_heavy_tiles plan_ahead go_out round_won the_key winner_leads you_pass keep_it_light "
        "blocked the_count match_won"
    )


def test_another_move_than_the_one_asked_for_gets_a_hint(api):
    pupil = api.guest()
    tutorial = until_step(pupil, "choose_an_end")
    path = f"/v1/tutorials/{tutorial['id']}"
    wrong = [("3-1", "left"), ("3-1", None), ("1-1", "left"), ("5-4", "left"), ("0-0", "top")]
    replies = [pupil.move(tutorial["id"], 9, *move) for move in wrong]
    for reply in [*replies, pupil.post(f"{path}/advance", {"step": 5})]:
        assert reply.refusal == (422, "not_the_lesson_move")
        assert "play your 3-1 on the 3" in reply.json["detail"]
    pupil.move(tutorial["id"], 5, "6-2").ok()
    assert pupil.post(f"{path}/advance", {"step": 3}).ok() == tutorial
    assert pupil.post(f"{path}/advance", {"step": 6}).refusal == (422, "invalid_request")


def test_it_pauses_at_a_step_and_resumes_anywhere(api, variables, wire, sql):
    pupil = api.guest()
    tutorial = until_step(pupil, "a_bot_passes")
    path = f"/v1/tutorials/{tutorial['id']}"
    assert pupil.move(tutorial["id"], 16, "5-4", "left").refusal == (422, "not_the_lesson_move")
    query = "SELECT due_at > now() + interval '29 days' FROM due WHERE table_id = %s"
    assert sql.execute(query, [tutorial["id"]]).fetchone() == (True,)
    assert pupil.through(in_process(create_app(wire(variables)))).get(path).ok() == tutorial
    assert api.guest().get(path).refusal == (404, "not_found")
    pupil.act(tutorial["id"], "leave").ok()
    assert pupil.get(path).ok()["done"]


def test_beginning_is_safe_to_send_twice(api):
    pupil, key = api.guest(), {"Idempotency-Key": "k"}
    assert pupil.post("/v1/tutorials", headers=key).ok(201) == pupil.post(
        "/v1/tutorials", {}, headers=key
    ).ok(201)
