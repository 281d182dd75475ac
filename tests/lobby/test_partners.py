from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublesix_service.lobby.queue import PATIENCE_SECONDS, Queue, Seeker, seated

SIDES = ((0, 2), (1, 3))


def one(name, waited=0, rating=1000, partner=None):
    return Seeker(name, name, rating, waited, partner_id=partner)


def pair(names, waited=0, ratings=(1000, 1000)):
    return [one(names[n], waited, ratings[n], names[1 - n]) for n in (0, 1)]


def groups(*seekers):
    return ["".join(sorted(s.player_id for s in group)) for group in Queue(seekers, ()).groups(4)]


def test_a_pair_holds_out_for_a_pair_and_then_takes_two_who_are_alone():
    alone, late = [one("x", 60), one("y", 60)], PATIENCE_SECONDS
    assert groups(*alone, *pair("ab")) == []
    assert groups(*alone, *pair("ab", late)) == ["abxy"]
    assert groups(*alone, *pair("ab", late), *pair("cd")) == ["abcd"]
    assert groups(*alone, one("z", 60), one("a", 60, partner="b")) == []


def test_a_pair_is_as_strong_as_the_mean_of_its_players():
    mixed = pair("ab", ratings=(1600, 1000))
    assert groups(*mixed, *pair("cd", ratings=(1000, 1000))) == []
    assert groups(*mixed, *pair("cd", ratings=(1300, 1300))) == ["abcd"]


@given(st.integers(0, 5), st.integers(0, 7), st.integers())
def test_partners_always_sit_opposite(pairs, singles, seed):
    random = Random(seed)
    seekers = [one(f"s{n}", random.randrange(5, 60)) for n in range(singles)]
    seekers += [each for n in range(pairs) for each in pair((f"a{n}", f"b{n}"), 9)]
    tables = [seated(group, SIDES, random) for group in Queue(seekers, ()).groups(4)]
    assert len(tables) == len(seekers) // 4
    for seats in tables:
        assert all(s.partner_id in (None, seats[n - 2].player_id) for n, s in enumerate(seats))


@pytest.fixture
def own(alone):
    return alone()


def ask(player, partner, ruleset="dominican"):
    return player.post("/v1/matchmaking", {"ruleset": ruleset, "partner_id": partner.id})


def again(player, ticket):
    return player.get(f"/v1/matchmaking/{ticket['id']}").ok()


def test_two_pairs_are_seated_and_rated(own):
    a, b, c, d = (own[1].guest() for _ in range(4))
    first = ask(a, b).ok(201)
    assert first["partner_status"] == "asked"
    [request] = b.items("/v1/me/partner-requests")
    assert (request["player_id"], request["ruleset"]) == (a.id, "dominican")
    assert ask(b, a).ok(201)["partner_status"] == "ready"
    assert b.items("/v1/me/partner-requests") == []
    ask(c, d).ok(201)
    view = d.view(ask(d, c).ok(201)["table_id"])
    ids = [seat["player_id"] for seat in view["seats"]]
    assert {a.id, b.id} in ({*ids[::2]}, {*ids[1::2]}) and view["rated"]


@pytest.mark.parametrize("how", ["cancels", "declines", "closes the app", "goes on alone"])
def test_one_is_told_when_the_other_drops_out(own, how):
    services, api, sql = own
    ana, bo = api.guest(), api.guest()
    ticket = ask(ana, bo).ok(201)
    theirs = how == "declines" or ask(bo, ana).ok(201)
    if how == "declines":
        bo.delete(f"/v1/me/partner-requests/{ana.id}").ok(204)
    elif how == "cancels":
        bo.delete(f"/v1/matchmaking/{theirs['id']}").ok(204)
    elif how == "goes on alone":
        bo.post("/v1/matchmaking", {"ruleset": "dominican"}).ok(201)
    else:
        sql.execute("UPDATE tickets SET asked_at = '2000-01-01' WHERE player_id = %s", [bo.id])
        services.matchmaking.match_all()
    ended = again(ana, ticket)
    assert (ended["status"], ended["partner_status"]) == ("cancelled", "left")


def test_a_partner_who_cannot_be_one_is_refused(api):
    ana, bo, cy = api.guest(), api.guest(), api.guest()
    cy.put(f"/v1/me/blocks/{ana.id}").ok(204)
    for refused in (ask(ana, bo, "draw"), ask(ana, ana), ask(ana, cy), ask(ana, ana.bot())):
        assert list(refused.json["errors"]) == ["partner_id"]


def test_a_block_between_queued_partners_ends_both_tickets(alone):
    services, api, _ = alone()
    pair = api.guest(), api.guest()
    tickets = [
        own.post("/v1/matchmaking", {"ruleset": "dominican", "partner_id": other.id}).ok(201)
        for own, other in (pair, pair[::-1])
    ]
    pair[0].put(f"/v1/me/blocks/{pair[1].id}").ok(204)
    services.matchmaking.match_all()
    for own, ticket in zip(pair, tickets, strict=True):
        now = own.get(f"/v1/matchmaking/{ticket['id']}").ok()
        assert (now["status"], now["partner_status"]) == ("cancelled", "left")
