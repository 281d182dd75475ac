import pytest

LIKE_STAFF = [
    *("Official Support", "Adm1n", "ADMIN", "admin123", "xX_Admin_Xx", "A d m i n", "Àdmïn"),
    *("officialsupport", "SupportTeam", "supportteam", "$upp0rt", "Soporte técnico", "M0D3RAT0R"),
    *("\u0410dmin", "\u0405u\u0440\u0440\u043ert", "\uff21dmin", "\u1d00\u1d05\u1d0d\u026a\u0274"),
    *("Ad\u200bmin", "\u13aadmin", "\U0001d400dmin", "OfficiaI", "Ana (staff)", "Adm!n"),
]
HARMLESS = ["Badminton", "Supporter", "Stafford", "Team Ana", "DoubleSix", "Ada Mina", "Дима", "🎲"]


@pytest.mark.parametrize("name", LIKE_STAFF)
def test_a_name_that_passes_for_staff_is_refused(api, name):
    assert api.post("/v1/players", {"name": name}).refusal == (422, "name_not_allowed")


def test_a_name_that_only_has_such_letters_is_taken(api):
    for name in HARMLESS:
        assert api.post("/v1/players", {"name": name}).ok(201)["name"] == name


def test_every_way_to_a_name_is_checked_but_the_operators_own(api):
    player, body = api.guest(), {"name": "Admin"}
    for reply in (
        player.patch("/v1/me", body),
        player.post("/v1/bots", body),
        player.patch(f"/v1/bots/{player.bot().id}", body),
        api.staff(role="login").post("/v1/players", body | {"external_id": player.id}),
    ):
        assert reply.refusal == (422, "name_not_allowed")
    assert api.operator.patch(f"/v1/players/{player.id}", body).ok()["name"] == "Admin"


def test_the_operators_words_are_found_whole_in_any_script(alone):
    _, api, _ = alone()
    words = {"words": ["Casino", "free chips", "дурак", "赌场"]}
    assert api.operator.put("/v1/banned-words", words).ok() == words
    assert api.operator.get("/v1/banned-words").ok() == words
    for name in ("C4SINO king", "FreeChips", "Ты ДУРАК", "大赌场王", "Admin"):
        assert api.post("/v1/players", {"name": name}).code == "name_not_allowed", name
    api.guest(name="Casinova")
    assert "words.1" in api.operator.put("/v1/banned-words", {"words": ["a", "-"]}).json["errors"]
    api.operator.delete("/v1/banned-words").ok(204)
    api.guest(name="Casino")


def test_a_name_that_staff_changed_is_locked_until_they_unlock_it(api):
    player = api.guest()
    path, bot = f"/v1/players/{player.id}", player.bot()
    api.operator.patch(path, {"name": "Ana", "external_id": player.id}).ok()
    api.operator.patch(f"/v1/players/{bot.id}", {"name": "Tidy"}).ok()
    for own in ("/v1/me", f"/v1/bots/{bot.id}"):
        assert player.patch(own, {"name": "Rude"}).refusal == (403, "name_locked")
    assert player.patch("/v1/me", {"name": "Ana", "country": "DO"}).ok()["name_locked"]
    login = {"external_id": player.id, "name": "Rude"}
    assert api.staff(role="login").post("/v1/players", login).ok(201)["name"] == "Ana"
    assert not api.staff().patch(path, {"name_locked": False}).ok()["name_locked"]
    assert player.patch("/v1/me", {"name": "Bo"}).ok()["name"] == "Bo"


def test_support_finds_a_name_in_any_case_in_any_script(alone):
    _, api, _ = alone()
    for name, typed in (("Дмитрий Орлов", "ДМИТ"), ("ΟΔΥΣΣΕΥΣ", "οδυσσεύς"), ("Łukasz Żak", "zak")):
        player = api.guest(name=name)
        assert [each["id"] for each in api.support.items(f"/v1/players?name={typed}")] == [
            player.id
        ]


def test_a_second_report_adds_to_the_first(api):
    reporter, other = api.guest(), api.guest(name="Rude")
    for text in ("He stalled.", "Again!", "He stalled.", None):
        report = reporter.post(f"/v1/players/{other.id}/reports", {"kind": "abuse", "text": text})
    assert report.ok(201)["text"] == "He stalled.\n\nAgain!"
    for name in ("Rude", "Nice", "Nice"):
        other.patch("/v1/me", {"name": name}).ok()
        reporter.post(f"/v1/players/{other.id}/name-reports").ok(204)
    kept = reporter.get("/v1/me/export").ok()["records"]
    assert [each["name"] for each in kept["name_reports_made"]] == ["Nice", "Rude"]
