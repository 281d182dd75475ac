import json

import pytest
from playwright.sync_api import expect

from tests.rig.api import SUPPORT_KEY, play_among
from tests.rig.processes import run
from tests.rig.tampering import as_superuser

NAME = "<img src=x onerror=alert(1)>"
REASON = "<script>alert(2)</script> It was rigged & I can prove it."


@pytest.fixture
def match(webs):
    """Two hands or more, with a refused move in the first."""
    players = [webs[0].guest(name=name) for name in (NAME, "Bo")]
    table = players[0].create(ruleset="all_fives", options={"target": 1000})
    players[1].join(table["code"], entropy="abc").ok()
    assert players[1].move(table["id"], 999, "6-1", "top").code == "stale_turn"
    play_among(players, table["id"], until=lambda view: view["hand_number"] > 2)
    return table["id"], players


def share_of(match):
    table_id, (sharer, _) = match
    return sharer.act(table_id, "shares").ok(201)


@pytest.mark.parametrize("by", ["keyboard", "touch"])
def test_a_share_link_opens_hand_one_with_no_account_and_names_stay_text(visitor, match, by):
    table_id, (_, bo) = match
    steps = bo.get(f"/v1/tables/{table_id}/hands/1").ok()["steps"]
    reader = visitor(by)
    page = reader.page
    page.goto(share_of(match)["url"])
    reader.sees("Hand 1 of 2")
    expect(page.get_by_role("group", name=NAME).get_by_role("img")).to_have_count(7)
    expect(page.get_by_role("group", name="Bo", exact=True).get_by_role("img")).to_have_count(7)
    reader.sees("The log verifies")
    reader.sees("that the house kept the tiles to itself")
    reader.sees("The deals have randomness from Bo.")

    sentence = page.locator(".sentence > span")
    told = [sentence.inner_text()]
    for _ in steps:
        page.keyboard.press("ArrowRight") if by == "keyboard" else reader.press("Next")
        told.append(sentence.inner_text())
    told.remove("Bo tried 6-1 on the top. Refused: stale turn.")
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
    reader.press("Share this match")
    other = visitor()
    other.page.goto(reader.page.get_by_label("Anyone with this link").input_value())
    other.sees("Hand 1 of 2")


@pytest.mark.parametrize("by", ["mouse", "touch"])
def test_a_player_files_a_dispute_and_support_resolves_it(visitor, match, by):
    table_id, (ana, _) = match
    player = visitor(by).be(ana).open(f"table={table_id}&hand=2")
    player.page.get_by_label("What went wrong?").fill(REASON)
    player.press("File a dispute")
    expect(player.page.locator("blockquote")).to_have_text(REASON)

    agent = visitor(by).open()
    agent.excused.append("status of 401")
    agent.press("Support")
    agent.page.get_by_label("Support key").fill("wrong’")  # noqa: RUF001
    agent.press("Sign in")
    agent.sees("not signed in")
    agent.page.get_by_label("Support key").fill(f" {SUPPORT_KEY} ")
    agent.press("Sign in")
    entry = agent.page.locator(f"a[href*='{table_id}']")
    expect(entry).to_contain_text(REASON)
    agent.looks_right("queue")
    agent.use(entry)
    agent.sees(f"From {NAME}")
    agent.looks_right("ruling")
    agent.page.get_by_label("Note to the player").fill("<b>The log verifies.</b>")
    agent.page.get_by_label("Outcome").select_option("Reject")
    agent.press("Resolve")
    agent.sees("Rejected")
    assert [dispute["status"] for dispute in ana.items("/v1/disputes")] == ["rejected"]
    player.page.reload()
    player.sees("Support: <b>The log verifies.</b>")


def test_a_log_that_was_altered_is_shown_as_false(visitor, match, live_sql):
    table_id, _ = match
    url = share_of(match)["url"]
    change = """UPDATE events SET data = '{"seat": 7}' WHERE table_id = %s AND seq = 2"""
    as_superuser(live_sql, change, [table_id])
    reader = visitor()
    reader.excused.append("status of 503")
    reader.page.goto(url)
    reader.sees("The log does not verify")
    reader.sees("Event 2 fails the chain check")
    reader.looks_right("false-log")


def test_a_receipt_that_the_log_lacks_is_shown(visitor, match):
    table_id, (_, bo) = match
    reader = visitor().be(bo)
    reader.remember("receipts", [bo.view(table_id)["receipt"] | {"hash": "0" * 64}])
    reader.open(f"table={table_id}").sees("is not in the log")
    reader.sees("The log does not verify")


def test_a_revoked_link_says_so(visitor, match):
    table_id, (sharer, _) = match
    share = share_of(match)
    sharer.delete(f"/v1/tables/{table_id}/shares/{share['id']}").ok(204)
    reader = visitor()
    reader.excused.append("status of 401")
    reader.page.goto(share["url"])
    reader.sees("the link has expired")


def test_support_can_rule_on_a_hand_that_was_cut_from_the_log(visitor, match, live_sql):
    table_id, (ana, _) = match
    dispute = ana.act(table_id, "disputes", {"hand": 2, "reason": "It is gone."}).ok(201)
    as_superuser(live_sql, "DELETE FROM events WHERE table_id = %s AND seq > 8", [table_id])
    agent = visitor().open(f"table={table_id}&hand=2&dispute={dispute['id']}&support=")
    agent.excused.append("status of 409")
    agent.page.get_by_label("Support key").fill(SUPPORT_KEY)
    agent.press("Sign in")
    agent.page.get_by_label("Note to the player").fill("So it is.")
    agent.page.get_by_label("Outcome").select_option("Uphold")
    agent.press("Resolve")
    agent.sees("Upheld")
