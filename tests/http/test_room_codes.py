from urllib.parse import quote

import pytest

from tests.rig.logs import assert_verifies


def room(caller, code):
    return caller.get(f"/v1/room-codes/{quote(code)}")


def test_a_newcomer_reads_an_invitation_before_joining(api):
    host, friend = api.guest(name="Level 3"), api.guest()
    seats = [{"kind": "me"}, {"kind": "open"}, {"kind": "bot", "level": 1}]
    seats.append({"kind": "player", "player_id": friend.id})
    view = host.create(ruleset="partner_block", options={"target": 7}, turn_seconds=60, seats=seats)
    seen = room(api, view["code"]).ok()
    assert (seen.pop("host_name"), seen.pop("table_id")) == ("Player “Level 3”", view["id"])
    assert [(seat["kind"], seat["name"], seat["reserved"]) for seat in seen.pop("seats")] == [
        ("player", "Player “Level 3”", False),
        ("open", None, False),
        ("bot", "Level 1", False),
        ("open", None, True),
    ]
    assert seen.pop("your_seat") is None
    assert seen.items() <= view.items()
    assert [room(each, view["code"]).ok()["your_seat"] for each in (host, friend)] == [0, 3]
    host.act(view["id"], "leave").ok()
    assert room(friend, view["code"]).ok()["status"] == "cancelled"


def test_a_pasted_code_works(api):
    code = api.guest().create()["code"]
    assert room(api, f" “{code[:3].lower()}-{code[3:]}”\u200b\n").ok()["code"] == code


@pytest.mark.parametrize("code", ["0", "-", "\0", "é" * 500])
def test_a_wrong_code_is_not_found(api, code):
    assert room(api, code).refusal == (404, "not_found")


def test_a_block_either_way_hides_the_table_as_it_refuses_a_seat(api):
    host, blocked, blocker = api.guest(), api.guest(), api.guest()
    host.put(f"/v1/me/blocks/{blocked.id}").ok(204)
    blocker.put(f"/v1/me/blocks/{host.id}").ok(204)
    code = host.create()["code"]
    for player in (blocked, blocker):
        assert room(player, code).ok(409)["detail"] == player.join(code).ok(409)["detail"]
    assert room(host, code).status == room(api.guest(), code).status == 200


def test_start_fills_the_free_seats_with_bots_of_the_level_that_is_asked_for(api):
    host = api.guest()
    table_id = host.create(ruleset="cutthroat")["id"]
    assert host.act(table_id, "start", {"level": 11}).refusal == (422, "invalid_request")
    assert host.act(table_id, "join", {"level": 1}).refusal == (422, "invalid_request")
    view = host.act(table_id, "start", {"level": 7}).ok()
    assert [seat["level"] for seat in view["seats"]] == [None, 7, 7, 7]
    host.act(table_id, "leave").ok()
    assert_verifies(api, table_id)
