import pytest

from doublesix_service.rules.deal import fair_deal
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.tiles import names_of
from tests.rig.api import play_among
from tests.rig.factories import inviting

ME, OPEN = {"kind": "me"}, {"kind": "open"}


def kinds(view):
    return [seat["kind"] for seat in view["seats"]]


@pytest.mark.parametrize(
    "typed",
    [str, str.lower, " {} \n".format, "-".join, " ".join, "\u00a0".join, "\u2013".join],
)
def test_a_room_code_works_as_people_type_it(api, typed):
    table = api.guest().create()
    view = api.guest().join(typed(table["code"])).ok()
    assert (view["id"], view["you"]["seat"], view["status"]) == (table["id"], 1, "playing")


@pytest.mark.parametrize("code", ["000000", "ROOM-2", "--", "é'%"])
def test_an_unknown_room_code_is_not_found(api, code):
    assert api.guest().join(code).refusal == (404, "not_found")


def test_a_join_takes_the_lowest_free_seat_unless_told(api):
    host = api.guest()
    table = host.create(ruleset="cutthroat")
    assert api.guest().join(table["code"], seat=2).ok()["you"]["seat"] == 2
    before = host.view(table["id"])
    assert api.guest().join(table["code"], seat=2).refusal == (409, "table_full")
    assert api.guest().join(table["code"], seat=4).refusal == (422, "invalid_request")
    assert api.operator.join(table["code"]).refusal == (403, "forbidden")
    assert host.view(table["id"]) == before
    assert [api.guest().join(table["code"]).ok()["you"]["seat"] for _ in range(2)] == [1, 3]
    assert api.guest().join(table["code"]).refusal == (409, "table_full")


def test_a_seat_that_the_game_lacks_is_invalid(api):
    assert list(api.guest().join(api.guest().create()["code"], seat=2).json["errors"]) == ["seat"]


def test_joining_again_is_harmless(api):
    guest, table = api.guest(), api.guest().create()
    joined = guest.join(table["code"]).ok()
    assert guest.join(table["code"], seat=0, entropy="ab").ok() == joined | {
        "entropy_refused": True
    }
    assert guest.post(f"/v1/tables/{table['id']}/join").ok() == joined


def test_an_invitation_holds_its_seat(api):
    friend = api.guest()
    table = api.guest().create(ruleset="partner_block", seats=[ME, OPEN, inviting(friend), OPEN])
    assert (kinds(table)[2], table["seats"][2]["reserved_for"]) == ("open", friend.id)
    assert friend.view(table["id"])["you"] is None
    assert [api.guest().join(table["code"]).ok()["you"]["seat"] for _ in range(2)] == [1, 3]
    assert api.guest().join(table["code"]).refusal == (409, "table_full")
    view = friend.post(f"/v1/tables/{table['id']}/join").ok()
    assert (view["you"]["seat"], view["status"]) == (2, "playing")
    assert view["seats"][2]["reserved_for"] is None


def test_a_stranger_joins_by_id_only_at_a_public_table(api):
    private, public = (api.guest().create(visibility=v)["id"] for v in ("private", "public"))
    assert api.guest().post(f"/v1/tables/{private}/join").refusal == (404, "not_found")
    assert api.guest().post(f"/v1/tables/{public}/join").ok()["code"]


def test_a_creator_without_a_seat_has_the_code_and_may_sit_later(api):
    host = api.guest()
    table = host.create(seats=[OPEN, OPEN])
    assert table["you"] is None
    assert api.guest().join(table["code"]).ok()["you"]["seat"] == 0
    assert host.post(f"/v1/tables/{table['id']}/join").ok()["you"]["seat"] == 1


def test_start_fills_free_and_reserved_seats_with_level_2(api):
    host, guest, late = api.guest(), api.guest(), api.guest()
    table = host.create(ruleset="cutthroat", seats=[ME, OPEN, OPEN, inviting(late)])
    start = f"/v1/tables/{table['id']}/start"
    waiting = guest.join(table["code"]).ok()
    for caller in (guest, late, api.support):
        assert caller.post(start).refusal == (403, "forbidden")
    assert api.guest().post(start).refusal == (404, "not_found")
    assert guest.view(table["id"]) == waiting
    view = host.post(start).ok()
    assert [(seat["level"], seat["name"]) for seat in view["seats"][2:]] == [(2, "Level 2")] * 2
    assert (kinds(view), view["status"]) == (["player", "player", "bot", "bot"], "playing")
    assert host.post(start).refusal == (409, "already_started")
    assert late.join(table["code"]).refusal == (409, "table_full")
    assert host.view(table["id"]) == view


def test_without_auto_start_a_full_table_waits_for_its_creator_or_the_operator(api):
    table = api.guest().create(auto_start=False)
    assert api.guest().join(table["code"]).ok()["status"] == "waiting"
    assert api.operator.post(f"/v1/tables/{table['id']}/start").ok()["status"] == "playing"


def test_each_seats_first_entropy_is_mixed_into_every_deal(api):
    host, guest = api.guest(), api.guest()
    table = host.create(auto_start=False, options={"target": 60})
    guest.join(table["code"], entropy="abc").ok()
    guest.join(table["code"], entropy="def").ok()
    host.post(f"/v1/tables/{table['id']}/start", {"entropy": "0" * 64}).ok()
    play_among([host, guest], table["id"])
    events = [(event["type"], event["data"]) for event in host.events(table["id"])]
    assert [data["value"] for kind, data in events if kind == "entropy_added"] == ["abc", "0" * 64]
    hands = [data for kind, data in events if kind == "hand_ended"]
    assert hands
    for hand in hands:
        dealt = fair_deal(hand["seed"], f"{'0' * 64},abc", RULESETS["block"]())
        assert hand["deal"] == names_of(dealt)


def test_entropy_in_the_join_that_starts_the_match_counts(api):
    guest = api.guest()
    view = guest.join(api.guest().create()["code"], entropy="abc").ok()
    types = [event["type"] for event in guest.events(view["id"])]
    assert types[2:5] == ["player_seated", "entropy_added", "hand_started"]


@pytest.mark.parametrize("entropy", ["", "ABC", "abc\n", "a,b", "f" * 65, 12])
def test_bad_entropy_is_refused(api, entropy):
    reply = api.guest().join(api.guest().create()["code"], entropy=entropy)
    assert list(reply.json["errors"]) == ["entropy"]
