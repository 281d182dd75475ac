import pytest

from tests.rig.api import matched_and_played, play_among
from tests.rig.due import fall_due
from tests.rig.factories import inviting
from tests.rig.logs import verified

ME = {"kind": "me"}


def kinds(view):
    return [seat["kind"] for seat in view["seats"]]


def test_a_bot_is_a_player_that_belongs_to_its_maker(api):
    maker = api.guest()
    made = maker.post("/v1/bots", {"name": " Tipsy "}).ok(201)
    secrets = {name: made.pop(name) for name in ("token", "webhook_secret")}
    assert secrets["webhook_secret"].startswith("whsec_")
    assert {"name": "Tipsy", "maker_id": maker.id, "accepts": "maker"}.items() <= made.items()
    bot, path = api.using(secrets["token"]), f"/v1/bots/{made['id']}"
    assert bot.get("/v1/me").ok()["id"] == made["id"]
    assert maker.items("/v1/bots") == [made]
    for reader in (maker, bot, api.operator):
        assert reader.get(path).ok() == made
        assert reader.items(f"{path}/calls") == []
    for stranger in (api.guest(), api.support, maker.bot()):
        assert stranger.get(path).refusal == (404, "not_found")
        assert stranger.get(f"{path}/calls").refusal == (404, "not_found")
        assert stranger.patch(path, {"name": "Mine"}).refusal == (404, "not_found")
        assert stranger.delete(path).refusal == (404, "not_found")
    assert maker.get(f"/v1/bots/{maker.id}").refusal == (404, "not_found")
    assert maker.get("/v1/bots/nonsense").refusal == (404, "not_found")


def test_only_the_maker_changes_a_bot_or_renews_its_token(api):
    maker = api.guest()
    bot = maker.bot()
    path = f"/v1/bots/{bot.id}"
    for other in (api.operator, bot):
        assert other.patch(path, {"webhook_url": ""}).refusal == (403, "forbidden")
        assert other.post(f"{path}/credentials").refusal == (403, "forbidden")
    renewed = maker.post(f"{path}/credentials").ok(201)
    assert bot.get("/v1/me").refusal == (401, "unauthenticated")
    assert api.using(renewed["token"]).get("/v1/me").ok()["id"] == bot.id


def test_a_bot_makes_no_bots_and_takes_no_lessons(api):
    bot = api.guest().bot()
    assert bot.post("/v1/bots", {"name": "Junior"}).refusal == (403, "forbidden")
    assert bot.post("/v1/tutorials").refusal == (403, "forbidden")


def test_a_url_is_checked_when_it_is_set_and_an_empty_one_removes_it(alone):
    _, api, _ = alone(WEBHOOK_ALLOW="127.0.0.1/32")
    maker, allowed = api.guest(), "http://127.0.0.1:9/turn"
    path = f"/v1/bots/{maker.bot(webhook_url=allowed).id}"
    for url in ("http://127.0.0.2/", "https://127.0.0.2/", "file:///etc/passwd", "bot"):
        for reply in (
            maker.post("/v1/bots", {"name": "Tipsy", "webhook_url": url}),
            maker.patch(path, {"webhook_url": url}),
        ):
            assert reply.refusal == (422, "invalid_request")
            assert list(reply.json["errors"]) == ["webhook_url"]
    changed = maker.patch(path, {"name": "Topsy", "accepts": "anyone", "webhook_url": None}).ok()
    assert [changed[key] for key in ("name", "accepts", "webhook_url")] == [
        "Topsy",
        "anyone",
        allowed,
    ]
    assert maker.patch(path, {"webhook_url": ""}).ok() == changed | {"webhook_url": None}


def test_a_bot_accepts_its_makers_invitation_at_once_and_plays_as_a_player(api):
    maker = api.guest()
    bot = maker.bot()
    view = maker.create(seats=[ME, inviting(bot)], options={"target": 20})
    assert (view["status"], kinds(view)) == ("playing", ["player", "http_bot"])
    assert (view["seats"][1]["name"], view["seats"][1]["level"]) == ("Tipsy", None)
    play_among([maker, bot], view["id"])
    played = [e["data"] for e in maker.events(view["id"]) if e["type"] == "tile_played"]
    assert {data["by"] for data in played} == {"player", "rules"}
    assert verified(maker.get(f"/v1/tables/{view['id']}/export").ok(), trusted=None).failure is None
    again = maker.act(view["id"], "rematch").ok()
    assert (again["status"], kinds(again)) == ("playing", ["player", "http_bot"])


def test_a_strangers_invitation_waits_unless_the_bot_accepts_anyone(api):
    maker, stranger = api.guest(), api.guest()
    shy, willing = maker.bot(), maker.bot(accepts="anyone")
    assert stranger.create(seats=[ME, inviting(willing)])["status"] == "playing"
    view = stranger.create(seats=[ME, inviting(shy)])
    assert (view["status"], view["seats"][1]["reserved_for"]) == ("waiting", shy.id)
    assert [table["id"] for table in shy.items("/v1/me/invitations")] == [view["id"]]
    assert kinds(shy.act(view["id"], "join").ok()) == ["player", "http_bot"]


def test_a_bot_sits_as_one_however_it_comes_to_the_table(api):
    maker = api.guest()
    bot, sibling = maker.bot(), maker.bot()
    assert kinds(bot.create()) == ["http_bot", "open"]
    assert kinds(bot.create(seats=[ME, inviting(sibling)])) == ["http_bot", "http_bot"]
    assert kinds(bot.join(maker.create()["code"]).ok()) == ["player", "http_bot"]
    assert kinds(bot.post("/v1/career/block/tables").ok(201)) == ["http_bot", "bot"]
    assert kinds(api.operator.create(seats=[inviting(bot), inviting(maker)]))[0] == "http_bot"


def test_a_bot_that_timed_out_comes_back_as_one(api, services, sql):
    maker = api.guest()
    bot = maker.bot()
    seats = [ME, inviting(bot), {"kind": "bot"}, {"kind": "bot"}]
    view = maker.create(ruleset="partner_block", seats=seats, turn_seconds=60)
    while (view := maker.view(view["id"]))["seats"][1]["kind"] == "http_bot":
        if view["turn"]["seat"] == 0:
            maker.play_first(view).ok()
        else:
            fall_due(services, sql, view["id"])
    assert kinds(bot.act(view["id"], "join").ok())[1] == "http_bot"
    assert verified(bot.get(f"/v1/tables/{view['id']}/export").ok(), trusted=None).failure is None


def test_bots_are_matched_and_ranked_only_with_each_other(alone):
    _, api, _ = alone()
    person = api.guest()
    ticket = person.post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
    table_id, pair = matched_and_played([person.bot(), api.guest().bot()], "draw")
    assert person.get(f"/v1/matchmaking/{ticket['id']}").ok()["status"] == "waiting"
    assert kinds(pair[0].act(table_id, "leave").ok()) == ["http_bot", "http_bot"]
    assert person.items("/v1/leaderboards/draw") == []
    ranked = person.items("/v1/leaderboards/draw?kind=http_bot")
    assert [item["player_id"] for item in ranked] == [pair[1].id, pair[0].id]


@pytest.mark.parametrize("how", ["bot", "itself", "maker", "ban"])
def test_a_bot_that_is_erased_or_whose_maker_is_leaves_its_tables(api, sql, how):
    maker, opponent = api.guest(), api.guest()
    bot = maker.bot(accepts="anyone")
    table_id = opponent.create(seats=[ME, inviting(bot)])["id"]
    if how == "ban":
        api.operator.patch(f"/v1/players/{maker.id}", {"banned": True}).ok()
        assert bot.get("/v1/me").refusal == (403, "banned")
    else:
        path = f"/v1/bots/{bot.id}" if how == "bot" else "/v1/me"
        (bot if how == "itself" else maker).delete(path).ok(204)
        assert bot.get("/v1/me").refusal == (401, "unauthenticated")
        assert not sql.execute("SELECT FROM http_bots WHERE player_id = %s", [bot.id]).rowcount
        assert opponent.view(table_id)["seats"][1]["name"] is None
    assert opponent.view(table_id)["winners"] == [0]
    refused = opponent.post("/v1/tables", {"ruleset": "block", "seats": [ME, inviting(bot)]})
    assert refused.refusal == (422, "invalid_request")


def test_a_maker_has_so_many_bots_and_a_bot_so_many_tables(alone):
    _, api, _ = alone(LIMIT_BOTS="1", LIMIT_LIVE_TABLES="1")
    maker = api.guest()
    bot = maker.bot(accepts="anyone")
    assert maker.post("/v1/bots", {"name": "Another"}).refusal == (429, "rate_limited")
    api.guest().create(seats=[ME, inviting(bot)])
    refused = api.guest().post("/v1/tables", {"ruleset": "block", "seats": [ME, inviting(bot)]})
    assert refused.refusal == (429, "rate_limited")
    assert bot.id in refused.json["detail"]
    maker.delete(f"/v1/bots/{bot.id}").ok(204)
    maker.bot()


def test_a_bots_own_ban_outlasts_an_unbanning_of_a_maker_who_had_none(api):
    maker = api.guest()
    bot = maker.bot()
    api.operator.patch(f"/v1/players/{bot.id}", {"banned": True}).ok()
    api.operator.patch(f"/v1/players/{maker.id}", {"banned": False}).ok()
    assert bot.get("/v1/me").refusal == (403, "banned")


def test_a_maker_reads_their_bots_history(api):
    maker = api.guest()
    bot = maker.bot()
    seats = [{"kind": "me"}, {"kind": "player", "player_id": bot.id}]
    maker.act(table_id := maker.create(ruleset="draw", seats=seats)["id"], "leave").ok()
    [match] = maker.items(f"/v1/bots/{bot.id}/matches")
    assert (match["table_id"], match["standing"]["player_id"]) == (table_id, bot.id)
