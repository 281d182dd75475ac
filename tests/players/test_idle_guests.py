from doublesix_service.players import idle_guests
from doublesix_service.players.idle_guests import IdleGuests
from doublesix_service.settings import Settings
from doublesix_service.worker.sweeper import tidy


def test_old_guests_who_never_played_are_removed_and_nobody_else(alone, monkeypatch):
    monkeypatch.setattr(idle_guests, "LOOKED_AT", 3)
    services, api, sql = alone()
    idle, played, maker, banned, queued = (api.guest() for _ in range(5))
    played.create()
    played.put(f"/v1/me/blocks/{idle.id}").ok(204)
    idle.post("/v1/me/transfer-codes").ok(201)
    bot = maker.bot()
    api.operator.patch(f"/v1/players/{banned.id}", {"banned": True}).ok()
    queued.post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
    account = api.operator.post("/v1/players", {"external_id": "7"}).ok(201)
    sql.execute("UPDATE players SET created_at = now() - interval '31 days'")
    kept = {each.id for each in (played, maker, banned, queued, bot, api.guest())} | {account["id"]}
    remover = IdleGuests(services.database, 30)

    def after_a_round():
        for _ in range(3):
            remover.remove_some()
        return {player_id for (player_id,) in sql.execute("SELECT id FROM players")}

    assert after_a_round() == kept | {idle.id}
    assert idle.get("/v1/me").status == 401
    sql.execute("UPDATE players SET evict_until = now() WHERE id = %s", [idle.id])
    assert after_a_round() == kept
    assert all(each.get("/v1/me").status == 200 for each in (played, maker, queued, bot))


def test_guests_are_kept_unless_the_operator_says_otherwise():
    assert Settings.read({}).idle_guest_days is None
    assert Settings.read({"DOUBLESIX_IDLE_GUEST_DAYS": "90"}).idle_guest_days == 90


def test_expired_transfer_codes_are_removed(alone):
    services, api, sql = alone()
    late, prompt = api.guest(), api.guest()
    for player in (late, prompt):
        player.post("/v1/me/transfer-codes").ok(201)
    sql.execute("UPDATE transfer_codes SET expires_at = now() WHERE player_id = %s", [late.id])
    tidy(services)
    assert sql.execute("SELECT player_id FROM transfer_codes").fetchall() == [(prompt.id,)]
