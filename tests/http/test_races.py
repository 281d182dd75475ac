from collections import Counter

import pytest

from tests.rig.factories import DealFactory
from tests.rig.waiting import at_once

SIXES = ["6-5", "6-4", "6-3", "6-2", "6-1", "6-0"]


def outcomes(replies):
    return Counter("ok" if reply.status == 200 else reply.code for reply in replies)


@pytest.mark.parametrize("attempt", range(3))
def test_of_twelve_moves_for_one_turn_through_two_processes_one_is_taken(webs, attempt):
    table_id, (_, player) = webs[0].seated(deals=[DealFactory(hands=["6-6", " ".join(SIXES)])])
    moves = [(tile, end) for tile in SIXES for end in ("left", "right")]
    before = player.through(webs[1]).view(table_id)
    replies = at_once(
        [
            lambda n=n, move=move: player.through(webs[n % 2]).move(table_id, 2, *move)
            for n, move in enumerate(moves)
        ]
    )
    assert outcomes(replies) == {"ok": 1, "stale_turn": 11}
    [taken] = [move for move, reply in zip(moves, replies, strict=True) if reply.status == 200]
    added = player.events(table_id)[before["seq"] :]
    plays = [event["data"] for event in added if event["type"] == "tile_played"]
    assert [(play["tile"], play["end"]) for play in plays] == [taken]


def test_the_same_move_sent_twelve_times_at_once_is_played_once(webs):
    table_id, (_, player) = webs[0].seated(deals=[DealFactory(hands=["6-6 6-5", "6-1"])])
    replies = at_once(
        [
            lambda n=n: player.through(webs[n % 2]).move(table_id, 2, "6-1", "left")
            for n in range(12)
        ]
    )
    assert {reply.ok()["seq"] for reply in replies} == {6}
    assert len(player.events(table_id)) == 6


@pytest.mark.parametrize("attempt", range(3))
def test_of_twelve_joins_for_three_seats_three_sit(webs, attempt):
    host = webs[0].guest()
    table = host.create(ruleset="cutthroat")
    guests = [webs[n % 2].guest() for n in range(12)]
    replies = at_once([lambda guest=guest: guest.join(table["code"]) for guest in guests])
    assert outcomes(replies) == {"ok": 3, "table_full": 9}
    sat = {
        r.json["you"]["seat"]: g.id for g, r in zip(guests, replies, strict=True) if r.status == 200
    }
    seats = host.view(table["id"])["seats"]
    assert sat == {seat["seat"]: seat["player_id"] for seat in seats[1:]}
    assert [event["type"] for event in host.events(table["id"])].count("hand_started") == 1
