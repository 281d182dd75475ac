import re

import pytest

from tests.rig.contract import OPERATIONS
from tests.rig.waiting import until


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
    drawn, wanted = set(), {operation["operationId"] for *_, operation in OPERATIONS}

    def has_drawn_all():
        """Of so long a list, Swagger UI draws only what is near the screen."""
        ids = reader.page.eval_on_selector_all(".opblock", "all => all.map(each => each.id)")
        drawn.update(each.rpartition("-")[2] for each in ids)
        reader.page.mouse.wheel(0, 300 * bool(ids))
        return drawn == wanted

    until(has_drawn_all)
    assert not re.search(r'src="(https?:)?//', reader.page.content())
