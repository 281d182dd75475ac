from datetime import UTC, datetime, timedelta

import pytest

from doublesix_service.tables.read_models.rebuild import rebuild_table
from tests.rig.api import play_among
from tests.rig.due import fall_due
from tests.rig.factories import DealFactory

ALL_DOUBLES = DealFactory(hands=["6-6 5-5 4-4 3-3 2-2 1-1 0-0"])


def played(api, hands, count=2, ruleset="block", **fields):
    table_id, players = api.seated(count, ruleset=ruleset, options={"target": 1000}, **fields)
    play_among(players, table_id, lambda view: view["hand_number"] > hands)
    return table_id, players


def fairness(reader, player, query=""):
    return reader.get(f"/v1/players/{player.id}/fairness{query}").ok()


def observed(found):
    return {measure["name"]: measure["observed"] for measure in found["measures"]}


def test_it_counts_the_ended_hands_and_nothing_of_the_one_in_play(api):
    table_id, [ana, *_] = played(api, 3, 4, "partner_block")
    deals = [hand["deal"] for hand in ana.items(f"/v1/tables/{table_id}/hands")]
    events = ana.events(table_id)
    openers = [e["data"]["seat"] for e in events if e["data"].get("by") == "rules"]
    openers = openers[: len(openers) - (events[-1]["data"].get("by") == "rules")]

    def counted(seats):
        held = [
            tile.split("-") for deal in deals for s in seats for tile in deal[7 * s : 7 * s + 7]
        ]
        pips = sum(int(high) + int(low) for high, low in held)
        return [sum(high == low for high, low in held), pips, sum(s in seats for s in openers)]

    found = fairness(ana, ana)
    assert (found["hands"], found["verdict"]) == (3, "too_few_hands")
    assert list(observed(found).values()) == counted([0]) + counted([1, 3])
    assert [measure["expected"] for measure in found["measures"][:2]] == [5.25, 126]
    assert fairness(api.support, ana) == found


def test_the_hand_that_a_player_left_counts_and_the_bots_later_ones_do_not(api, services, sql):
    table_id, [ana, *others] = played(api, 1, 4, "partner_block")
    ana.act(table_id, "leave").ok()
    while others[0].view(table_id)["hand_number"] < 4:
        view = others[0].view(table_id)
        if seat := view["turn"]["seat"]:
            others[seat - 1].play_first(others[seat - 1].view(table_id)).ok()
        else:
            fall_due(services, sql, table_id)
    assert [fairness(each, each)["hands"] for each in (ana, others[0])] == [2, 3]


def test_practice_counts_only_when_support_asks_and_rigged_deals_are_unusual(api):
    _, [ana, bo] = played(api, 20, deals=[ALL_DOUBLES] * 21)
    assert fairness(ana, ana)["hands"] == 0
    assert ana.get(f"/v1/players/{ana.id}/fairness?include_practice=true").code == "forbidden"
    assert bo.get(f"/v1/players/{ana.id}/fairness").code == "forbidden"
    found = fairness(api.support, ana, "?include_practice=true")
    assert found["verdict"] == "unusual"
    assert "Doubles dealt: 140, where chance gives about 35." in found["explanation"]
    assert observed(fairness(api.support, bo, "?include_practice=true"))["opponents_doubles"] == 140


def test_it_can_be_narrowed_to_a_game_or_a_time_however_that_is_written(api):
    _, [ana, _] = played(api, 1)
    tomorrow = (datetime.now(UTC) + timedelta(days=2)).date()
    for query, hands in [
        ("ruleset=block", 1),
        ("ruleset=draw", 0),
        ("since=2020-01-01", 1),
        ("since=2020-01-01T00:00:00+02:00", 1),
        (f"since={tomorrow}T00:00:00.000Z", 0),
    ]:
        assert fairness(ana, ana, f"?{query}")["hands"] == hands, query


@pytest.mark.parametrize("since", ["2020-01-01T10:00", "01/02/2020", "0001-01-01T00:00:00%2B05:00"])
def test_a_time_that_could_mean_two_things_or_none_is_refused(api, since):
    ana = api.guest()
    refusal = ana.get(f"/v1/players/{ana.id}/fairness?since={since}")
    assert "with its offset" in refusal.json["errors"]["since"][0]


def test_a_rebuild_counts_a_table_again_but_never_for_an_erased_player(api, services, sql):
    table_id, [ana, bo] = played(api, 2)
    bo.act(table_id, "leave").ok()
    found = fairness(ana, ana)
    for model in ("deals", "deals_read"):
        assert sql.execute(f"DELETE FROM {model} WHERE table_id = %s", [table_id]).rowcount
    rebuild_table(services.database, services.store, services.result_models, table_id)
    assert fairness(ana, ana) == found
    bo.delete("/v1/me").ok(204)
    rebuild_table(services.database, services.store, services.result_models, table_id)
    kept = sql.execute("SELECT player_id FROM deals WHERE table_id = %s", [table_id]).fetchall()
    assert kept == [(ana.id,)] * 3
    assert api.support.get(f"/v1/players/{bo.id}/fairness").status == 404
