from tests.rig.api import play_among

SPANISH = {"Accept-Language": "es-419, en;q=0.5"}


def test_a_problem_is_in_the_language_asked_for_and_keeps_its_keys(api):
    ana, body = api.guest(), {"ruleset": "draw", "turn_seconds": "7"}
    english, spanish = ana.post("/v1/tables", body), ana.post("/v1/tables", body, headers=SPANISH)
    assert [each.headers["Content-Language"] for each in (english, spanish)] == ["en", "es"]
    assert spanish.json["title"] == "Un campo está mal"
    assert spanish.json["errors"] == {"turn_seconds": ["Debe ser un número entero, sin comillas."]}
    for same in ("code", "message_key", "params", "faults"):
        assert spanish.json[same] == english.json[same]


def test_games_the_tutorial_and_a_hand_are_told_in_spanish(api):
    table_id, players = api.seated()
    play_among(players, table_id, lambda view: view["hand_number"] > 1)
    for reply, words in [
        (api.get("/v1/rulesets", headers=SPANISH), "Bonificación por capicúa"),
        (players[0].post("/v1/tutorials", {}, headers=SPANISH), "Toma asiento"),
        (players[0].get(f"/v1/tables/{table_id}/hands/1", headers=SPANISH), "Marcador: "),
    ]:
        assert words in reply.body.decode()
        assert b"Seat " not in reply.body


def test_a_cache_is_told_that_an_answer_varies_by_language_and_by_origin(alone):
    _, api, _ = alone(CORS_ORIGINS="https://app.example,https://other.example")
    table_id, (ana, _) = api.seated()
    sent = SPANISH | {"Origin": "https://app.example"}
    whole = ana.get(f"/v1/tables/{table_id}", headers=sent)
    same = ana.get(
        f"/v1/tables/{table_id}", headers=sent | {"If-None-Match": whole.headers["ETag"]}
    )
    assert (same.status, same.body) == (304, b"")
    for reply in (whole, same):
        assert reply.headers.getlist("Vary") == ["Accept-Language", "Origin"]


def test_the_spec_is_in_english_and_says_so(api):
    assert api.get("/openapi.json", headers=SPANISH).headers["Content-Language"] == "en"
