"""Nothing that a client sends gives a 500. The test client checks that of every answer."""

import json
import re
import socket
from contextlib import closing, suppress
from urllib.parse import quote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.settings import Settings
from tests.rig.api import in_process, play_among
from tests.rig.contract import OPERATIONS, SPEC
from tests.rig.services import Services
from tests.rig.sweeps import sampled
from tests.rig.waiting import PATIENCE_SECONDS, until


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b" ",
        b"\xff\xfe\xfd",
        b"{'name': 'Ana'}",
        b'{"name": NaN}',
        b'{"name": 1e999}',
        b'{"name": "a", "name": "b"}',
        b'{"\\ud800": 1, "\\ud800": 2}',
        b"[" * 60_000,
        b"1" * 60_000,
    ],
    ids=lambda body: ascii(body[:20]),
)
def test_a_body_that_is_not_json(api, body):
    assert api.post("/v1/players", data=body).refusal == (400, "malformed_json")


@pytest.mark.parametrize("body", ["null", "[]", '"Ana"', "1.5", '{"\\ud800\\u0000": 1}'])
def test_json_that_is_not_the_object_asked_for(api, body):
    assert api.post("/v1/players", data=body).refusal == (422, "invalid_request")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_saved_on_windows_reads_the_same(api, encoding):
    body = '{\r\n "name": "Zoë"\r\n}\r\n'.encode(encoding)
    assert api.post("/v1/players", data=body).ok(201)["name"] == "Zoë"


def test_a_body_must_say_that_it_is_json_unless_it_is_empty(api):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert api.post("/v1/players", {}, headers=form).refusal == (415, "unsupported_media_type")
    assert api.post("/v1/players", headers=form).status == 201


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_have_64_kib_and_no_more(webs, chunked):
    def send(size):
        body = b"{}".ljust(size)
        return webs[0].post("/v1/players", data=iter([body]) if chunked else body)

    assert send(65_536).status == 201
    for size in (65_537, 70_000):
        assert send(size).refusal == (413, "body_too_large")


def test_a_flood_of_faults_gets_a_short_answer(api):
    reply = api.post("/v1/players", {f"field{n}": n for n in range(3000)})
    assert len(reply.json["errors"]) == 50


def test_unknown_paths_and_methods(api):
    for path in ("/v2/tables", "/v1//keys", "/v1/keys/", "/docs/assets/nothing.js"):
        assert api.get(path).refusal == (404, "not_found")
    reply = api.request("PUT", "/v1/keys")
    assert (reply.refusal, reply.headers["Allow"]) == (
        (405, "method_not_allowed"),
        "GET, HEAD, OPTIONS",
    )


POST = b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"


@pytest.mark.parametrize(
    "raw",
    [
        b"hello\xff\r\n\r\n",
        b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\nX: " + b"a" * 9000 + b"\r\n\r\n",
        POST + b"Content-Length: -1\r\n\r\n",
        POST + b"Transfer-Encoding: br\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\nbad trailer\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\n20\r\n{}",
        POST + b"Content-Length: 20\r\n\r\n{}",
    ],
    ids=range(9),
)
def test_broken_http_gets_problem_details_too(live, webs, raw):
    with socket.create_connection(
        ("127.0.0.1", urlsplit(live[0].url).port), PATIENCE_SECONDS
    ) as client:
        client.sendall(raw)
        with suppress(OSError):  # The server may have answered and closed already.
            client.shutdown(socket.SHUT_WR)
        answer = client.makefile("rb")
        head = b"".join(iter(answer.readline, b"\r\n")).decode()
        length = int(head.lower().partition("content-length:")[2].split()[0])
        problem = json.loads(answer.read(length))
    assert head.startswith("HTTP/1.1 400")
    assert "application/problem+json" in head
    assert problem["code"] == "malformed_request"


TEXT = st.text(st.characters(exclude_categories=()), max_size=8)
NAMES = sorted(
    {
        name
        for schema in SPEC["components"]["schemas"].values()
        for name in schema.get("properties", ())
    }
)
WORDS = ["block", "cutthroat", "me", "bot", "player", "left", "6-6", "public", "abc"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=6,
)
WITH_INPUT = {
    operation["operationId"]: (method, path, operation)
    for method, path, operation in OPERATIONS
    if "requestBody" in operation or "parameters" in operation
}
QUICK = ("create_player", "create_table", "play_move", "list_events", "create_tournament")


@pytest.fixture(scope="module")
def apart(installation):
    with closing(Services(Settings.read(installation()))) as services:
        yield in_process(create_app(services))


@pytest.mark.parametrize("operation_id", sampled(WITH_INPUT, *QUICK))
def test_any_value_in_any_field_gets_a_documented_answer(apart, operation_id):
    method, template, operation = WITH_INPUT[operation_id]
    table_id, (player, other) = apart.seated(options={"target": 1})
    play_among([player, other], table_id)
    known = {"table_id": table_id, "player_id": other.id, "ruleset": "block", "hand": "1"}
    if "{tournament_id}" in template:
        wish = {"name": "Friday", "ruleset": "dominican", "format": "swiss"}
        known["tournament_id"] = player.post("/v1/tournaments", wish).ok(201)["id"]
    path = re.sub(r"{(\w+)}", lambda part: known.get(part[1], table_id), template)
    fields, sound = [], {}
    if body := operation.get("requestBody"):
        name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        schema = SPEC["components"]["schemas"][name]
        fields = list(schema["properties"])
        sound = {f: schema["properties"][f]["examples"][0] for f in schema.get("required", ())}
    query = [p["name"] for p in operation.get("parameters", ()) if p["in"] == "query"]
    # A good `wait` would only wait, and a good URL would have its host looked up.
    names = [name for name in fields + query if name not in ("wait", "url")] or ["unknown"]
    sound |= {"url": "ftp://127.0.0.1"} if "url" in sound else {}

    @settings(max_examples=40)
    @given(st.sampled_from(names), VALUES, st.sampled_from([player, apart.operator]))
    def send(name, value, caller):
        if name not in query:
            reply = caller.request(method, path, sound | {name: value})
        else:
            text = quote(str(value), errors="surrogatepass")
            reply = caller.request(method, f"{path}?{name}={text}")
        assert reply.status < 500

    send()


def test_with_the_database_away_requests_get_503_and_then_recover(installation, wire, postgres):
    variables = installation()
    api = in_process(create_app(wire(variables)))
    player = api.guest()
    view = player.create()
    name = urlsplit(variables["DOUBLESIX_DATABASE_URL"]).path[1:]
    with connect(postgres) as admin:
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        for path in (f"/v1/tables/{view['id']}", "/readyz"):
            reply = player.get(path)
            assert (reply.refusal, reply.headers["Retry-After"]) == ((503, "unavailable"), "1")
        api.get("/healthz").ok()
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    until(lambda: api.get("/readyz").status == 200)
    assert player.view(view["id"]) == view
