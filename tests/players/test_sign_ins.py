import json
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from doublesix_service.auth import id_tokens
from doublesix_service.settings import Settings, SetupError
from tests.rig.provider import AUDIENCE, Provider
from tests.rig.waiting import at_once


@pytest.fixture
def provider():
    with Provider("https://accounts.google.com") as running:
        yield running


@pytest.fixture
def app(alone, provider):
    return alone(IDENTITY_PROVIDERS=provider.setting)[1]


def sign_in(client, token):
    return client.post("/v1/sign-ins", {"id_token": token})


def test_an_identity_is_its_issuer_and_subject(app, provider):
    twins = at_once([lambda: sign_in(app, provider.token(sub="1", email="a@example.com"))] * 4)
    assert sorted(reply.ok()["created"] for reply in twins) == [False, False, False, True]
    [player_id] = {reply.json["id"] for reply in twins}
    as_google_also_writes = provider.token(sub="1", iss="accounts.google.com", aud=["x", AUDIENCE])
    assert sign_in(app, as_google_also_writes).ok()["id"] == player_id
    assert sign_in(app, provider.token(sub="2", email="a@example.com")).ok()["id"] != player_id
    assert app.using(twins[0].json["token"]).get("/v1/me").ok()["id"] == player_id


def test_a_guest_keeps_everything_and_nobody_takes_over_an_account(app, provider):
    guest, other = app.guest(), app.guest()
    table_id = guest.create()["id"]
    linked = sign_in(guest, provider.token(sub="1")).ok()
    assert (linked["id"], linked["created"]) == (guest.id, False)
    assert [view["id"] for view in app.using(linked["token"]).items("/v1/me/tables")] == [table_id]
    assert sign_in(other, provider.token(sub="1")).ok()["id"] == guest.id
    on_the_same_phone = sign_in(guest, provider.token(sub="2")).ok()
    assert on_the_same_phone["created"] and on_the_same_phone["id"] != guest.id
    assert sign_in(guest.bot(), provider.token()).refusal == (403, "forbidden")


def test_a_ban_holds_and_an_erasure_frees_the_identity(app, provider):
    player_id = sign_in(app, provider.token(sub="1")).ok()["id"]
    app.operator.patch(f"/v1/players/{player_id}", {"banned": True}).ok()
    for client in (app, app.guest()):
        assert sign_in(client, provider.token(sub="1")).refusal == (403, "banned")
    app.operator.delete(f"/v1/players/{player_id}").ok(204)
    assert sign_in(app, provider.token(sub="1")).ok()["created"]


def test_a_bad_token_is_refused_with_its_cause(app, provider):
    stranger, now = rsa.generate_private_key(65537, 2048), int(time.time())
    causes = {
        "unreadable": ["abc", "a.b.c", "ñ.ñ.ñ"],
        "issuer": [provider.token(iss=iss) for iss in ("https://else.example", None, [1])],
        "audience": [provider.token(aud=aud) for aud in ("other.app", None, [], {"a": 1})],
        "algorithm": [provider.token(algorithm="none"), provider.token("k" * 32, "HS256")],
        "signature": [provider.token(stranger), provider.token(stranger, kid="unknown")],
        "expired": [provider.token(exp=now - 1), provider.token(exp=now - 9999)],
        "claims": [
            *(provider.token(sub=sub) for sub in (None, "", 7, "a\0", "\ud800", "x" * 256)),
            *(provider.token(exp=exp) for exp in (None, "soon", [], 1e999)),
            provider.token(nbf=now + 999),
        ],
    }
    for cause, tokens in causes.items():
        for number, token in enumerate(tokens):
            reply = sign_in(app, token)
            assert reply.refusal == (401, "invalid_id_token"), (cause, number)
            assert reply.json["message_key"] == f"id_token_{cause}", number
    assert sign_in(app, provider.token(iat=now + 30)).ok()


def test_keys_are_kept_follow_rotation_and_cannot_be_refetched_at_will(app, provider, monkeypatch):
    monkeypatch.setattr(id_tokens, "SECONDS_A_FETCH", 3600)
    for _ in range(3):
        sign_in(app, old := provider.token()).ok()
    assert len(provider.endpoint.calls) == 1
    provider.rotate("ES256")
    sign_in(app, provider.token()).ok()
    for token in [old, *(provider.token(kid=f"made-up-{n}") for n in range(20))]:
        assert sign_in(app, token).refusal == (401, "invalid_id_token")
    assert len(provider.endpoint.calls) == id_tokens.FETCHES_AT_ONCE


def test_a_provider_that_is_down_is_a_503_and_its_known_keys_go_on(app, provider, monkeypatch):
    monkeypatch.setattr(id_tokens, "SECONDS_A_FETCH", 3600)
    provider.is_down = True
    assert sign_in(app, provider.token()).refusal == (503, "unavailable")
    provider.is_down = False
    sign_in(app, provider.token()).ok()
    provider.is_down = True
    monkeypatch.setattr(id_tokens, "FRESH_SECONDS", 0)
    for _ in range(5):
        sign_in(app, provider.token()).ok()
        assert sign_in(app, provider.token(kid="newer")).refusal == (503, "unavailable")
    assert len(provider.endpoint.calls) == id_tokens.FETCHES_AT_ONCE


@pytest.mark.parametrize(
    "wrong",
    [{"audience": []}, {"audience": 7}, {"issuer": ""}, {"jwks_url": "id.example"}, {"aud": "a"}],
)
def test_a_wrong_provider_is_refused_at_the_start(wrong):
    right = {"issuer": "i", "audience": ["a", "b"], "jwks_url": "https://id.example/keys"}
    assert Settings.read({"DOUBLESIX_IDENTITY_PROVIDERS": json.dumps([right])}).identity_providers
    for value in (json.dumps([right | wrong]), json.dumps(right), "[{"):
        with pytest.raises(SetupError, match="DOUBLESIX_IDENTITY_PROVIDERS"):
            Settings.read({"DOUBLESIX_IDENTITY_PROVIDERS": value})
