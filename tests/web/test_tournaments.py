"""Tournaments, and other people's bots."""

import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
import zxingcpp
from openpyxl import load_workbook
from PIL import Image
from playwright.sync_api import expect

from tests.rig.api import play_among
from tests.rig.services import served
from tests.rig.tournaments import Event
from tests.rig.waiting import until


def organised(olga, entrants, **wish):
    usual = {"name": "Club night", "ruleset": "block", "format": "swiss", "options": {"target": 10}}
    made = olga.post("/v1/tournaments", usual | wish).ok(201)
    path = f"/v1/tournaments/{made['id']}"
    for player in entrants:
        player.post(f"{path}/entries", {"code": made["code"]}).ok()
    return path, made["code"]


@pytest.mark.sweep
def test_an_organisers_link_takes_two_who_enter_as_partners_to_their_table(visitor, live_api):
    olga = visitor().be(live_api.guest(name="Olga")).open()
    olga.press("Tournaments")
    olga.page.get_by_label("Name", exact=True).fill("<i>Friday</i> at the club")
    olga.page.get_by_label("Game").select_option("dominican")
    olga.page.get_by_label("Rounds").fill("2")
    olga.looks_right("tournaments")
    olga.press("Create the tournament")
    link = olga.page.get_by_label("Link for players").input_value()
    olga.press("Start now")
    olga.sees("It needs at least two entries")
    olga.excused.append("409")

    ana = visitor("touch", web=1, language="es-DO").open(link.partition("#")[2])
    ana.page.get_by_label("Tu nombre").fill("Ana")
    ana.page.get_by_label("Tu nombre").blur()
    own_link = ana.page.get_by_label("Enlace para tu pareja").input_value()
    until(lambda: ana.as_client(live_api).get("/v1/me").ok()["name"] == "Ana")
    bo = visitor("touch").open(own_link.partition("#")[2])
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Enter with Ana")
    bo.sees("Waiting for Ana to accept")
    ana.sees("Bo quiere ser tu pareja.")
    ana.looks_right("tournament-open")
    ana.press("Aceptar")
    bo.sees("Keep this page open.")
    bo.open().sees("Play dominoes")

    [made] = olga.as_client(live_api).items("/v1/me/tournaments")
    cy, di = live_api.guest(name="Cy"), live_api.guest(name="Di")
    for one, other in ((cy, di), (di, cy)):
        entry = {"code": made["code"], "partner_id": other.id}
        one.post(f"/v1/tournaments/{made['id']}/entries", entry).ok()
    olga.sees("Cy and Di")
    olga.press("Start now")
    table_id = ana.place("play")
    assert bo.place("play") == table_id
    ana.sees("Empieza cuando todos se hayan sentado.")
    ana.looks_right("checking-in")
    for player in (cy, di):
        player.act(table_id, "join").ok()
    olga.press("Watch")
    assert olga.place("play") == table_id
    olga.page.go_back()

    olga.sees("In play")
    olga.press("Rule")
    olga.sees("A ruling stops it for good.")
    olga.page.get_by_label("Winner").select_option("Cy and Di")
    olga.page.get_by_label("Why").fill("<b>Late</b> for the bus")
    olga.looks_right("ruling")
    olga.press("Confirm")
    olga.sees("Round 2 of 2")
    olga.page.get_by_role("main").get_by_role("combobox").select_option("Round 1")
    olga.sees("Organiser's ruling")
    olga.sees("<b>Late</b> for the bus")
    olga.looks_right("tournament")
    ana.sees("Gana: Cy y Di")
    ana.sees("<b>Late</b> for the bus")
    expect(ana.page).not_to_have_url(re.compile(table_id))
    assert ana.place("play") == cy.items("/v1/me/invitations?rulesets=all")[0]["id"]
    ana.press("Volver al torneo")
    ana.sees("Ir a tu mesa")
    ana.looks_right("tournament")
    with olga.page.expect_download() as saved:
        olga.press("Download for a spreadsheet")
    assert next(load_workbook(BytesIO(saved.value.path().read_bytes())).active.values)[:3] == (
        "Rank",
        "Player",
        "Partner",
    )
    ana.press("Retirarme")
    ana.press("Confirmar")
    olga.sees("First place: Cy and Di")


@pytest.mark.sweep
def test_a_big_screen_follows_a_knockout_to_its_end(visitor, live_api):
    olga = live_api.guest()
    players = [live_api.guest(name=name) for name in ("Ana", "Bo", "Cy", "Di", "Eva", "Flor")]
    path, code = organised(olga, players, format="knockout")
    screen = visitor(web=1, size=(1920, 1080)).open(f"scoreboard={code}")
    screen.sees(code)
    screen.looks_right("scoreboard-open")
    picture = Image.open(BytesIO(screen.page.get_by_role("img", name="QR code").screenshot()))
    assert zxingcpp.read_barcode(picture).text == f"{screen.url}/#tournament={code}"
    olga.post(f"{path}/start").ok()
    by_id = {player.id: player for player in players}
    for number in (1, 2, 3):
        screen.sees(f"Round {number} of 3")
        if number == 2:
            screen.looks_right("scoreboard")
            phone = visitor("touch").open(f"tournament={code}")
            phone.sees("Semi-finals")
            phone.looks_right("bracket")
        for pairing in olga.items(f"{path}/pairings?round={number}"):
            if table_id := pairing["table_id"]:
                seated = [by_id[seat["reserved_for"]] for seat in olga.view(table_id)["seats"]]
                for player in seated:
                    player.act(table_id, "join").ok()
                view = play_among(seated, table_id)
    screen.sees(f"First place: {view['seats'][view['winners'][0]]['name']}")


def test_a_match_that_ends_on_time_names_its_winner(visitor, services, api):
    event = Event(services, api, 2, round_minutes=1, options={"target": 1000}).start()
    [pairing] = event.pairings()
    table_id, players = pairing["table_id"], event.join(pairing)
    event.let_pass(60)
    [won] = [each for each in play_among(players, table_id)["standings"] if each["place"] == 1]
    event.direct()
    with served(services) as url:
        winner = visitor("touch", url=url).be(players[won["seat"]]).open(f"play={table_id}")
        winner.sees("The round's time ran out")
        expect(winner.page.locator("dialog.victory")).to_be_visible()
        winner.looks_right("on-time")
        winner.press("Back to the tournament")
        winner.sees("Time ran out")
        winner.page.close()


@pytest.mark.sweep
def test_a_player_picks_a_bot_from_the_directory(visitor, webs):
    maker = webs[0].guest(name="Mo")
    bot = maker.bot(name="Tipsy", accepts="anyone", rulesets=["venezuelan"])
    maker.bot(name="Sleepy", accepts="anyone", rulesets=["venezuelan"], ladder=True)
    with ThreadPoolExecutor(1) as pool:
        done = []
        turns = pool.submit(until, lambda: bot.items("/v1/me/turns?wait=1") or done)
        until(
            lambda: any(b["online"] for b in maker.items("/v1/bots/directory?ruleset=venezuelan"))
        )
        ana = visitor("touch").open("bots=venezuelan")
        ana.sees("by Mo")
        ana.looks_right("bots")
        ana.press("Play")
        table_id = ana.place("play")
        done.append(True)
        turns.result()
    until(lambda: bot.view(table_id)["status"] == "playing")
