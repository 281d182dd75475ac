"""Friends, partners, modes, boards and emotes."""

import json

import pytest
from playwright.sync_api import expect

from tests.rig.api import matched_and_played
from tests.rig.waiting import until


def test_a_link_makes_friends_who_invite_each_other_and_pass_emotes(visitor, live_api):
    ana = visitor().be(live_api.guest(name="Ana")).open("friends")
    link = ana.page.get_by_label("Link for a friend").input_value()
    bo = visitor("touch", web=1, language="es-DO").open(link.partition("#")[2])
    bo.page.get_by_label("Tu nombre").fill("<b>Bo</b>")
    bo.looks_right("friend-link")
    bo.press("Enviar solicitud")
    bo.sees("Solicitud enviada")
    ana.sees("<b>Bo</b> wants to be friends.")
    ana.press("Accept")
    bo.sees("En línea")
    bo.page.get_by_label("Juego").select_option("dominican")
    bo.looks_right("friends")

    bo.open().sees("Juega dominó")
    bo.looks_right("home")
    ana.press("Invite")
    bo.use(bo.page.get_by_text("Te invitan"))
    bo.press("Sentarme")
    ana.press("Say")
    ana.press("Good luck!")
    bo.glimpses("Ana ¡Suerte!")
    bo.looks_right("emote")
    bo.press("Decir")
    bo.use(bo.page.get_by_label("Ocultar lo que dicen los demás"))
    bo.looks_right("emotes")
    bo.press("Cerrar")
    ana.press("Say")
    ana.press("Wow!")
    ana.glimpses("Ana Wow!")
    bo.press("Decir")
    bo.press("¡Uy!")
    bo.glimpses("¡Uy!")
    assert not bo.glimpsed("¡Vaya!")


@pytest.mark.sweep
def test_partners_queue_together_and_hear_when_one_stops(visitor, live_api):
    one, other = live_api.guest(name="Ana"), live_api.guest(name="Bo")
    one.befriend(other)
    ana, bo = visitor().be(one).open("friends"), visitor("touch").be(other).open()
    for each in (ana, bo):
        each.wants_bots_after(0)
    ana.page.get_by_label("Game").select_option("venezuelan")
    ana.press("Queue as partners")
    ana.sees("Waiting for your partner to accept.")
    bo.sees("Ana wants you as their partner")
    bo.press("No, thanks")
    ana.sees("Your partner declined")
    ana.press("Search again")
    bo.press("Accept")
    seats = one.view(ana.place("play"))["seats"]
    assert bo.place("play") == ana.place("play")
    assert [seat["seat"] for seat in seats if seat["player_id"]] in ([0, 2], [1, 3])


@pytest.mark.sweep
def test_a_rival_becomes_a_friend_and_shares_a_modes_board(visitor, live_api):
    rules = {"title": "Long draw", "ruleset": "draw", "options": {"target": 1000}}
    live_api.operator.put("/v1/modes/long", rules).ok()
    me, rival = live_api.guest(name="Ana"), live_api.guest(name="Bo")
    table_id, _ = matched_and_played([me, rival], "draw", mode="long")
    me.act(table_id, "leave").ok()
    ana = visitor("touch").be(me).open(f"play={table_id}")
    ana.press("Add Bo as a friend")
    ana.sees("You have asked Bo.")
    rival.put(f"/v1/me/friends/{me.id}").ok(204)

    ana.open("leaderboard=draw&period=week&among=friends")
    ana.page.get_by_label("Rules").select_option("Long draw")
    expect(ana.page.locator("tbody th")).to_have_text(["Bo", "Ana"])
    ana.looks_right("board")
    ana.open().wants_bots_after(None).press("Long draw")
    assert me.get(f"/v1/matchmaking/{ana.place('ticket')}").ok()["mode"] == "long"

    ana.open("profile").page.get_by_label("Country").select_option("Dominican Republic")
    until(lambda: me.get("/v1/me").ok()["country"])
    with ana.page.expect_download() as saved:
        ana.press("Download my data")
    assert json.loads(saved.value.path().read_text())["player"]["country"] == "DO"
    live_api.operator.delete("/v1/modes/long").ok(204)
