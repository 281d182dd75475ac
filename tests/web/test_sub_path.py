"""The page and /docs behind a proxy that serves them at /games/dominoes/."""

import pytest
from playwright.sync_api import expect

from tests.rig.api import over_http, play_among
from tests.rig.factories import DealFactory
from tests.rig.processes import DOUBLESIX, Process
from tests.rig.proxy import proxy

PREFIX = "/games/dominoes"
DEAL = DealFactory(hands=["6-6 6-3", "6-1 6-5"])


@pytest.fixture
def url(live, webs):
    """The hardest case: the service is told nothing of the proxy."""
    with proxy(live[0].url, PREFIX, says_so=False) as url:
        yield url


@pytest.mark.sweep
def test_a_move_is_played_and_a_match_is_shared(visitor, url):
    table_id, players = over_http(url).seated(options={"target": 1}, deals=[DEAL])
    first = players[0].view(table_id)
    person = visitor().be(players[first["turn"]["seat"]])
    person.page.goto(f"{url}/#play={table_id}")
    with person.page.expect_response(f"{url}/v1/tables/{table_id}/moves"):
        person.play_a_tile()
    play_among(players, table_id)
    person.page.goto(f"{url}/#table={table_id}")
    person.press("Share this hand")
    link = person.page.get_by_label("Anyone with this link").input_value()
    assert link.startswith(f"{url}/#table=")
    person.page.goto(link)
    person.sees("The log verifies")


@pytest.mark.sweep
def test_the_docs_page_sends_its_requests_through_the_proxy(visitor, url):
    page = visitor().page
    page.goto(f"{url}/docs")
    operation = page.locator("#operations-players-create_player")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".request-url pre")).to_have_text(f"{url}/v1/players")
    expect(operation.locator(".live-responses-table")).to_contain_text("201")


def test_a_trusted_proxys_prefix_is_in_share_links_and_the_spec(live_variables, webs):
    settings = live_variables | {"DOUBLESIX_TRUSTED_PROXIES": "1"}
    with (
        Process(DOUBLESIX, "web", "--port", 0, settings=settings) as web,
        proxy(web.url, PREFIX, says_so=True) as url,
    ):
        api = over_http(url)
        table_id, (ana, _) = api.seated()
        assert ana.act(table_id, "shares").ok(201)["url"].startswith(f"{url}/#table={table_id}")
        assert api.get("/openapi.json").ok()["servers"] == [{"url": PREFIX}]


@pytest.mark.parametrize(
    "path", ["/docs/", "/docs/assets", "/web", "/web/", "/v1/keys/", "//docs/"]
)
def test_no_redirect_leads_out_of_the_sub_path(api, path):
    assert "Location" not in api.get(path).headers


def test_a_prefix_from_a_proxy_that_is_not_trusted_is_ignored(alone):
    _, api, _ = alone(TRUSTED_PROXIES="0")
    assert "servers" not in api.get("/openapi.json", headers={"X-Forwarded-Prefix": PREFIX}).ok()
