from collections import Counter
from contextlib import closing
from http.client import HTTPConnection

import pytest

from doublesix_service.lobby.queue import Queue, Seeker
from tests.rig.api import matched
from tests.rig.due import due_at, fall_due, seconds_between
from tests.rig.logs import assert_verifies
from tests.rig.waiting import at_once, until


def ask(player, ruleset="block", **fields):
    return player.post("/v1/matchmaking", {"ruleset": ruleset, **fields}).ok(201)


def latest(player, ticket, query=""):
    return player.get(f"/v1/matchmaking/{ticket['id']}{query}").ok()


def table_for(player, ticket):
    return until(lambda: latest(player, ticket, "?wait=30")["table_id"])


def grouped(seats, *seekers, blocked=()):
    named = [Seeker(name, name, *rest) for name, *rest in seekers]
    found = Queue(named, set(map(frozenset, blocked))).groups(seats)
    return ["".join(seeker.player_id for seeker in group) for group in found]


def test_near_ratings_are_preferred_and_the_gap_widens_with_the_wait():
    assert grouped(2, ("a", 1000, 1), ("b", 1140, 0), ("c", 1010, 0)) == ["ac"]
    assert grouped(2, ("a", 1000, 1), ("b", 1600, 0)) == []
    assert grouped(2, ("a", 1000, 9), ("b", 1600, 0)) == ["ab"]


def test_no_two_of_a_group_have_a_block_between_them():
    five = [(name, 1000, 9 - n) for n, name in enumerate("abcde")]
    assert grouped(4, *five, blocked=["bc"]) == ["abde"]


def test_bots_join_only_those_who_will_have_them():
    assert grouped(4, ("a", 1000, 5, 1), ("b", 1000, 1, 9)) == []
    assert grouped(4, ("a", 1000, 5, 0), ("b", 1000, 1, 9), ("c", 1000, 1, None)) == ["ab"]


def test_those_who_are_seen_to_wait_are_paired_first():
    ghost = ("g", 1000, 40, None, None, False)
    assert grouped(2, ghost, ("a", 1100, 1), ("b", 1000, 0)) == ["ab"]
    assert grouped(2, ghost, ("a", 1000, 1)) == []
    assert grouped(2, ghost, ("a", 1000, 5)) == ["ag"]


def test_a_bot_is_given_another_makers_bot_before_its_own_makers():
    twins = [("a", 1000, 2, None, "one"), ("b", 1000, 1, None, "one")]
    assert grouped(2, *twins, ("c", 1100, 0, None, "other"), ("d", 1000, 0)) == ["ac"]


@pytest.mark.parametrize(("ruleset", "seats"), [("draw", 2), ("cutthroat", 4)])
def test_twenty_players_asking_at_once_are_each_seated_exactly_once(webs, ruleset, seats):
    players = [webs[n % 2].guest() for n in range(20)]
    tables = at_once([lambda p=p: table_for(p, ask(p, ruleset)) for p in players])
    assert set(Counter(tables).values()) == {seats}
    for player, table_id in zip(players, tables, strict=True):
        [view] = player.items("/v1/me/tables")
        assert (view["id"], bool(view["you"])) == (table_id, True)
        webs[0].operator.act(view["id"], "stop").ok()


def test_a_real_worker_brings_the_bots_and_starts_the_table(webs):
    player = webs[0].guest()
    ticket = ask(player, "partner_block", bots_after_seconds=1)
    view = player.my_turn_or_end(table_for(player, ticket))
    assert sorted(seat["kind"] for seat in view["seats"]) == ["bot", "bot", "bot", "player"]
    assert not view["rated"]
    player.act(view["id"], "leave").ok()


def test_a_ticket_cancelled_as_it_is_matched_has_one_outcome(alone):
    _, api, _ = alone()
    for _ in range(15):
        ana, bo = api.guest(), api.guest()
        ticket = ask(ana)
        path = f"/v1/matchmaking/{ticket['id']}"
        cancel, other = at_once([lambda p=ana, t=path: p.delete(t), lambda p=bo: ask(p)])
        outcome = (cancel.status, latest(ana, ticket)["status"], len(ana.items("/v1/me/tables")))
        assert outcome in ((204, "cancelled", 0), (409, "matched", 1))
        assert bo.delete(f"/v1/matchmaking/{other['id']}").status == cancel.status


def test_a_player_has_one_waiting_ticket_and_it_is_private(alone):
    _, api, _ = alone()
    player, key = api.guest(), {"Idempotency-Key": "k"}
    ticket = player.post("/v1/matchmaking", {"ruleset": "block"}, headers=key).ok(201)
    assert (ticket["status"], ticket["table_id"], ask(player)) == ("waiting", None, ticket)
    path = f"/v1/matchmaking/{ticket['id']}"
    assert api.guest().get(path).refusal == api.guest().delete(path).refusal == (404, "not_found")
    ask(api.guest())
    again = player.post("/v1/matchmaking", {"ruleset": "block"}, headers=key).ok(201)
    assert (again["id"], again["status"]) == (ticket["id"], "matched")
    assert player.delete(path).refusal == (409, "already_started")


def test_a_ticket_expires_once_nobody_asks_after_it(alone):
    _, api, sql = alone()
    player = api.guest()
    ticket, age = ask(player), "UPDATE tickets SET asked_at = asked_at - %s * interval '1 s'"
    for _ in range(2):
        sql.execute(age, [40])
        assert latest(player, ticket)["status"] == "waiting"
    sql.execute(age, [61])
    assert ask(api.guest())["status"] == "waiting"
    assert latest(player, ticket)["status"] == "expired"


def test_a_matched_table_starts_with_everyones_entropy_or_after_three_seconds(alone):
    services, api, sql = alone()
    firsts = set()
    for _ in range(20):
        ana = api.guest()
        table_id, seated = matched([ana, api.guest()], "block")
        firsts.add(seated[0] is ana)
    view = ana.view(table_id)
    assert (view["origin"], view["rated"], view["turn_seconds"]) == ("matchmaking", True, 30)
    assert (view["status"], firsts) == ("playing", {True, False})

    ask(ana := api.guest())
    table_id = ask(api.guest())["table_id"]
    assert ana.act(table_id, "join", {"entropy": "a"}).ok()["status"] == "waiting"
    assert ana.act(table_id, "start").refusal == (403, "forbidden")
    assert seconds_between(ana.events(table_id)[0]["at"], due_at(sql, table_id)) == 3
    fall_due(services, sql, table_id)
    assert ana.view(table_id)["status"] != "waiting"


def test_a_table_that_a_matched_player_left_is_refilled_from_the_queue_and_not_rated(alone):
    services, api, sql = alone()
    ana, bo, cy, foe = (api.guest() for _ in range(4))
    ana.put(f"/v1/me/blocks/{foe.id}").ok(204)
    ask(ana)
    table_id = ask(bo)["table_id"]
    bo.act(table_id, "leave").ok()
    assert ask(foe)["status"] == "waiting"
    assert ask(cy)["table_id"] == table_id
    assert seconds_between(ana.events(table_id)[-1]["at"], due_at(sql, table_id)) == 3
    fall_due(services, sql, table_id)
    view = ana.view(table_id)
    assert {seat["player_id"] for seat in view["seats"]} == {ana.id, cy.id}
    assert (view["status"], view["rated"]) == ("playing", False)
    ana.act(table_id, "leave").ok()
    assert ana.items("/v1/leaderboards/block") == []
    assert_verifies(api, table_id)


def test_a_table_that_nobody_refills_expires_after_a_minute_and_gets_no_bot(alone):
    services, api, sql = alone()
    ana, bo = api.guest(), api.guest()
    ask(ana)
    table_id = ask(bo, bots_after_seconds=0)["table_id"]
    bo.act(table_id, "leave").ok()
    services.matchmaking.match_all()
    assert seconds_between(ana.events(table_id)[-1]["at"], due_at(sql, table_id)) == 60
    fall_due(services, sql, table_id)
    last = ana.events(table_id)[-1]
    assert (last["type"], last["data"]) == ("table_cancelled", {"reason": "expired"})
    assert_verifies(api, table_id)


def test_one_who_asked_for_bots_gets_one_in_the_seat_that_was_left(alone):
    services, api, sql = alone()
    ana, bo = api.guest(), api.guest()
    ask(ana, bots_after_seconds=20)
    table_id = ask(bo)["table_id"]
    bo.act(table_id, "leave").ok()
    kinds = []
    for _ in range(2):
        services.matchmaking.match_all()
        kinds.append(sorted(seat["kind"] for seat in ana.view(table_id)["seats"]))
        sql.execute("UPDATE tickets SET bots_at = now() WHERE bots_at IS NOT NULL")
    assert kinds == [["open", "player"], ["bot", "player"]]


def until_asked(services, sql, table_id, present):
    """Start the table, and play for `present` until it is another's turn."""
    fall_due(services, sql, table_id)
    while (view := present.view(table_id))["you"]["legal_moves"]:
        present.play_first(view).ok()


def test_one_who_never_comes_has_left_at_their_first_deadline_and_nobody_is_rated(alone):
    services, api, sql = alone()
    ghost, ana = api.guest(), api.guest()
    ask(ghost, "draw")
    table_id = ask(ana, "draw")["table_id"]
    until_asked(services, sql, table_id, ana)
    fall_due(services, sql, table_id)
    view = ana.view(table_id)
    assert (view["status"], view["rated"], view["winners"]) == (
        "finished",
        False,
        [view["you"]["seat"]],
    )
    assert ana.events(table_id)[-3]["data"]["reason"] == "no_show"
    assert ana.items("/v1/leaderboards/draw") == []
    assert_verifies(api, table_id)


def test_any_request_after_being_matched_shows_that_a_player_came(alone):
    services, api, sql = alone()
    slow, ana = api.guest(), api.guest()
    ask(slow, "draw")
    table_id = ask(ana, "draw")["table_id"]
    slow.get("/v1/me").ok()
    until_asked(services, sql, table_id, ana)
    fall_due(services, sql, table_id)
    assert [event for event in ana.events(table_id) if event["data"].get("by") == "clock"]
    assert (ana.view(table_id)["status"], ana.view(table_id)["rated"]) == ("playing", True)


def test_a_long_poll_whose_client_hangs_up_is_no_longer_seen_to_wait(live, webs, live_sql):
    player = webs[0].guest()
    ticket = ask(player, "all_fives")
    query = "SELECT asked_at FROM tickets WHERE id = %s"
    [(asked,)] = live_sql.execute(query, [ticket["id"]])
    with closing(HTTPConnection(live[0].url.removeprefix("http://"))) as phone:
        bearer = {"Authorization": f"Bearer {player.token}"}
        phone.request("GET", f"/v1/matchmaking/{ticket['id']}?wait=30", headers=bearer)
        until(lambda: live_sql.execute(query, [ticket["id"]]).fetchone()[0] > asked)
    until(lambda: live_sql.execute(query, [ticket["id"]]).fetchone()[0] < asked)
    player.delete(f"/v1/matchmaking/{ticket['id']}").ok(204)


def test_asking_again_gives_the_matched_ticket_until_a_tile_is_played(alone):
    _, api, _ = alone()
    ana, bo = api.guest(), api.guest()
    first = ask(ana)
    table_id = ask(bo)["table_id"]
    matched_first = first | {"status": "matched", "table_id": table_id}
    assert ask(ana) == matched_first
    for player in (ana, bo):
        view = player.act(table_id, "join", {"entropy": "a"}).ok()
    assert ask(ana) == matched_first
    mover = bo if view["you"]["legal_moves"] else ana
    mover.play_first(mover.view(table_id)).ok()
    assert ask(ana)["status"] == "waiting"


@pytest.mark.parametrize(("seconds", "status"), [(60, "cancelled"), (None, "waiting")])
def test_sitting_down_to_a_clock_ends_a_ticket(alone, seconds, status):
    _, api, _ = alone()
    ana, friend = api.guest(), api.guest()
    ticket = ask(ana)
    ana.join(friend.create(turn_seconds=seconds)["code"]).ok()
    assert (ask(api.guest())["status"] == "waiting") == (status == "cancelled")
    assert latest(ana, ticket)["status"] == (status if seconds else "matched")


def test_a_ticket_ends_when_a_table_starts_or_another_game_is_matched(alone):
    _, api, _ = alone()
    ana, friend = api.guest(), api.guest()
    table = ana.create(turn_seconds=60)
    ticket = ask(ana)
    assert latest(ana, ticket)["status"] == "waiting"
    friend.join(table["code"]).ok()
    assert latest(ana, ticket)["status"] == "cancelled"
    ticket = ask(ana)
    matched([ana, api.guest()], "draw")
    assert latest(ana, ticket)["status"] == "cancelled"
