from urllib.parse import parse_qs, urlsplit

from doublesix_service.disputes import shares


def test_a_share_token_watches_one_table_and_can_do_nothing_else(api, table):
    table_id, (ana, _) = table
    path = f"/v1/tables/{table_id}"
    share = ana.post(f"{path}/shares").ok(201)
    url = urlsplit(share["url"])
    assert (url.query, parse_qs(url.fragment)["token"]) == ("", [share["token"]])
    reader = api.using(share["token"])
    view = reader.view(table_id)
    assert (view["you"], view["code"]) == (None, None)
    assert reader.events(table_id) == api.support.events(table_id)
    for readable in ("export", "hands", "hands/1"):
        reader.get(f"{path}/{readable}").ok()
    public, _ = api.seated(visibility="public")
    for elsewhere in (public, f"{public}/export"):
        assert reader.get(f"/v1/tables/{elsewhere}").refusal == (404, "not_found")
    refused = [
        reader.move(table_id, view["turn"]["number"], "6-6"),
        reader.join(ana.view(table_id)["code"]),
        *(reader.post(f"{path}/{action}") for action in ("join", "start", "shares")),
        reader.post(f"{path}/disputes", {"hand": 1, "reason": "x"}),
        reader.post("/v1/tables", {"ruleset": "block"}),
        reader.delete(f"{path}/shares/{share['id']}"),
        *(reader.get(listing) for listing in ("/v1/tables", "/v1/disputes")),
    ]
    assert {reply.status for reply in refused} == {403}


def test_its_maker_or_the_operator_revokes_it(api, table):
    table_id, (ana, bo) = table
    path = f"/v1/tables/{table_id}/shares"
    for revoker in (ana, api.operator):
        share = ana.post(path).ok(201)
        assert [item["id"] for item in revoker.get(path).ok()["items"]] == [share["id"]]
        assert bo.get(path).ok()["items"] == []
        assert bo.delete(f"{path}/{share['id']}").refusal == (404, "not_found")
        revoker.delete(f"{path}/{share['id']}").ok(204)
        assert api.using(share["token"]).get(path).refusal == (401, "unauthenticated")
    assert ana.delete(f"{path}/nonsense").refusal == (404, "not_found")


def test_a_watcher_and_support_cannot_share(api):
    path = f"/v1/tables/{api.seated(visibility='public')[0]}/shares"
    assert api.guest().post(path).refusal == (403, "not_seated")
    assert api.support.post(path).refusal == (403, "forbidden")


def test_each_players_shares_are_capped(table, monkeypatch):
    monkeypatch.setattr(shares, "MAX_SHARES", 2)
    table_id, (ana, bo) = table
    replies = [player.post(f"/v1/tables/{table_id}/shares") for player in (ana, ana, ana, bo)]
    assert [reply.status for reply in replies] == [201, 201, 429, 201]
    assert replies[2].headers["Retry-After"]


def test_a_share_remembers_the_hand_that_its_link_opens_at(table):
    table_id, (ana, _) = table
    links = [ana.act(table_id, "shares", body).ok(201)["url"] for body in ({"hand": 2}, {})]
    assert [parse_qs(urlsplit(link).fragment).get("hand") for link in links] == [["2"], None]
    assert [share["hand"] for share in ana.items(f"/v1/tables/{table_id}/shares")] == [2, None]
