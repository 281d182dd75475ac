"""The page, when the house cheats or something else is wrong."""

import json

import pytest
from playwright.sync_api import expect

from doublesix_service.rules.deal import fair_deal
from doublesix_service.rules.games.catalogue import ruleset_for
from doublesix_service.rules.tiles import names_of
from tests.rig.api import OPERATOR_KEY, SUPPORT_KEY, matched_and_played, play_among
from tests.rig.disputed import NAME, peeking_pair
from tests.rig.house import CHEATS, House, cheat_on_entropy, table_for_a_victim
from tests.rig.services import served
from tests.rig.sweeps import sampled


def rated(api):
    """A match, its winner and its loser."""
    table_id, [winner, loser] = matched_and_played([api.guest(name=NAME), api.guest()], "draw")
    loser.act(table_id, "leave").ok()
    return table_id, winner, loser


@pytest.mark.parametrize("cheat", sampled([None, *CHEATS], "swaps it"))
def test_the_page_keeps_its_entropy_and_holds_the_house_to_it(visitor, alone, monkeypatch, cheat):
    services, api, _ = alone()
    if cheat:
        cheat_on_entropy(monkeypatch, cheat)
    table = table_for_a_victim(api)
    with served(services) as url:
        victim = visitor(url=url).be(api.guest()).open(f"join={table['code']}")
        victim.press("Take a seat")
        expect(victim.page.locator(".hand button").first).to_be_visible()
        if cheat:
            victim.sees("These deals do not have the randomness that this browser sent")
        else:
            expect(victim.page.locator("#problem")).to_be_empty()
        api.operator.act(table["id"], "stop").ok()
        victim.page.reload()
        victim.press("Replay")
        victim.sees(f"Your own randomness in the deals: {'false' if cheat else 'checked'}")
        victim.sees("The log does not verify" if cheat else "The log verifies")
        victim.page.goto("about:blank")


@pytest.mark.sweep
def test_a_saved_file_that_proves_nothing_is_never_said_to_verify(visitor, live_api):
    table_id, winner, _ = rated(live_api)
    export = winner.get(f"/v1/tables/{table_id}/export").ok()
    reader, short = visitor().open("verify"), export | {"events": export["events"][:-3]}

    def check(text, says):
        file = {"name": "log.json", "mimeType": "application/json", "buffer": text.encode()}
        reader.page.get_by_label("The exported file").set_input_files(file)
        reader.sees(says)
        assert reader.page.get_by_text("The log verifies").count() == (says == "The log verifies")

    check(json.dumps(export), "The log verifies")
    check(json.dumps(short), "the log stops before the match ends")
    check(json.dumps(export).replace('"seat":', '"seat": 3, "seat":', 1), "one name twice")
    check(json.dumps(export | {"format": "doublesix-log/3"}), "from a newer release")
    reader.remember("receipts", [winner.view(table_id)["receipt"]])
    reader.page.reload()
    check(json.dumps(short), "Download the log again before you accuse anyone")
    reader.sees("This file stops before your receipt")
    reader.page.evaluate(
        """() => { crypto.subtle.importKey = () =>
               Promise.reject(new DOMException("", "NotSupportedError")) }"""
    )
    check(json.dumps(export), "some checks could not run")


@pytest.mark.parametrize(
    "damage",
    sampled(
        [
            "UPDATE events SET data = '{}' WHERE table_id = %s AND seq = 8",
            "DELETE FROM events WHERE table_id = %s AND seq >= 8",
        ]
    ),
)
def test_an_altered_match_says_so_at_once_and_support_voids_it(
    visitor, live_api, live_services, live_sql, damage
):
    table_id, winner, _ = rated(live_api)
    House(live_services, live_sql).run(damage, table_id)
    player = visitor().be(winner).open(f"play={table_id}")
    player.excused.append("status of 409")
    player.sees("This table's log was altered, at event 8.")
    player.looks_right("damaged")
    agent = visitor().open(f"summary={table_id}").sign_in(OPERATOR_KEY)
    agent.excused.append("status of 409")
    agent.sees("Nothing from event 8 on can be trusted.")
    agent.use(agent.page.get_by_text("Void this match"))
    agent.page.get_by_label("Reason, for the record").fill("Altered")
    agent.press("Void it")
    agent.sees("This match was voided")
    agent.looks_right("damaged-summary")
    assert winner.items("/v1/me/stats?rulesets=draw")[0]["rating"] is None


@pytest.mark.sweep
def test_a_void_shows_in_the_result_and_the_staff_record_says_whom_and_what(visitor, live_api):
    table_id, [winner, loser] = matched_and_played([live_api.guest() for _ in "ab"], "draw")
    live_api.operator.patch(
        f"/v1/players/{winner.id}", {"name": NAME, "external_id": table_id}
    ).ok()
    live_api.staff(table_id, "login").post("/v1/players", {"external_id": table_id}).ok(201)
    loser.act(table_id, "leave").ok()
    live_api.operator.act(table_id, "void", {"reason": table_id}).ok()
    player = visitor().be(winner).open(f"play={table_id}")
    expect(player.dialog).to_contain_text("This match is void")
    expect(player.dialog).not_to_contain_text("You win")
    expect(player.dialog.locator(".rating-change")).to_have_count(0)
    player.looks_right("void")
    player.press("Replay")
    player.sees(f"{table_id} signed in as {NAME}.")
    player.looks_right("sign-ins")
    operator = visitor().open("support=staff").sign_in(OPERATOR_KEY)
    voided, minted, made = (
        operator.page.locator("li.dispute", has_text=table_id).nth(n) for n in range(3)
    )
    expect(voided.get_by_role("link")).to_contain_text(f"Draw: {NAME}")
    expect(minted.get_by_role("link")).to_have_text(NAME)
    expect(made).to_contain_text("Made a key")
    operator.looks_right("staff-record")


@pytest.mark.sweep
def test_a_collusion_example_says_why_it_counts_and_back_finds_the_list(
    visitor, live_api, live_services, live_sql
):
    table_id, players = peeking_pair(live_services, live_api)
    live_api.support.items(f"/v1/players/{players[0].id}/partners")
    live_sql.execute("UPDATE deals SET practice = false WHERE table_id = %s", [table_id])
    agent = visitor().open(f"support=player&id={players[0].id}").sign_in(SUPPORT_KEY)
    agent.press("Check the pair")
    agent.press("Example 1")
    agent.sees("Why this move counts")
    agent.sees("It suited the hidden tiles of")
    agent.looks_right("telling-move")
    agent.page.go_back()
    agent.sees("Example 10")


@pytest.mark.sweep
def test_in_mexican_train_a_refused_move_and_a_review_name_the_train(visitor, live_api):
    deal = names_of(fair_deal("0", "", ruleset_for("mexican_train", options := {"players": 2})))
    table_id, players = live_api.seated(ruleset="mexican_train", options=options, deals=[deal])
    for player, name in zip(players, ("Ana", "Bo"), strict=True):
        player.patch("/v1/me", {"name": name}).ok()
    turn = players[0].view(table_id)["turn"]
    mover, other = players[turn["seat"]], 1 - turn["seat"]
    tile = mover.view(table_id)["you"]["legal_moves"][0]["tile"]
    [theirs] = [b["end"] for b in mover.view(table_id)["layout"]["branches"] if b["seat"] == other]
    assert mover.move(table_id, turn["number"], tile, theirs).code == "end_not_open"
    play_among(players, table_id, lambda view: view["last_hand"])
    reader = visitor().be(mover).open(f"table={table_id}")
    name = ("Ana", "Bo")[other]
    expect(reader.page.locator(".moments .refused")).to_contain_text(
        f"{tile} on {name}\u2019s train"
    )
    reader.press("Review this hand")
    expect(reader.page.locator(".judged button").first).to_contain_text("train")
    reader.looks_right("trains-named")
