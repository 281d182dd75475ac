from collections import Counter

import pytest

from service.lobby.grouping import Seeker, groups
from tests.rig.api import matched
from tests.rig.due import due_at, fall_due, seconds_between
from tests.rig.waiting import at_once


def ask(player, ruleset="block", **fields):
    return player.post("/v1/matchmaking", {"ruleset": ruleset, **fields}).ok(201)


def latest(player, ticket, query=""):
    return player.get(f"/v1/matchmaking/{ticket['id']}{query}").ok()


def grouped(seats, *seekers, blocked=()):
    named = [Seeker(name, name, *rest) for name, *rest in seekers]
    found = groups(named, seats, set(map(frozenset, blocked)))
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


@pytest.mark.parametrize(("ruleset", "seats"), [("draw", 2), ("cutthroat", 4)])
def test_twenty_players_asking_at_once_are_each_seated_exactly_once(webs, ruleset, seats):
    players = [webs[n % 2].guest() for n in range(20)]
    tickets = at_once([lambda p=p: latest(p, ask(p, ruleset), "?wait=30") for p in players])
    assert set(Counter(ticket["table_id"] for ticket in tickets).values()) == {seats}
    for player, ticket in zip(players, tickets, strict=True):
        [view] = player.items("/v1/me/tables")
        assert (view["id"], bool(view["you"])) == (ticket["table_id"], True)
        webs[0].operator.act(view["id"], "stop").ok()


def test_a_real_worker_brings_the_bots_and_starts_the_table(webs):
    player = webs[0].guest()
    ticket = ask(player, "partner_block", bots_after_seconds=1)
    view = player.my_turn_or_end(latest(player, ticket, "?wait=30")["table_id"])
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

    ask(ana)
    table_id = ask(api.guest())["table_id"]
    assert ana.act(table_id, "join", {"entropy": "a"}).ok()["status"] == "waiting"
    assert ana.act(table_id, "start").refusal == (403, "forbidden")
    assert seconds_between(ana.events(table_id)[0]["at"], due_at(sql, table_id)) == 3
    fall_due(services, sql, table_id)
    assert ana.view(table_id)["status"] != "waiting"


def test_a_table_that_a_matched_player_left_before_it_began_is_not_rated(alone):
    services, api, sql = alone()
    ana, bo = api.guest(), api.guest()
    ask(ana)
    table_id = ask(bo)["table_id"]
    bo.act(table_id, "leave").ok()
    fall_due(services, sql, table_id)
    assert not ana.act(table_id, "leave").ok()["rated"]
    assert ana.items("/v1/leaderboards/block") == []
