"""The first screen, a player's record, and the search for an opponent."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.api import matched_and_played
from tests.rig.waiting import until


@pytest.mark.sweep
def test_choices_are_remembered_and_a_wrong_option_is_named_in_words(visitor, live_api):
    ana = visitor("touch").open()
    ana.choose_game("Cut-throat", target=51)
    ana.page.get_by_label("Computer").select_option("Level 1")
    ana.page.get_by_label("Time for a turn").select_option("1 day")
    ana.page.get_by_label("Bonus for a key").fill("9")
    ana.press("Invite a friend")
    ana.sees("Score to win: use a whole number from 1 to 50.")
    ana.page.get_by_label("Score to win").fill("3")
    ana.looks_right("house-rules")

    ana.page.reload()
    ana.sees("House rules")
    ana.press("Invite a friend")
    ana.press("Fill with bots and start")
    until(ana.tiles)
    view = ana.as_client(live_api).view(ana.place("play"))
    assert [seat["level"] for seat in view["seats"]] == [None, 1, 1, 1]
    assert (view["options"]["target"], view["options"]["bonus"]["key"]) == (3, 9)
    assert view["turn_seconds"] == 86400


@pytest.mark.sweep
def test_the_career_and_the_tutorial_resume(visitor, live_api):
    me = live_api.guest()
    match, lesson = (
        me.post(path).ok(201) for path in ("/v1/career/all_fives/tables", "/v1/tutorials")
    )
    ana = visitor().be(me).open()
    ana.sees("Your match is waiting for you")
    ana.press("Career")
    assert ana.place("play") == match["id"]
    ana.open().press("Tutorial")
    assert ana.place("tutorial") == lesson["id"]


def test_a_player_pages_through_their_matches_and_finds_their_rating(visitor, live_api):
    me, other = live_api.guest(name="Ana"), live_api.guest(name="Bo")
    table_id, _ = matched_and_played([me, other], "draw")
    view = other.act(table_id, "leave").ok()
    [own] = [each for each in view["standings"] if each["player_id"] == me.id]
    left = []
    for _ in range(8):
        table = me.create()
        other.join(table["code"]).ok()
        left.insert(0, me.act(table["id"], "leave").ok()["scores"])
    me.act(me.post("/v1/tutorials").ok(201)["id"], "leave").ok()

    ana = visitor().be(me).open()
    rows = ana.page.locator(".tables li")
    expect(rows).to_have_text(
        [re.compile(rf"^Block with Bo.*\d{{4}}.*Left{a}.{b}$") for a, b in left]
    )
    ana.press("Show more")
    expect(rows).to_have_count(9)
    expect(ana.button("Show more")).to_be_hidden()
    change, scores = own["rating_after"] - own["rating_before"], view["scores"]
    score = f"{scores[own['seat']]}\N{EN DASH}{scores[1 - own['seat']]}"
    expect(rows.last).to_contain_text(f"Rating {change:+}Won{score}")
    ana.looks_right("history")

    ana.press("Profile")
    record = ana.page.get_by_role("region", name="Draw")
    expect(record.locator("dd")).to_have_text([str(own["rating_after"]), "1", "1", "100%"])
    ana.looks_right("profile")
    ana.use(record.get_by_role("link"))
    expect(ana.page.locator("tr[aria-current]")).to_contain_text(f"Ana1{own['rating_after']}")
    ana.looks_right("leaderboard")


@pytest.mark.sweep
def test_a_search_goes_on_through_a_reload_and_ends_with_its_tab(visitor, live_api):
    me = live_api.guest()
    first = me.post("/v1/matchmaking", {"ruleset": "partner_block"}).ok(201)["id"]
    ana = visitor().be(me).wants_bots_after(None).open(f"ticket={first}")
    ana.sees("Looking for an opponent")
    ana.page.reload()
    ana.page.wait_for_url(lambda url: first not in url)
    second = ana.place("ticket")
    assert me.post("/v1/matchmaking", {"ruleset": "partner_block"}).ok(201)["id"] == second
    ana.sees("Looking for an opponent")
    ana.page.close()
    assert me.get(f"/v1/matchmaking/{second}?wait=30").ok()["status"] == "cancelled"


@pytest.mark.sweep
def test_the_screens_around_a_match_fit_a_phone_in_spanish(visitor, live_api):
    me = live_api.guest(name="Ana")
    table = me.create(ruleset="cutthroat")
    ana = visitor("touch", language="es-MX").be(me)
    for name, place, words in [
        ("home", "", "Tus mesas"),
        ("profile", "profile", "0 partidas jugadas"),
        ("leaderboard", "leaderboard=draw", "Aún no tienes puntaje"),
        ("waiting", f"play={table['id']}", "Llenar con bots y empezar"),
    ]:
        ana.open(place).sees(words)
        ana.looks_right(name)
    assert "_" not in ana.page.locator(".rules").inner_text()
