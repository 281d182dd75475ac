"""schemathesis against a live service, with real tokens and things for the paths to name."""

import re
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.rig.api import ENDLESS, OPERATOR_KEY
from tests.rig.contract import OPERATIONS, ROOT
from tests.rig.processes import DOUBLESIX, Process
from tests.rig.scene import Scene

pytestmark = pytest.mark.sweep

EXAMPLES = 12
ROUTES = [(method, path) for method, path, _ in OPERATIONS if path != ENDLESS]


@pytest.fixture(scope="module")
def fuzzer():
    """Imported here, since it takes seconds that a run with no sweeps can save."""
    import schemathesis
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi import checks

    return SimpleNamespace(
        schema=schemathesis.openapi.from_path(ROOT / "openapi.yaml"),
        modes=list(schemathesis.GenerationMode),
        checks=[
            not_a_server_error,
            checks.status_code_conformance,
            checks.content_type_conformance,
            checks.response_headers_conformance,
            checks.response_schema_conformance,
        ],
    )


@pytest.fixture(scope="module")
def web(installation):
    """With no worker, so that no URL that is made up is ever called."""
    with Process(
        DOUBLESIX, "web", "--port", 0, settings=installation(WEBHOOK_ALLOW="127.0.0.1/32")
    ) as web:
        yield web
        assert "Traceback" not in web.output


def on_loopback(body):
    """A made-up URL would have the service look up a made-up host."""
    if not isinstance(body, dict):
        return body
    urls = [name for name in ("url", "webhook_url") if isinstance(body.get(name), str)]
    return body | {name: f"http://127.0.0.1:9/{body[name]}" for name in urls}


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_no_answer_is_a_500_or_outside_the_spec(fuzzer, web, method, path):
    status = (
        "waiting"
        if path.endswith(("join", "start"))
        else "playing"
        if "moves" in path
        else "finished"
    )
    scene, operation = Scene(web.api(), status), fuzzer.schema[path][method]
    real = {name: scene[name] for name in re.findall(r"{(\w+)}", path)}
    answered = []

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(st.one_of(*map(operation.as_strategy, fuzzer.modes)), st.booleans())
    def fuzz(case, as_made_up):
        if not (as_made_up and answered):
            case.path_parameters = real
        case.body = on_loopback(case.body)
        if "wait" in (case.query or {}):
            case.query["wait"] = (
                "0.01" if str(case.query["wait"])[:1].isdigit() else case.query["wait"]
            )
        for token in (scene.owner.token, OPERATOR_KEY):
            headers = {"Authorization": f"Bearer {token}"}
            answered.append(
                case.call_and_validate(web.url, headers=headers, checks=fuzzer.checks).status_code
            )

    fuzz()
    assert set(answered) - {401, 403}, "nothing got past the door"
