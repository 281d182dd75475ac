"""The table and the tutorial on small screens and bad networks."""

import pytest
from playwright.sync_api import expect

from doublesix_service.tutorial.lesson import lesson
from tests.rig.api import play_among
from tests.rig.factories import DealFactory
from tests.rig.waiting import until
from tests.tutorial.test_tutorial import follow, until_step

HANDS = ["6-1 6-2 5-4 5-0 4-4 3-3 0-0", "6-6 6-3 6-4 6-5 1-1 2-1 3-1"]
OUT_OF_SIGHT = """() => {
    const parts = document.querySelectorAll(".table :is(.plate, .felt, .hand button, .coach)");
    const isOut = (box) => box.bottom > innerHeight || box.right > innerWidth;
    return [...parts].filter((part) => isOut(part.getBoundingClientRect())).length;
}"""


def fits(visitor, size, name):
    visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
    visitor.looks_right(f"{name}-{size[1]}")
    assert visitor.page.evaluate("document.documentElement.scrollHeight") <= size[1], name
    assert visitor.page.evaluate(OUT_OF_SIGHT) == 0, name
    assert visitor.page.locator(".board").bounding_box()["height"] >= 130, name


def asked_to_play(visitor, api, **browser):
    """A visitor whose turn it is, the client in the other seat, and their table's id."""
    table_id, (me, other) = api.seated(deals=[DealFactory(hands=HANDS)], ruleset="block")
    ana = visitor("touch", **browser).be(me).open(f"play={table_id}")
    ana.excused += ["net::ERR_", "status of 500", "status of 409"]
    expect(ana.playable).to_have_count(2)
    return ana, me, other, table_id


def test_the_table_fits_a_phone_on_its_side(visitor, live_api):
    ana = visitor("touch", language="es-MX")
    table_id, players = live_api.seated(4, ruleset="partner_block", turn_seconds=600)
    play_among(players, table_id, until=lambda view: view["turn"]["number"] > 9)
    me = players[players[0].view(table_id)["turn"]["seat"]]
    ana.be(me).open(f"play={table_id}").sees("Te toca")
    for size in ((740, 340), (360, 640), (1200, 760)):
        fits(ana, size, "table")


@pytest.mark.sweep
def test_the_longest_steps_of_the_tutorial_fit_small_phones(visitor, live_api):
    me = live_api.guest()
    tutorial = until_step(me, "choose_an_end")
    pupil = visitor("touch", language="es-MX").be(me).open(f"tutorial={tutorial['id']}")
    for key in ("choose_an_end", "the_key", "match_won"):
        while tutorial["key"] != key:
            tutorial = follow(me, tutorial)
        pupil.page.reload()
        pupil.sees(f"{tutorial['step']} de {len(lesson().steps)}")
        for size in ((390, 664), (375, 553), (740, 340)):
            fits(pupil, size, key)


def test_the_tutorial_resumes_and_a_double_tap_is_one_step(visitor, live_api):
    me = live_api.guest()
    tutorial = until_step(me, "round_won")
    pupil = visitor("touch").be(me)
    pupil.page.clock.install(time=0)
    pupil.open().press("Tutorial")
    assert pupil.place("tutorial") == tutorial["id"]
    box = pupil.button("Continue").bounding_box()
    pupil.page.clock.pause_at(3600)
    with pupil.page.expect_response("**/advance") as answer:
        pupil.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    answer.value.finished()
    pupil.page.clock.run_for(200)
    pupil.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    pupil.page.clock.resume()
    pupil.sees("That was a key")
    expect(pupil.button("Continue")).to_be_visible()
    assert me.get(f"/v1/tutorials/{tutorial['id']}").ok()["key"] == "the_key"


def test_a_move_that_was_not_sent_survives_a_reload(visitor, live_api):
    ana, me, _, table_id = asked_to_play(visitor, live_api)
    ana.page.route("**/moves", lambda route: route.abort())
    ana.play_a_tile()
    ana.sees("No connection")
    ana.page.goto("about:blank")
    ana.page.unroute("**/moves")
    assert me.view(table_id)["turn"]["number"] == 2
    ana.open(f"play={table_id}")
    ana.sees("You played 6-2 on the 6.")
    until(lambda: ana.kept("moves") == {})


@pytest.mark.sweep
def test_a_kept_move_whose_turn_has_passed_is_not_dropped_without_a_word(visitor, live_api):
    ana, me, _, table_id = asked_to_play(visitor, live_api)
    ana.page.route("**/moves", lambda route: route.abort())
    ana.play_a_tile()
    ana.page.goto("about:blank")
    ana.page.unroute("**/moves")
    me.move(table_id, 2, "6-1", "left").ok()
    ana.open(f"play={table_id}").glimpses("Your 6-2 came too late")


@pytest.mark.sweep
def test_the_table_words_a_late_move_for_a_player_and_outlasts_faults(visitor, live_api):
    ana, me, other, table_id = asked_to_play(visitor, live_api, language="es-MX")
    on_its_way = []
    ana.page.route("**/moves", lambda route: on_its_way.append(route), times=1)
    ana.play_a_tile()
    until(lambda: ana.tiles() and on_its_way)
    me.move(table_id, 2, "6-1", "left").ok()
    expect(ana.page.locator(".laid")).to_have_count(2)
    on_its_way[0].continue_()
    ana.glimpses("Tu 6-2 llegó tarde: ese turno ya se había jugado.")
    ana.looks_right("late")

    ana.page.clock.install()
    ana.page.route("**/stream*", lambda route: route.fulfill(status=500))
    with ana.page.expect_response(lambda answer: answer.status == 500):
        ana.page.evaluate("dispatchEvent(new Event('online'))")
    other.move(table_id, 3, "6-3", "right").ok()
    until(lambda: ana.page.clock.run_for(1000) or ana.page.locator(".laid").count() >= 3)


@pytest.mark.sweep
def test_a_tab_that_wakes_goes_straight_to_the_present(visitor, live_api):
    table_id, players = live_api.seated(ruleset="draw", options={"target": 500})
    ana = visitor("touch").be(players[0])
    dead = []
    ana.page.route("**/stream*", lambda route: dead.append(route), times=1)
    ana.open(f"play={table_id}")
    until(lambda: ana.tiles() and dead)
    play_among(players, table_id, until=lambda view: view["hand_number"] == 3)
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ana.dialog).to_contain_text("Hand 2 · ")
    ana.looks_right("hand-result")
    ana.press("Next hand")
    assert ana.tiles() == players[0].view(table_id)["you"]["tiles"]
