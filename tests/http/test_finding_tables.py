import pytest


def found(caller, query):
    return [view["id"] for view in caller.get(f"/v1/tables?{query}").ok()["items"]]


def test_support_finds_a_table_by_its_code_as_a_player_reads_it_out(api):
    table = api.guest().create()
    spoken = f"{table['code'][:3]}-{table['code'][3:]}".lower()
    assert found(api.support, f"code={spoken}") == [table["id"]]
    assert found(api.support, "code=000000") == []
    assert api.support.view(table["id"])["code"] is None
    api.guest().join(table["code"]).ok()
    assert api.support.view(table["id"])["code"] == table["code"]


def test_support_finds_the_tables_that_players_shared(api):
    ana, bo = api.guest(), api.guest()
    alone, together = ana.create(), ana.create(ruleset="cutthroat")
    bo.join(together["code"]).ok()
    assert set(found(api.support, f"player_id={ana.id}")) == {together["id"], alone["id"]}
    assert found(api.support, f"player_id={ana.id}&player_id={bo.id}") == [together["id"]]
    assert found(api.support, f"player_id={ana.id}&ruleset=block") == [alone["id"]]
    assert found(api.support, f"player_id={ana.id}&status=finished") == []
    assert found(api.support, "player_id=nobody") == []


def test_the_lobby_has_public_tables_only_newest_first(api):
    host = api.guest()
    made = [host.create(ruleset="partner_block", visibility="public")["id"] for _ in range(3)]
    host.create(ruleset="partner_block")
    host.post(f"/v1/tables/{made[1]}/start").ok()
    query = "ruleset=partner_block&status=waiting&limit=1"
    page = api.guest().get(f"/v1/tables?{query}").ok()
    assert [(view["id"], view["code"]) for view in page["items"]] == [(made[2], None)]
    assert found(api.guest(), f"{query}&cursor={page['next']}") == [made[0]]


@pytest.mark.parametrize("query", ["code=ABCDEF", "player_id=x"])
def test_a_player_cannot_search(api, query):
    assert api.guest().get(f"/v1/tables?{query}").refusal == (403, "forbidden")


@pytest.mark.parametrize("query", ["cursor=x", "cursor=1_x", "status=x", "ruleset=x", "limit=201"])
def test_a_bad_search_is_refused(api, query):
    assert list(api.support.get(f"/v1/tables?{query}").json["errors"]) == [query.split("=")[0]]
