"""What every screen has: a language, and problems in a player's words."""

import json

import pytest
from playwright.sync_api import expect

from tests.rig.waiting import until

FAULT = {
    "status": 500,
    "content_type": "application/problem+json",
    "body": json.dumps({"status": 500, "code": "internal_error", "detail": "It has been logged."}),
}
FILLED_IN = """async () => {
    const { t, listed, duration } = await import("./web/language.js");
    const name = Object.assign(document.createElement("bdi"), { textContent: "<b>{target}" });
    const title = t("shell.match_title", { game: name, target: 15000 });
    const names = listed(["Ana", "Bo", "Inés"]).join("");
    return [title.textContent, title.contains(name), names, duration(120)];
}"""


def test_the_browser_chooses_the_language_and_the_switch_is_remembered(visitor, live_api):
    ana = visitor("touch", language="es-MX").be(live_api.guest())
    ana.excused.append("status of 404")
    with ana.page.expect_response("**/v1/tables/*") as refused:
        ana.open("play=nowhere")
    assert refused.value.headers["content-language"] == "es"
    ana.sees("Esa mesa no existe, o es privada.")
    expect(ana.page.locator("html")).to_have_attribute("lang", "es")
    filled_in = ["<b>{target} a 15,000", True, "Ana, Bo e Inés", "2 minutos"]
    assert ana.page.evaluate(FILLED_IN) == filled_in
    ana.looks_right("problem")

    ana.page.get_by_label("Idioma").select_option("English")
    ana.sees("There is no such table, or it is private.")
    ana.page.reload()
    expect(ana.page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.sweep
def test_a_500_is_tried_again_until_the_sixth_in_a_row(visitor, live_api):
    table_id, (player, _) = live_api.seated()
    ana = visitor().be(player)
    ana.excused.append("status of 500")
    for path in (table_id, "stream*"):
        ana.page.route(f"**/{path}", lambda route: route.fulfill(**FAULT), times=1)
    with ana.page.expect_response(lambda answer: "/stream" in answer.url and answer.ok):
        ana.open(f"play={table_id}")
    until(ana.tiles)

    tries = []
    ana.page.route("**/v1/tables/broken", lambda route: tries.append(route.fulfill(**FAULT)))
    ana.page.clock.install()
    ana.open("play=broken")
    given_up = ana.page.get_by_text("Something went wrong on our side.")
    until(lambda: ana.page.clock.run_for(1000) or given_up.count())
    assert len(tries) == 6
