import pytest

from doublesix_service.ledger import reads
from doublesix_service.tables.read_models.rebuild import rebuild_table
from tests.rig.api import matched_and_played

MATCHES = "/v1/me/matches"
DATES = ("created_at", "started_at", "ended_at")


def forfeited(winner, loser):
    table = winner.create()
    loser.join(table["code"]).ok()
    return loser.act(table["id"], "leave").ok()


def test_a_views_dates_are_its_events_at_every_point_of_the_log(api):
    ana = api.guest()
    table = ana.create()
    started = api.guest().join(table["code"]).ok()
    ended = ana.act(table["id"], "leave").ok()
    events = ana.events(table["id"])
    deal = next(event for event in events if event["type"] == "hand_started")
    firsts = (events[0], deal, events[-1])
    earlier = [ana.view(table["id"], f"?at={event['seq']}") for event in events]
    for view in (table, started, ended, *earlier):
        expected = [event["at"] if event["seq"] <= view["seq"] else None for event in firsts]
        assert [view[date] for date in DATES] == expected


def test_a_table_can_start_as_it_is_made_or_end_with_no_start(api):
    ana = api.guest()
    at_once, cancelled = ana.create(against_bots=True), ana.act(ana.create()["id"], "leave").ok()
    assert at_once["started_at"] == at_once["created_at"]
    assert cancelled["started_at"] is None
    assert cancelled["ended_at"] == ana.events(cancelled["id"])[-1]["at"]


def test_a_row_says_what_the_view_does(api):
    table_id, players = matched_and_played([api.guest(), api.guest()], "block")
    view = players[1].act(table_id, "leave").ok()
    for player, standing in zip(players, view["standings"], strict=True):
        [row] = player.items(MATCHES)
        assert standing["rating_after"] is not None
        assert (row.pop("table_id"), row.pop("standing")) == (table_id, standing)
        for seat, seen in zip(row.pop("seats"), view["seats"], strict=True):
            assert seat.items() <= seen.items()
        assert row.items() <= view.items()


def test_pages_hold_every_finished_match_newest_first_and_nothing_else(api):
    ana, bo = api.guest(), api.guest()
    played = [forfeited(ana, bo)["id"] for _ in range(3)]
    ana.create(against_bots=True)
    ana.act(ana.create()["id"], "leave").ok()
    ana.act(ana.post("/v1/tutorials").ok(201)["id"], "leave").ok()
    first = ana.get(f"{MATCHES}?limit=2").ok()
    last = ana.get(f"{MATCHES}?limit=2&cursor={first['next']}").ok()
    assert [row["table_id"] for row in first["items"] + last["items"]] == played[::-1]
    assert last["next"] is None
    assert ana.get(f"{MATCHES}?cursor=x").refusal == (422, "invalid_request")


def test_a_seat_is_its_leavers_and_one_who_left_before_the_start_did_not_play(api):
    ana, bo, early = api.guest(name="Level 9"), api.guest(name="Bo"), api.guest()
    table = ana.create(ruleset="cutthroat")
    for player in (bo, early):
        player.join(table["code"]).ok()
    for player, action in [(early, "leave"), (ana, "start"), (bo, "leave"), (ana, "leave")]:
        player.act(table["id"], action).ok()
    [row] = bo.items(MATCHES)
    names = [seat["name"] for seat in row["seats"]]
    assert names == ["Player “Level 9”", "Bo", "Level 2", "Level 2"]
    assert (row["standing"]["left"], row["rated"], early.items(MATCHES)) == (True, False, [])
    ana.delete("/v1/me").ok(204)
    assert bo.items(MATCHES)[0]["seats"][0]["name"] is None


@pytest.mark.parametrize("made_by", ["the last move", "a rebuild"])
def test_once_a_match_has_its_row_no_log_is_read(api, services, monkeypatch, made_by):
    ana = api.guest()
    table_id = forfeited(ana, api.guest())["id"]
    if made_by != "the last move":
        with services.database.connection() as connection:
            connection.execute("DELETE FROM match_history WHERE table_id = %s", [table_id])
        rebuild_table(services.database, services.store, services.result_models, table_id)
    monkeypatch.delattr(reads, "read")
    assert [row["standing"]["place"] for row in ana.items(MATCHES)] == [1]
