import re

import pytest
from playwright.sync_api import expect

from tests.rig.contract import OPERATIONS


@pytest.mark.parametrize(("path", "kind"), [("/", "text/html"), ("/web/main.js", "javascript")])
def test_the_page_may_load_nothing_from_elsewhere_or_inline(api, path, kind):
    reply = api.get(path)
    policy = dict(
        part.split(" ", 1) for part in reply.headers["Content-Security-Policy"].split("; ")
    )
    assert kind in reply.headers["Content-Type"]
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'", "'script'"}


@pytest.mark.parametrize("path", ["/web/../settings.py", "/web/%2e%2e/settings.py", "/web/%00"])
def test_nothing_else_is_served_from_beside_it(api, path):
    assert api.get(path).refusal == (404, "not_found")


def test_a_setting_turns_the_page_off(alone):
    _, api, _ = alone(WEB_APP="off")
    assert [api.get(path).status for path in ("/", "/web/main.js", "/v1/keys")] == [404, 404, 200]


@pytest.mark.sweep
def test_the_docs_page_draws_every_operation_with_no_network(visitor):
    reader = visitor()
    reader.page.goto(f"{reader.url}/docs")
    expect(reader.page.locator(".opblock")).to_have_count(len(OPERATIONS))
    page = reader.page.content()
    assert not re.search(r'src="(https?:)?//', page)
    for *_, operation in OPERATIONS:
        assert f'-{operation["operationId"]}"' in page
