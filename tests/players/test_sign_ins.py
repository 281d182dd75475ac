import json
import time
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from doublesix_service.auth import id_tokens
from doublesix_service.settings import Settings
from doublesix_service.variables import SetupError
from tests.rig.provider import AUDIENCE, Provider
from tests.rig.waiting import at_once


@pytest.fixture
def provider():
    with Provider("https://accounts.google.com") as running:
        yield running


@pytest.fixture
def app(alone, provider):
    return alone(IDENTITY_PROVIDERS=provider.setting, WEBHOOK_ALLOW="127.0.0.1/32")[1]


def sign_in(client, token, key=None, **more):
    headers = {"Idempotency-Key": key} if key else {}
    return client.post("/v1/sign-ins", {"id_token": token, **more}, headers=headers)


def signed_in(client, token):
    player = sign_in(client, token).ok()
    return client.using(player["token"], player["id"])


def test_an_identity_is_its_issuer_and_subject(app, provider):
    twins = at_once([lambda: sign_in(app, provider.token(sub="1", email="a@example.com"))] * 4)
    assert sorted(reply.ok()["created"] for reply in twins) == [False, False, False, True]
    [player_id] = {reply.json["id"] for reply in twins}
    as_google_also_writes = provider.token(
        sub="1", iss="accounts.google.com", aud=[AUDIENCE], azp=AUDIENCE
    )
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


def test_a_token_with_a_nonce_signs_in_once_and_only_with_that_nonce(app, provider):
    token = provider.token(nonce=sha256(b"secret").hexdigest())
    for wrong in (None, "", "guess", sha256(b"secret").hexdigest()):
        assert sign_in(app, token, nonce=wrong).json["message_key"] == "id_token_nonce"
    twins = at_once([lambda n=n: sign_in(app, token, f"key {n}", nonce="secret") for n in range(4)])
    [(key, first)] = [(f"key {n}", each.json) for n, each in enumerate(twins) if each.status == 200]
    for other in (None, "another key"):
        assert sign_in(app, token, other, nonce="secret").refusal == (401, "invalid_id_token")
    again = sign_in(app, token, key, nonce="secret").ok()
    assert (again["id"], again["created"]) == (first["id"], True)
    app.using(again["token"]).delete("/v1/me/tokens?which=all").ok(204)
    assert sign_in(app, token, key, nonce="secret").refusal == (401, "invalid_id_token")


def test_a_cached_token_works_until_all_tokens_are_revoked_and_a_dead_bearer_is_none(app, provider):
    cached, unused = provider.token(sub="1"), provider.token(sub="1", iat=int(time.time()) - 5)
    player = signed_in(app, cached)
    assert sign_in(app, cached).ok()["id"] == player.id
    player.delete("/v1/me/tokens?which=all").ok(204)
    for stolen in (cached, unused):
        assert sign_in(app, stolen).json["message_key"] == "id_token_revoked"
    for client in (player, app.using("not a token")):
        assert sign_in(client, provider.token(sub="1", jti="new")).ok()["id"] == player.id


def test_an_owner_sees_a_thiefs_identity_and_unlinks_it_with_its_tokens(app, provider):
    owner = app.guest()
    thief = signed_in(owner, provider.token(sub="thief"))
    [identity] = owner.get("/v1/me").ok()["identities"]
    assert identity["issuer"] == provider.issuer
    owner.delete(f"/v1/me/identities/{identity['id']}").ok(204)
    assert thief.get("/v1/me").status == 401
    assert owner.get("/v1/me").ok()["identities"] == []
    assert sign_in(app, provider.token(sub="thief", jti="new")).ok()["id"] != owner.id
    assert owner.delete(f"/v1/me/identities/{identity['id']}").status == 404


def test_a_guest_who_is_left_behind_is_named_and_loses_nothing(app, provider):
    known, guest = signed_in(app, provider.token(sub="1")), app.guest(name="Ana")
    table_id = guest.create()["id"]
    answer = sign_in(guest, provider.token(sub="1")).ok()
    left = {"id": guest.id, "name": "Ana", "live_tables": 1, "matches": 0}
    assert (answer["id"], answer["left_guest"]) == (known.id, left)
    assert guest.view(table_id)["status"] == "waiting"
    assert sign_in(known, provider.token(sub="2")).ok()["left_guest"] is None
    assert sign_in(guest, provider.token(sub="3")).ok()["left_guest"] is None


def test_a_ban_outlasts_an_erasure_and_an_honest_erasure_frees_the_identity(app, provider):
    cheat, honest = (signed_in(app, provider.token(sub=sub)) for sub in "12")
    app.operator.patch(f"/v1/players/{cheat.id}", {"banned": True}).ok()
    for _ in ("before", "after"):
        for client in (app, app.guest()):
            assert sign_in(client, provider.token(sub="1")).refusal == (403, "banned")
        cheat.delete("/v1/me")
    app.operator.patch(f"/v1/players/{cheat.id}", {"banned": False}).ok()
    honest.delete("/v1/me").ok(204)
    for sub in "12":
        assert sign_in(app, provider.token(sub=sub)).ok()["created"]


def test_plain_http_is_only_for_a_network_that_is_allowed(alone, provider):
    by_name = provider.setting.replace("127.0.0.1", "localhost")
    app = alone(IDENTITY_PROVIDERS=by_name, WEBHOOK_ALLOW="10.0.0.0/8")[1]
    assert sign_in(app, provider.token()).refusal == (503, "unavailable")
    assert not provider.endpoint.calls


def test_a_bad_token_is_refused_with_its_cause(app, provider):
    stranger, now = rsa.generate_private_key(65537, 2048), int(time.time())
    causes = {
        "unreadable": [
            "abc",
            "a.b.c",
            "ñ.ñ.ñ",
            provider.token(header={"typ": "at+jwt"}),
            provider.token(typ="Bearer"),
            provider.token(token_use="access"),
        ],
        "issuer": [provider.token(iss=iss) for iss in ("https://else.example", None, [1])],
        "audience": [
            *(
                provider.token(aud=aud)
                for aud in ("other.app", None, [], {"a": 1}, [AUDIENCE, "x"])
            ),
            *(provider.token(azp=azp) for azp in ("other.app", "", [AUDIENCE])),
        ],
        "algorithm": [provider.token(algorithm="none"), provider.token("k" * 32, "HS256")],
        "signature": [provider.token(stranger), provider.token(stranger, kid="unknown")],
        "expired": [provider.token(exp=now - 1), provider.token(exp=now - 9999)],
        "claims": [
            *(provider.token(sub=sub) for sub in (None, "", 7, "a\0", "\ud800", "x" * 256)),
            *(provider.token(exp=exp) for exp in (None, "soon", [], 1e999)),
            provider.token(iat=None),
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
    [
        {"audience": []},
        {"audience": 7},
        {"issuer": ""},
        {"jwks_url": "id.example"},
        {"aud": "a"},
        {"jwks_url": "http://id.example/keys"},
    ],
)
def test_a_wrong_provider_is_refused_at_the_start(wrong):
    right = {"issuer": "i", "audience": ["a", "b"], "jwks_url": "https://id.example/keys"}
    assert Settings.read({"DOUBLESIX_IDENTITY_PROVIDERS": json.dumps([right])}).identity_providers
    for value in (json.dumps([right | wrong]), json.dumps(right), "[{"):
        with pytest.raises(SetupError, match="DOUBLESIX_IDENTITY_PROVIDERS"):
            Settings.read({"DOUBLESIX_IDENTITY_PROVIDERS": value})
