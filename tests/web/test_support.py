import pytest
from playwright.sync_api import expect

from doublesix_service.db.ids import new_id
from tests.rig.api import SUPPORT_KEY
from tests.rig.disputed import NAME, two_hands
from tests.rig.tampering import as_superuser
from tests.rig.waiting import until

REASON = "<script>alert(2)</script> It was rigged & I can prove it."


@pytest.fixture
def match(live_api):
    return two_hands(live_api)


def sign_in(agent, key=SUPPORT_KEY):
    agent.page.get_by_label("Support key").fill(key)
    agent.press("Sign in")
    return agent


def search(agent, text):
    agent.open("support=open").page.get_by_label("Room code, link").fill(text)
    agent.press("Search")


def test_a_player_files_a_dispute_and_support_rules_with_the_hand_in_view(visitor, match):
    table_id, (ana, _) = match
    player = visitor("touch").be(ana).open(f"table={table_id}&hand=2")
    expect(player.page.get_by_label("this table's ID")).to_have_value(table_id)
    player.page.get_by_label("What went wrong?").fill(REASON)
    player.press("File a dispute")
    expect(player.page.locator("blockquote")).to_have_text(REASON)

    agent = visitor().open("support=open")
    agent.excused += ["status of 401", "status of 403"]
    for wrong in ("wrong’", ana.token):  # noqa: RUF001
        sign_in(agent, wrong).sees("That is not the support key.")
    entry = sign_in(agent, f" {SUPPORT_KEY} ").page.locator(f"a[href*='{table_id}']")
    expect(entry).to_contain_text(REASON)
    agent.looks_right("queue")
    agent.use(entry)
    agent.sees(f"From {NAME}")
    note = agent.page.get_by_label("Note to the player")
    for shown in (note, agent.page.locator(".felt")):
        expect(shown).to_be_in_viewport(ratio=1)
    note.fill("<b>The log verifies.</b>")
    agent.page.get_by_label("Outcome").select_option("Reject")
    agent.press("Previous hand")
    agent.sees("You are looking at hand 1")
    agent.looks_right("ruling")
    agent.page.reload()
    agent.press("Show hand 2")
    agent.sees("Hand 2 of 2")
    agent.press("Resolve")
    agent.sees("Rejected")

    player.press("Your disputes")
    player.sees("Support: <b>The log verifies.</b>")
    expect(player.page.get_by_label("Your player ID")).to_have_value(ana.id)
    player.looks_right("your-disputes")
    player.press("Show hand 2")
    player.sees("Hand 2 of 2")


@pytest.mark.sweep
def test_support_finds_a_table_in_any_state_by_whatever_the_player_has(visitor, live_api, match):
    table_id, (_, bo) = match
    waiting, cancelled = bo.create(), bo.create()
    bo.act(cancelled["id"], "leave").ok()
    agent = sign_in(visitor("touch").open("support=open"))
    agent.sees("Find a table")
    agent.excused += ["status of 404"]
    for text, says in (
        (f"{agent.url}/#join={waiting['code']}", "The match has not begun"),
        (f" {cancelled['code'].lower()} ", "The table was cancelled"),
        (new_id(), "No table has that code, link or ID"),
        (table_id.upper(), "The match is still being played"),
        (f"Look: {agent.url}/#play={table_id}", "Bo, 1 move in hand 1. Refused: the table was"),
    ):
        search(agent, text)
        agent.sees(says)
    agent.looks_right("summary")
    search(agent, bo.id)
    tables = agent.page.locator("a[href*='summary=']")
    expect(tables).to_contain_text(["Cancelled", "Waiting", "In play"])
    agent.looks_right("players-tables")

    agent.use(tables.last)
    agent.use(agent.page.get_by_text("Open a dispute for a player"))
    agent.page.get_by_role("combobox", name="Player").select_option("Bo")
    agent.page.get_by_label("Their complaint").fill("By phone.")
    agent.press("Open the dispute")
    opened = until(lambda: bo.items("/v1/disputes"))
    assert [(each["hand"], each["reason"]) for each in opened] == [(2, "By phone.")]
    agent.sees("From Bo")


@pytest.mark.sweep
def test_support_is_warned_of_a_forged_winner_in_spanish(visitor, match, live_sql):
    table_id, (ana, _) = match
    ana.act(table_id, "leave").ok()
    forge = """UPDATE events SET data = (data::jsonb || '{"winners": [0]}')::json
               WHERE table_id = %s AND type = 'match_ended'"""
    as_superuser(live_sql, forge, [table_id])
    # The other web process remembers the table as it truly ended.
    agent = visitor(language="es-MX", web=1).open(f"summary={table_id}")
    agent.excused.append("status of 409")
    agent.page.get_by_label("Clave de soporte").fill(SUPPORT_KEY)
    agent.press("Entrar")
    agent.sees("pueden ser falsos")
    expect(agent.page.get_by_text("Ganó")).to_have_count(0)
    hands = agent.page.locator("a[href*='hand=']")
    expect(hands).to_have_text(["Mano 1", "Mano 2", "Mano 3Sin verificar"])
    agent.looks_right("forged-summary")
    agent.use(hands.last)
    agent.sees("este ganador y estos puntos pueden ser falsos")
    agent.page.set_viewport_size({"width": 360, "height": 720})
    agent.looks_right("forged-replay")


@pytest.mark.sweep
def test_support_can_rule_on_a_hand_that_was_cut_from_the_log(visitor, match, live_sql):
    table_id, (ana, _) = match
    dispute = ana.act(table_id, "disputes", {"hand": 2, "reason": "It is gone."}).ok(201)
    as_superuser(live_sql, "DELETE FROM events WHERE table_id = %s AND seq > 8", [table_id])
    agent = sign_in(visitor().open(f"table={table_id}&dispute={dispute['id']}&support="))
    agent.excused.append("status of 409")
    agent.page.get_by_label("Note to the player").fill("So it is.")
    agent.page.get_by_label("Outcome").select_option("Uphold")
    agent.press("Resolve")
    agent.sees("Upheld")
