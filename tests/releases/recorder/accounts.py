"""Chapters of the history: players, bots, staff, and the work that waits for a worker."""

from api_spec.webhooks import ALL_TYPES
from release import past_the_first_hand

from tests.rig.due import work_at
from tests.rig.endpoint import first_move, saying, status
from tests.rig.factories import inviting

FINDING = {"outcome": "rejected", "note": "The log verifies."}


def players(history):
    release, api, operator = history.release, history.release.api, history.operator
    ana, friend, asked, blocked, banned, erased, signed_out = release.guests(7)
    ana.patch("/v1/me", {"avatar": "fox", "country": "DO", "locale": "es-DO"}).ok()
    ana.post("/v1/sign-ins", {"id_token": history.provider.token(sub="ana")}).ok()
    history.notes["identity"] = {"issuer": history.provider.issuer, "sub": "ana", "id": ana.id}
    linked = operator.post("/v1/players", {"external_id": "bo-7", "name": "Bo"}).ok(201)
    history.regulars[0] = release.known(api.using(linked["token"], linked["id"]))
    ana.befriend(friend)
    ana.put(f"/v1/me/friends/{asked.id}").ok(204)
    friend_code = ana.get("/v1/me/friend-code").ok()["code"]
    for player in (blocked, erased):
        ana.put(f"/v1/me/blocks/{player.id}").ok(204)
    ana.post(f"/v1/players/{blocked.id}/name-reports").ok(204)
    table_id = history.named("erased in play", release.matched([banned, erased], ruleset="block"))
    release.play(table_id, until=past_the_first_hand)
    erased.act(table_id, "disputes", {"hand": 1, "reason": "Forget me."}).ok(201)
    erased.delete("/v1/me").ok(204)
    ban = {"banned": True, "ban_reason": "Stalling", "banned_until": "2099-01-31T00:00:00Z"}
    operator.patch(f"/v1/players/{banned.id}", ban).ok()
    history.notes["banned_for_a_time"] = {"id": banned.id, "token": banned.token}
    operator.delete(f"/v1/players/{signed_out.id}/tokens").ok(204)
    operator.put("/v1/emotes", {"items": [{"emote": "wow", "en": "Wow!", "es": "¡Guau!"}]}).ok(204)
    code = ana.post("/v1/me/transfer-codes").ok(201)["code"]
    history.own_reads += [
        (ana, "/v1/me/friend-code"),
        (ana, "/v1/me/export"),
        (friend, f"/v1/friend-codes/{friend_code}"),
    ]
    history.later += [
        lambda: api.post("/v1/transfers", {"code": code}).ok(201),
        lambda: operator.post("/v1/players", {"external_id": "bo-7"}).ok(201),
        lambda: asked.put(f"/v1/me/friends/{ana.id}").ok(204),
    ]


def http_bots(history):
    release, maker = history.release, history.regulars[4]
    twins = [release.known(maker.bot(name=name)) for name in ("Castor", "Pollux")]
    release.left_by(release.matched(twins, ruleset="block"), twins[1:])
    history.notes["bot_of_five_games"] = {"id": twins[0].id, "maker_token": maker.token}
    maker.delete(f"/v1/bots/{maker.bot().id}").ok(204)
    wish = {"name": "Pushy", "webhook_url": history.endpoint.url, "accepts": "anyone"}
    made = maker.post("/v1/bots", wish | {"rulesets": ["draw", "dominican"]}).ok(201)
    pushed = release.known(maker.using(made["token"], made["id"]))
    table_id = maker.create(ruleset="draw", seats=[inviting(pushed), {"kind": "bot"}])["id"]
    for answer in (saying(lambda call: b"pass"), status(500), first_move, None):
        release.play(table_id, until=lambda view: view["turn"]["seat"] == 0)
        if answer:
            history.endpoint.answer = answer
            release.services.pushes.take_turn(table_id, pushed.id)
    history.notes["push_bot"] = made | {"table_id": history.named("a call is pending", table_id)}
    for bot in (*twins, pushed):
        history.own_reads += [(maker, f"/v1/bots/{bot.id}"), (maker, f"/v1/bots/{bot.id}/calls")]


def support(history):
    release, operator, (ana, bo) = history.release, history.operator, history.regulars[:2]
    staff, dismissed = release.api.staff("Marta"), release.api.staff("Nico")
    operator.delete(f"/v1/staff-keys/{dismissed.id}").ok(204)
    table_id = release.started([ana, bo], "all_fives", options={"target": 1})
    ana.move(table_id, 999, "6-6")
    release.play(history.named("disputed", table_id))
    complaint, key = {"hand": 1, "reason": "It was rigged."}, {"Idempotency-Key": "dispute"}
    path = f"/v1/tables/{table_id}/disputes"
    opened = ana.post(path, complaint, headers=key).ok(201)
    staff.post(f"/v1/disputes/{bo.post(path, complaint).ok(201)['id']}/resolution", FINDING).ok()
    kept, revoked = (ana.act(table_id, "shares", {"hand": 1}).ok(201) for _ in range(2))
    ana.delete(f"/v1/tables/{table_id}/shares/{revoked['id']}").ok(204)
    upheld, waiting = (
        ana.post(f"/v1/players/{bo.id}/reports", report).ok(201)["id"]
        for report in (
            {"kind": "cheating", "table_id": table_id, "text": "Signals"},
            {"kind": "abuse"},
        )
    )
    staff.post(f"/v1/reports/{upheld}/resolution", {"outcome": "upheld"}).ok()
    history.own_reads += [
        (ana, f"/v1/disputes/{opened['id']}"),
        (ana, f"/v1/tables/{table_id}/shares"),
        (ana, f"/v1/tables/{table_id}/stream"),
        (ana.using(kept["token"]), f"/v1/tables/{table_id}"),
        (ana.using(revoked["token"]), f"/v1/tables/{table_id}"),
        (staff, f"/v1/reports/{upheld}"),
        (staff, "/v1/players?name=bo"),
        (dismissed, "/v1/reports"),
    ]
    history.later += [
        lambda: ana.post(path, complaint, headers=key).ok(201),
        lambda: staff.post(f"/v1/disputes/{opened['id']}/resolution", FINDING).ok(),
        lambda: staff.post(f"/v1/reports/{waiting}/resolution", {"outcome": "rejected"}).ok(),
    ]
    history.notes["never_rematched"] = {"table_id": table_id, "tokens": [ana.token, bo.token]}


def analyses(history):
    """A review and a pair's finding that are stored, and a review that is still to be made."""
    release, four = history.release, history.release.guests(4)
    table_id = history.named("reviewed", release.started(four, "partner_block"))
    release.play(table_id, until=lambda view: view["hand_number"] > 2)
    release.operator.act(table_id, "stop").ok()
    done, pending = (f"/v1/tables/{table_id}/hands/{hand}/review" for hand in (1, 2))
    pair = f"/v1/players/{four[0].id}/collusion?partner_id={four[2].id}"
    for client, path in (four[0], done), (release.api.support, pair):
        while client.get(path).ok()["status"] != "ready":
            query = "SELECT table_id FROM due WHERE kind IN ('review', 'collusion')"
            work_at(release.services.jobs, release.sql, release.sql.execute(query).fetchone()[0])
        history.own_reads.append((client, path))
    assert four[0].get(pending).ok()["status"] == "pending"
    history.notes["pending_review"] = {"table_id": table_id, "hand": 2}
    history.own_reads.append((release.api.support, f"/v1/players/{four[0].id}/partners"))


def tickets(history):
    release, (player, ana, bo) = history.release, history.release.guests(3)
    cancelled = player.post("/v1/matchmaking", {"ruleset": "block"}).ok(201)
    player.delete(f"/v1/matchmaking/{cancelled['id']}").ok(204)
    waiting = player.post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
    asking = ana.post("/v1/matchmaking", {"ruleset": "dominican", "partner_id": bo.id}).ok(201)
    history.own_reads += [
        (player, f"/v1/matchmaking/{cancelled['id']}"),
        (ana, f"/v1/matchmaking/{asking['id']}"),
        (bo, "/v1/me/partner-requests"),
    ]
    history.notes["waiting_ticket"] = waiting | {"token": player.token}
    assert release.sql.execute("SELECT FROM tickets WHERE status = 'waiting'").rowcount == 2


def webhooks(history):
    """One has a delivery of each type pending, of which one has failed. Another is gone."""
    release, operator, (ana, bo) = history.release, history.operator, history.regulars[:2]
    live, gone = (
        operator.post("/v1/webhooks", {"url": history.endpoint.url} | wish).ok(201)
        for wish in ({"types": ALL_TYPES}, {"types": ["invited"], "only_when_away": True})
    )
    history.notes["webhook"] = live
    table_id = bo.create(seats=[{"kind": "me"}, inviting(ana)], turn_seconds=600)["id"]
    ana.act(table_id, "join").ok()
    release.left_by(table_id, [bo])
    dispute = ana.act(table_id, "disputes", {"hand": 1, "reason": "Too easy."}).ok(201)
    ana.support.post(f"/v1/disputes/{dispute['id']}/resolution", FINDING).ok()
    wish = {"name": "Called off", "ruleset": "block", "format": "knockout"}
    made = operator.post("/v1/tournaments", wish).ok(201)
    path = f"/v1/tournaments/{history.named('a cancelled tournament', made['id'])}"
    for player in (ana, bo):
        player.post(f"{path}/entries", {"code": made["code"]}).ok()
    operator.post(f"{path}/start").ok()
    release.direct(made["id"])
    operator.delete(path).ok(204)
    release.direct(made["id"])
    history.notes["tournaments"].append(made["id"])
    release.sql.execute("UPDATE deliveries SET due_at = now()")
    for webhook, code in (live, 500), (gone, 410):
        history.endpoint.answer = status(code)
        assert release.services.sender.send_next(webhook["id"])
        history.own_reads.append((operator, f"/v1/webhooks/{webhook['id']}/failures?types=all"))
