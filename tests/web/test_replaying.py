import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.rig.api import play_among
from tests.rig.disputed import NAME, two_hands
from tests.rig.due import fall_due
from tests.rig.processes import run
from tests.rig.sweeps import sampled
from tests.rig.tampering import as_superuser, shift_time
from tests.rig.waiting import until


@pytest.fixture
def match(live_api):
    return two_hands(live_api)


@pytest.fixture
def link(match, webs):
    table_id, (sharer, _) = match
    return sharer.through(webs[0]).act(table_id, "shares").ok(201)["url"]


@pytest.mark.parametrize("by", sampled(["keyboard", "touch"], "keyboard"))
def test_a_share_link_opens_hand_one_with_no_account_and_names_stay_text(visitor, match, link, by):
    table_id, (_, bo) = match
    steps = bo.get(f"/v1/tables/{table_id}/hands/1").ok()["steps"]
    reader = visitor(by)
    page = reader.page
    page.goto(link)
    reader.sees("Hand 1 of 2")
    expect(page.get_by_role("group", name=NAME).get_by_role("img")).to_have_count(7)
    expect(page.get_by_role("group", name="Bo", exact=True).get_by_role("img")).to_have_count(7)
    reader.sees("nothing is wrong so far, but the log stops before the match ends")
    reader.sees("that the house kept the tiles to itself")
    reader.sees("The log has randomness in the seats of Bo.")

    sentence = page.locator(".sentence > span")
    told = [sentence.inner_text()]
    for _ in steps:
        page.keyboard.press("ArrowRight") if by == "keyboard" else reader.press("Next")
        told.append(sentence.inner_text())
        assert not re.search("left|right|top|bottom", page.locator(".sentence").inner_text())
    told.remove("Bo tried 6-1. Refused: the table was on another turn by then.")
    for number, name in enumerate((NAME, "Bo")):
        for step in steps:
            step["text"] = (
                step["text"].replace(f"Seat {number}", name).replace(f"seat {number}", name)
            )
    assert told == [step["text"] for step in steps]
    expect(page.locator(".laid")).to_have_count(sum(s["type"] == "tile_played" for s in steps))
    expect(page.locator(".marks .refused")).to_have_count(1)
    reader.looks_right("replay")

    page.get_by_role("slider").fill("0")
    expect(page.locator(".laid")).to_have_count(0)
    reader.press("Play")
    expect(page.locator(".laid").nth(1)).to_be_visible()
    reader.press("Next hand")
    reader.sees("Hand 2 of 2")
    assert page.locator("main img, main script").count() == 0
    assert page.evaluate("localStorage['doublesix.player']") is None


@pytest.mark.sweep
def test_the_downloads_verify_offline(visitor, match, tmp_path):
    table_id, (_, bo) = match
    reader = visitor().be(bo).open(f"play={table_id}")
    reader.press("Last hand")
    reader.looks_right("hand-result")
    reader.press("Replay")
    reader.sees("is in the log.")
    for label in ("The log", "The keys", "Your receipt"):
        with reader.page.expect_download() as coming:
            reader.press(label)
        coming.value.save_as(tmp_path / coming.value.suggested_filename)
    _, *arguments = reader.page.locator("code").inner_text().split()
    verdict = json.loads(run(*arguments, "--json", cwd=tmp_path).stdout)
    assert (verdict["valid"], verdict["keys_trusted"], verdict["hands"]) == (True, True, 2)


def test_a_log_that_was_altered_is_shown_as_false(visitor, match, link, live_sql):
    table_id, _ = match
    change = """UPDATE events SET data = '{"seat": 7}' WHERE table_id = %s AND seq = 2"""
    as_superuser(live_sql, change, [table_id])
    reader = visitor()
    reader.excused.append("status of 409")
    reader.page.goto(link)
    reader.sees("The log does not verify")
    reader.sees("Nothing from event 2 on can be trusted.")
    reader.looks_right("false-log")


@pytest.mark.sweep
def test_the_result_of_a_forfeit_has_a_warning_once_its_log_is_altered(
    visitor, live_api, webs, live_sql
):
    ana, bo = live_api.guest(name="Ana"), live_api.guest(name="Bo")
    table = ana.create()
    bo.join(table["code"]).ok()
    last = bo.act(table["id"], "leave").ok()["seq"]
    # A process that did not have it cached would give no view at all.
    ana.through(webs[0]).view(table["id"])
    shift_time(live_sql, table["id"], last - 1)
    winner = visitor().be(ana).open(f"play={table['id']}")
    expect(winner.dialog).to_contain_text("this winner and these scores may be forged")


@pytest.mark.sweep
def test_a_receipt_that_the_log_lacks_is_shown(visitor, match):
    table_id, (_, bo) = match
    reader = visitor().be(bo)
    reader.remember("receipts", [bo.view(table_id)["receipt"] | {"hash": "0" * 64}])
    reader.open(f"table={table_id}").sees("is not in the log")
    reader.sees("The log does not verify")


@pytest.mark.sweep
def test_a_share_opens_at_its_hand_until_it_is_revoked_on_the_page(visitor, match):
    table_id, (_, bo) = match
    sharer = visitor("touch").be(bo).open(f"table={table_id}&hand=2")
    sharer.press("Share this hand")
    link = sharer.page.get_by_label("Anyone with this link").input_value()
    sharer.looks_right("shared")
    reader = visitor()
    reader.excused.append("status of 401")
    reader.page.goto(link)
    reader.sees("Hand 2 of 2")
    sharer.page.reload()
    sharer.sees("Link to hand 2")
    sharer.press("Revoke")
    sharer.sees("That link no longer opens.")
    reader.page.reload()
    reader.sees("This link was revoked")


@pytest.mark.sweep
def test_all_from_an_altered_event_on_has_a_warning_and_no_receipt_past_it_is_vouched_for(
    visitor, match, live_sql
):
    table_id, (_, bo) = match
    steps = bo.get(f"/v1/tables/{table_id}/hands/2").ok()["steps"]
    reader = visitor().be(bo)
    reader.remember("receipts", [bo.view(table_id)["receipt"]])
    shift_time(live_sql, table_id, steps[-3]["seq"])
    page = reader.open(f"table={table_id}&hand=2").page
    result = page.locator(".card", has=page.get_by_role("heading", name="The result"))
    expect(result).to_contain_text("this winner and these scores may be forged")
    marked = ["Not verified" in line for line in page.locator(".moments li").all_inner_texts()]
    assert marked == [False] * (len(steps) - 3) + [True] * 3
    page.keyboard.press("End")
    expect(page.locator(".sentence")).to_contain_text("Not verified")
    reader.sees("the log does not hold that far")
    expect(page.get_by_text("is in the log")).to_have_count(0)
    reader.looks_right("altered")
    reader.press("Previous hand")
    reader.sees("This hand verifies, but")
    expect(page.get_by_text("Not verified")).to_have_count(0)


@pytest.mark.sweep
def test_a_late_tap_is_told_as_its_players_in_the_hand_that_it_was_meant_for(
    visitor, live_api, live_services, live_sql
):
    deal = Random(1).sample([f"{high}-{low}" for high in range(7) for low in range(high + 1)], 28)
    table_id, players = live_api.seated(4, ruleset="partner_block", turn_seconds=600, deals=[deal])
    slow = players[3]
    slow.patch("/v1/me", {"name": "Lenta"}).ok()
    while slow.view(table_id)["you"]:
        play_among(players, table_id, lambda view: view["turn"]["seat"] == 3)
        missed = slow.view(table_id)
        fall_due(live_services, live_sql, table_id)
        # The live worker may have taken the job first.
        until(lambda: slow.view(table_id)["seq"] > missed["seq"])  # noqa: B023
    hand, tile = missed["hand_number"], missed["you"]["legal_moves"][0]["tile"]
    while slow.view(table_id)["hand_number"] == hand:
        until(lambda: slow.view(table_id)["turn"]["seat"] != 3)
        play_among(players, table_id, lambda v: v["turn"]["seat"] == 3 or v["hand_number"] > hand)
    assert slow.move(table_id, missed["turn"]["number"], tile, "top").code == "not_seated"

    reader = visitor().be(players[0]).open(f"table={table_id}&hand={hand}")
    moments = reader.page.locator(".moments")
    expect(moments).to_contain_text("Lenta ran out of time three times in a row")
    expect(moments.locator(".refused")).to_contain_text("Lenta tried a tile, which stays hidden")
    live_api.operator.act(table_id, "stop").ok()
    reader.page.reload()
    expect(moments.locator(".refused")).to_contain_text(f"Lenta tried {tile}. Refused: too late")
    reader.use(moments.locator(".refused"))
    expect(reader.page.locator(".plate[aria-current]")).to_have_count(0)
    reader.looks_right("late-tap")
    reader.press("Next hand")
    reader.sees(f"Hand {hand + 1} of")
    expect(moments).not_to_contain_text("Lenta")
