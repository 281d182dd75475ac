import json

import pytest
from playwright.sync_api import expect

from doublesix_service.rules.deal import fair_deal
from doublesix_service.rules.games.catalogue import ruleset_for
from doublesix_service.rules.tiles import names_of
from tests.rig.api import OPERATOR_KEY, SUPPORT_KEY, play_among
from tests.rig.disputed import NAME, two_hands
from tests.rig.factories import DealFactory
from tests.rig.sweeps import sampled

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "<b>log</b>.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_the_replay_says_what_this_device_checked_and_overrules_a_service_that_lies(
    visitor, live_api
):
    table_id, (_, bo) = two_hands(live_api)
    reader, exports = visitor("touch").be(bo), []
    reader.remember("receipts", [bo.view(table_id)["receipt"]])
    reader.page.on("request", lambda sent: "/export" in sent.url and exports.append(sent))
    reader.open(f"table={table_id}")
    for hand in ("Next hand", "Previous hand"):
        expect(reader.page.locator(".checks .passed")).to_have_count(4)
        reader.press(hand)
    reader.sees("Hand 1 of 2")
    reader.sees("The moves and scores are not checked here.")
    assert len(exports) == 1

    forged = bo.get(f"/v1/tables/{table_id}/export").ok()
    forged["events"][6]["data"]["seat"] = 7
    reader.page.route("**/export", lambda route: route.fulfill(json=forged))
    reader.page.reload()
    reader.sees("The chain of events: false at event 7.")
    reader.sees("The log does not verify")


@pytest.mark.sweep
def test_a_saved_log_is_checked_when_it_is_chosen_or_dropped(visitor, live_api):
    table_id, (_, bo) = two_hands(live_api)
    export = bo.get(f"/v1/tables/{table_id}/export").ok()
    reader = visitor().open("verify")
    saved = "\ufeff" + json.dumps(export, indent=2).replace("\n", "\r\n")
    file = {"name": "log.json", "mimeType": "application/json", "buffer": saved.encode()}
    reader.page.get_by_label("The exported file").set_input_files(file)
    reader.sees("the log stops before the match ends")
    reader.sees("The deals: checked.")
    reader.looks_right("saved-log")
    export["events"][3]["signature"] = export["events"][2]["signature"]
    for text, says in (
        (json.dumps(export), "The signatures: false at event 4."),
        ("null", "not an exported log"),
        ("{", "not JSON"),
    ):
        reader.page.evaluate(DROP, text)
        reader.sees(says)


@pytest.mark.parametrize("ruleset", sampled(["block", "mexican_train"], "block"))
def test_a_review_draws_the_chances_and_shows_the_better_move_as_a_ghost(
    visitor, live_api, ruleset
):
    game = ruleset_for(ruleset, options := {"players": 2} if ruleset != "block" else {})
    deal = names_of(fair_deal("0", "", game))
    table_id, players = live_api.seated(ruleset=ruleset, options=options, deals=[deal])
    play_among(players, table_id, lambda view: view["last_hand"])
    choices = players[0].when_ready(f"/v1/tables/{table_id}/hands/1/review")["choices"]
    worst = max(choices, key=lambda choice: choice["loss"])
    own = [choice for choice in choices if choice["seat"] == worst["seat"]]
    reader = visitor("touch").be(players[worst["seat"]]).open(f"table={table_id}")
    reader.press("Review this hand")
    expect(reader.page.locator(".chances circle")).to_have_count(len(own))
    reader.use(reader.page.locator(".judged button").nth(own.index(worst)))
    expect(reader.page.locator(".ghost")).to_be_visible()
    reader.sees(f"Better was {worst['best']['tile']}")
    reader.looks_right(f"review-{ruleset}")


@pytest.mark.sweep
def test_a_hint_marks_the_best_tile_against_the_computer_only(visitor, live_api):
    ana = live_api.guest()
    table_id = ana.create(against_bots=True, deals=[DealFactory(hands=["6-1 6-2", "6-6"])])["id"]
    best = ana.hint(table_id, 2).ok()["moves"][0]
    player = visitor("touch").be(ana).open(f"play={table_id}")
    player.press("Hint")
    expect(player.page.locator(".hand .advised")).to_have_attribute("data-tile", best["tile"])
    player.looks_right("hint")
    table_id, [bo, _] = live_api.seated()
    friend = visitor().be(bo).open(f"play={table_id}")
    expect(friend.page.locator(".hand button").first).to_be_visible()
    expect(friend.button("Hint")).to_be_hidden()


@pytest.mark.sweep
def test_a_player_reads_their_deals_beside_chance_in_spanish(visitor, live_api):
    table_id, players = live_api.seated(options={"target": 1000})
    view = play_among(players, table_id, lambda view: view["hand_number"] > 20)
    reader = visitor("touch", language="es-MX").be(players[0]).open("profile")
    reader.sees(f"En {view['last_hand']['hand']} manos")
    expect(reader.page.locator(".measures svg")).not_to_have_count(0)
    reader.looks_right("fairness")


@pytest.mark.sweep
def test_from_a_players_report_to_a_ban_a_void_and_the_record(visitor, live_api):
    api = live_api
    table_id, players = api.seated(4, ruleset="partner_block", options={"target": 1000})
    ana, bo = players[:2]
    api.operator.patch(f"/v1/players/{bo.id}", {"name": NAME, "external_id": bo.id[::-1]}).ok()
    play_among(players, table_id, lambda view: view["last_hand"])
    api.operator.act(table_id, "stop").ok()
    player = visitor("touch").be(ana).open(f"table={table_id}")
    player.use(player.page.get_by_text("Report a player"))
    player.page.get_by_label("What did they do?").fill("<i>Signals</i>")
    player.press("Send the report")
    player.sees("Thank you.")

    operator = visitor().open("support=staff").sign_in(OPERATOR_KEY)
    operator.page.get_by_label("Whose key").fill(table_id)
    operator.press("Make a key")
    key = operator.page.get_by_label("The new key").input_value()

    reader = visitor().open("support=reports").sign_in(SUPPORT_KEY)
    reader.excused.append("status of 403")
    reader.use(reader.page.locator("li", has_text="<i>Signals</i>").get_by_text("Uphold"))
    reader.sees("That takes a moderator's key.")

    agent = visitor("touch").open("support=open").sign_in(key)
    agent.page.get_by_label("Room code, link").fill(f" {bo.id[::-1]} ")
    agent.press("Search")
    agent.press("Check the pair")
    agent.sees("It takes 20 ended hands as partners")
    agent.press("Uphold")
    agent.use(agent.page.get_by_text("Ban this player"))
    agent.page.get_by_label("Reason, which they are told").fill("Signalling")
    agent.press("Ban")
    agent.sees("Banned until")
    agent.looks_right("player")
    assert "Signalling" in bo.get("/v1/me").json["detail"]
    agent.press("The table")
    agent.use(agent.page.get_by_text("Void this match"))
    agent.page.get_by_label("Reason, for the record").fill("Signalling")
    agent.press("Void it")
    agent.sees("This match was voided")

    operator.page.reload()
    record = operator.page.locator("li.dispute", has_text=table_id)
    expect(record).to_contain_text(["Voided", "Banned", "Resolved a report"])
    operator.looks_right("staff")


def test_a_name_that_several_players_have_lists_them(visitor, live_api):
    for name in ("Zoraida Pérez", "Zoraida Gil"):
        live_api.guest(name=name)
    agent = visitor().open("support=open").sign_in(SUPPORT_KEY)
    agent.page.get_by_label("Room code, link").fill("zoraida")
    agent.press("Search")
    expect(agent.page.locator("a[href*='support=player']")).to_contain_text(["Gil", "Pérez"])
    agent.looks_right("found")
