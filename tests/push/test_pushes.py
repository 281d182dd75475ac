import json
import re
import secrets
import time
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace

import pytest

from benchmarks.http2 import Answer
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.jobs import due
from doublesix_service.ledger.outbox import PUSH_OWNERS
from doublesix_service.push import apns, devices, multiplexer, providers, sender
from doublesix_service.settings import Settings
from doublesix_service.variables import SetupError
from tests.rig.api import in_process
from tests.rig.due import dispatching, pass_turn_time
from tests.rig.processes import DOUBLESIX, Process
from tests.rig.push_services import Apple, Google, tls_in
from tests.rig.services import Services, here
from tests.rig.waiting import until

DEVICES = "/v1/me/devices"
both = pytest.mark.parametrize("service", ["apple", "google"])


@pytest.fixture(scope="module")
def database(installation):
    return installation(RATE_LIMITS="off")


@pytest.fixture
def rig(database, tmp_path, monkeypatch):
    tls = tls_in(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    with Apple(tmp_path, tls) as apple, Google(tmp_path, tls) as google:
        named = {f"DOUBLESIX_{name}": v for name, v in (apple.settings | google.settings).items()}
        settings = Settings.read(variables := database | named)
        with closing(Services(settings)) as services, connect(settings.database) as sql:
            sql.execute("DELETE FROM due; DELETE FROM pauses")
            api = in_process(create_app(services))
            yield SimpleNamespace(
                services=services, api=api, sql=sql, apple=apple, google=google, variables=variables
            )


def phone(player, service, **request):
    device = {"platform": service.platform, "token": secrets.token_hex()}
    player.post(DEVICES, device, **request).ok(201)
    return device["token"]


def away(rig, service):
    """A player with a phone, who has been sent a friend's request."""
    phone(ana := rig.api.guest(), service)
    rig.api.guest(name="Bo").put(f"/v1/me/friends/{ana.id}").ok(204)
    return ana


def send(rig):
    """Try each waiting push once. The seconds that each one left has to wait."""
    rig.sql.execute("UPDATE due SET due_at = now() WHERE lane = 'pushes'")
    jobs = due.lease_shares(rig.sql, due.Outbound.PUSHES, {}, sender.BATCH, sender.BATCH)
    for owner in {job.owner for job in jobs}:
        assert rig.services.jobs.do([job for job in jobs if job.owner == owner])
    query = "SELECT extract(epoch FROM due_at - now())::float FROM due WHERE lane = 'pushes'"
    return [seconds for (seconds,) in rig.sql.execute(query)]


@both
def test_a_turns_push_replaces_the_last_expires_at_the_deadline_and_names_no_tile(rig, service):
    service = getattr(rig, service)
    table_id, players = rig.api.seated(turn_seconds=3600)
    view = players[0].view(table_id)
    ana = players[view["turn"]["seat"]]
    token = phone(ana, service, headers={"Accept-Language": "es-DO"})
    pass_turn_time(rig.services, rig.sql, table_id, 5)
    assert send(rig) == []
    ana.patch("/v1/me", {"locale": "en-US"}).ok()
    pass_turn_time(rig.services, rig.sql, table_id, 3000)
    assert send(rig) == []
    turn, warning = service.pushes
    assert (turn["token"], turn["text"]) == (token, "Te toca jugar en Sin pozo.")
    assert warning["text"] == "Your turn in Block is running out."
    notice = ana.items("/v1/me/notices")[0]
    assert turn["data"] == {"id": notice["id"], "type": "turn", "table_id": table_id}
    assert turn["replaces"] == warning["replaces"] == table_id
    deadline = datetime.fromisoformat(view["turn"]["deadline"]).timestamp()
    assert turn["expires"] == pytest.approx(deadline - 5, abs=30)
    assert warning["expires"] == pytest.approx(deadline - 3005, abs=30)
    assert not re.search(r"\b\d-\d\b", json.dumps(service.pushes))
    assert (service.refusals, len(service.connections)) == ([], 1)


def test_nothing_is_pushed_that_is_no_longer_news_or_no_longer_theirs(rig):
    with here(rig.services, away(rig, rig.apple)):
        rig.services.presence.write()
        away(rig, rig.apple).delete("/v1/me/tokens?which=current").ok(204)
        away(rig, rig.apple).delete("/v1/me").ok(204)
        rig.api.operator.patch(f"/v1/players/{away(rig, rig.apple).id}", {"banned": True}).ok()
        token = phone(first := rig.api.guest(), rig.apple)
        rig.api.guest().put(f"/v1/me/friends/{first.id}").ok(204)
        rig.api.guest().post(DEVICES, {"platform": "apns", "token": token}).ok(201)
        for seconds in (5, 700):
            table_id, players = rig.api.seated(turn_seconds=600, options={"target": 1000})
            phone(ana := players[players[0].view(table_id)["turn"]["seat"]], rig.apple)
            pass_turn_time(rig.services, rig.sql, table_id, seconds)
            if seconds == 5:
                ana.play_first(ana.view(table_id)).ok()
        assert rig.sql.execute("SELECT FROM due WHERE lane = 'pushes'").rowcount == 7
        assert (send(rig), rig.apple.pushes) == ([], [])


def test_one_player_cannot_make_anothers_phone_ring_without_end(rig):
    phone(ana := rig.api.guest(), rig.apple)
    pest = rig.api.guest()
    for _ in range(sender.FROM_ONE_PLAYER_AN_HOUR + 5):
        pest.create(seats=[{"kind": "me"}, {"kind": "player", "player_id": ana.id}])
    rig.api.guest(name="Bo").put(f"/v1/me/friends/{ana.id}").ok(204)
    send(rig)
    assert len(rig.apple.pushes) == sender.FROM_ONE_PLAYER_AN_HOUR + 1
    assert rig.apple.pushes[-1]["text"] == "Bo wants to be your friend."


@both
def test_a_dead_or_malformed_token_removes_its_device(rig, service):
    service = getattr(rig, service)
    ana = away(rig, service)
    service.script.append(service.gone())
    assert (send(rig), ana.items(DEVICES)) == ([], [])
    ana.post(DEVICES, {"platform": service.platform, "token": "../no?token"}).ok(201)
    rig.api.guest().put(f"/v1/me/friends/{ana.id}").ok(204)
    assert (send(rig), ana.items(DEVICES)) == ([], [])


def test_a_device_outlives_a_fault_that_is_not_its_own(rig):
    for service, answer in (
        (rig.apple, rig.apple.gone(seconds_ago=3600)),
        (rig.apple, Answer(400, {"reason": "BadTopic"})),
        (rig.google, Google.error(400, "INVALID_ARGUMENT", "message.android.ttl")),
        (rig.google, Answer(404, ["no such project"])),
    ):
        ana = away(rig, service)
        service.script.append(answer)
        assert (send(rig), len(ana.items(DEVICES)), service.pushes) == ([], 1, [])


@both
def test_a_failure_is_tried_again_no_sooner_than_it_was_asked(rig, service):
    service = getattr(rig, service)
    away(rig, service)
    service.script += [Answer(500), Answer(429, {}, (("retry-after", "120"),))]
    service.script += [Answer(503, None, (("retry-after", "300"),))]
    for least in (10, 120, 300):
        assert not rig.sql.execute("SELECT FROM pauses").rowcount
        [seconds] = send(rig)
        assert least - 5 < seconds < least + 5
    send(rig)
    assert service.pushes == []
    rig.sql.execute("DELETE FROM pauses")
    assert (send(rig), len(service.pushes)) == ([], 1)


def test_googles_token_is_kept_until_it_expires_or_is_refused(rig):
    rig.google.lifetime = 1
    for tokens in (1, 2, 2):
        away(rig, rig.google)
        assert (send(rig), len(rig.google.access_tokens)) == ([], tokens)
        rig.google.lifetime = 3600
    rig.google.access_tokens.clear()
    away(rig, rig.google)
    assert (len(send(rig)), send(rig), len(rig.google.pushes)) == (1, [], 4)


def test_apples_token_is_renewed_within_the_hour_but_not_too_often(rig, monkeypatch):
    began = time.time()
    for minutes, tokens in ((0, 1), (19, 1), (59, 2)):
        monkeypatch.setattr(apns, "time", SimpleNamespace(time=lambda m=minutes: began + 60 * m))
        away(rig, rig.apple)
        assert (send(rig), len(rig.apple.issued)) == ([], tokens)
    assert rig.apple.refusals == []
    away(rig, rig.apple)
    rig.apple.script.append(Answer(403, {"reason": "ExpiredProviderToken"}))
    assert len(send(rig)) == 1
    rig.apple.issued.clear()
    assert (send(rig), len(rig.apple.pushes)) == ([], 4)


def test_a_certificate_that_nobody_vouches_for_is_sent_nothing(rig, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    away(rig, rig.apple)
    assert (len(send(rig)), rig.apple.connections) == (1, set())


def test_a_service_that_never_answers_holds_up_only_itself(rig, monkeypatch):
    monkeypatch.setattr(multiplexer, "CALL_SECONDS", 600)
    rig.apple.script.append(None)
    with dispatching(rig.services):
        for service in (rig.apple, rig.google):
            away(rig, service)
            rig.sql.execute("UPDATE due SET due_at = now() WHERE lane = 'pushes' AND attempts = 0")
            until(lambda service=service: service.connections)
        until(lambda: rig.google.pushes)
        rig.apple.close()
    query = "SELECT owner FROM due WHERE lane = 'pushes'"
    assert rig.sql.execute(query).fetchall() == [(PUSH_OWNERS["apns"],)]


@pytest.mark.sweep
def test_a_real_worker_pushes_a_turn_to_both_services(rig):
    table_id, players = rig.api.seated(turn_seconds=3600)
    ana = players[players[0].view(table_id)["turn"]["seat"]]
    tokens = [phone(ana, service) for service in (rig.apple, rig.google)]
    with Process(DOUBLESIX, "worker", settings=rig.variables) as worker:
        until(lambda: rig.apple.pushes and rig.google.pushes)
        assert "Traceback" not in worker.output
    assert [each.pushes[0]["token"] for each in (rig.apple, rig.google)] == tokens


def test_a_push_token_is_one_device_of_the_last_player_who_added_it(api, monkeypatch):
    ana, bo, token = api.guest(), api.guest(), secrets.token_hex()
    spellings = [token, f" {token.upper()}\n", f"<{token[:8]} {token[8:]}>"]
    [device_id] = {
        ana.post(DEVICES, {"platform": "apns", "token": each}).ok(201)["id"] for each in spellings
    }
    taken = bo.post(DEVICES, {"platform": "apns", "token": token}).ok(201)
    assert (ana.items(DEVICES), bo.items(DEVICES)) == ([], [taken])
    assert bo.delete(f"{DEVICES}/{device_id}").status == 404
    bo.delete(f"{DEVICES}/{taken['id']}").ok(204)
    for wrong in ("32 bytes!", "ñ", "", "a" * 2001):
        assert list(bo.post(DEVICES, {"platform": "apns", "token": wrong}).json["errors"]) == [
            "token"
        ]
    monkeypatch.setattr(devices, "MAX_DEVICES", 2)
    added = [bo.post(DEVICES, {"platform": "fcm", "token": f"{bo.id}:{n}"}).json for n in range(3)]
    assert bo.items(DEVICES) == added[1:]


ACCOUNT = {"key_id": "K", "team_id": "T", "topic": "example.app"}


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("APNS", "{", "is not JSON"),
        ("APNS", json.dumps(ACCOUNT), "has exactly a key_file"),
        ("APNS", json.dumps(ACCOUNT | {"key_file": "/missing.p8"}), "No such file"),
        ("APNS", json.dumps(ACCOUNT | {"key_file": __file__}), "not the .p8 file"),
        ("FCM_CREDENTIALS", __file__, "not a service account's"),
        ("FCM_URL", "http://push.example", "must be an https://"),
        ("APNS_URL", "api.sandbox.push.apple.com", "must be an https://"),
    ],
    ids=range(7),
)
def test_a_setting_that_cannot_work_is_refused_by_name(name, value, said):
    with pytest.raises(SetupError, match=f"DOUBLESIX_{name} .*{said}"):
        providers.configured(Settings.read({f"DOUBLESIX_{name}": value}))
