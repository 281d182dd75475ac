"""The house cheats on a player's entropy, and signs a log that keeps every rule."""

import pytest

import doublesix
from doublesix import Client, Problem
from doublesix_service.chain.entries import Entry
from tests.rig.forgeries import true_log
from tests.rig.house import CHEATS, VICTIM, cheat_on_entropy, table_for_a_victim
from tests.rig.logs import KEY, findings_of_both, nth, resigned
from tests.rig.services import served


@pytest.fixture(scope="module")
def url(services):
    with served(services) as url:
        yield url


@pytest.mark.parametrize("cheat", CHEATS)
def test_the_live_table_and_both_verifiers_catch_it(api, url, monkeypatch, cheat):
    cheat_on_entropy(monkeypatch, cheat)
    victim = Client(url, api.guest().token)
    table = victim.join(table_for_a_victim(api)["code"])
    api.operator.act(table.id, "stop").ok()
    with pytest.raises(Problem) as raised:
        list(table)
    assert raised.value.code == "entropy_changed"
    log, keys = victim.export_log(table.id), victim.list_keys()
    seen = [event["seq"] for update in table for event in update.events]
    assert seen == [event["seq"] for event in log["events"]], "it is raised once, and loses nothing"
    assert table.receipt["entropy"]["seat"] == VICTIM
    case = {"log": log, "keys": keys, "receipt": table.receipt}
    assert findings_of_both([case]) == [("failed", "entropy")]
    without = doublesix.verify(log, keys, table.view["receipt"])
    assert without["verdict"] == ("failed" if cheat == "adds a bot's" else "verified")


@pytest.mark.parametrize("change", [{"fixed_deals": 1024}, {"commitment": "0" * 64}, {}])
def test_what_the_player_saw_cannot_be_changed_afterwards_even_with_a_new_receipt(change):
    log = true_log()
    created = nth(log, "table_created")["data"]
    own = {"seat": 0, "value": "abc", "commitment": created["commitment"]}
    created |= change
    log = resigned(log)
    receipt = Entry(**log["events"][-1]).receipt()._asdict() | {"entropy": own}
    case = {"log": log, "keys": {"keys": [KEY.public.jwk()]}, "receipt": receipt}
    assert findings_of_both([case]) == [("failed", "entropy") if change else ("verified", None)]


def test_the_service_says_when_it_does_not_take_entropy(api):
    ana, bo = api.guest(), api.guest()
    table = ana.create(ruleset="draw")

    def is_refused(player, entropy):
        return player.join(table["code"], entropy=entropy).ok().get("entropy_refused", False)

    given = [(ana, "a"), (ana, "a"), (ana, "b"), (bo, None), (bo, "c"), (ana, "a")]
    assert [is_refused(*each) for each in given] == [False, False, True, False, True, False]


def test_against_bots_the_house_cannot_get_its_own_in_first(api, url, monkeypatch):
    ana = api.guest()
    victim, create = Client(url, ana.token), Client.create_table

    def and_the_house_gives_hers(client, **plan):
        created = create(client, **plan)
        ana.act(created["id"], "join", {"entropy": "bad"}).ok()
        return created

    monkeypatch.setattr(Client, "create_table", and_the_house_gives_hers)
    table = victim.host(ruleset="draw", seats=[{"kind": "me"}, {"kind": "bot"}])
    with pytest.raises(Problem, match="do not have your entropy"):
        next(iter(table))
