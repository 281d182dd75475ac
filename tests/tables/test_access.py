import pytest

from tests.rig.api import matched
from tests.rig.factories import inviting


@pytest.mark.parametrize("who_blocks", ["host", "stranger"])
def test_a_block_hides_a_public_table_and_its_seats(alone, who_blocks):
    _, api, _ = alone()
    host, stranger, other = (api.guest() for _ in range(3))
    blocker, blocked = (host, stranger) if who_blocks == "host" else (stranger, host)
    blocker.put(f"/v1/me/blocks/{blocked.id}").ok(204)
    table = host.create(ruleset="cutthroat", visibility="public")
    assert [len(player.items("/v1/tables")) for player in (host, stranger, other)] == [1, 0, 1]
    assert stranger.act(table["id"], "join").refusal == (409, "table_full")
    assert stranger.join(table["code"]).refusal == (409, "table_full")
    other.act(table["id"], "join").ok()


def test_a_block_with_anyone_seated_counts_unless_a_seat_is_held(api):
    host, seated, blocked, invited = (api.guest() for _ in range(4))
    for player in (blocked, invited):
        seated.put(f"/v1/me/blocks/{player.id}").ok(204)
    seats = [{"kind": "me"}, inviting(invited), {"kind": "open"}, {"kind": "open"}]
    table = host.create(ruleset="cutthroat", seats=seats)
    seated.join(table["code"]).ok()
    assert blocked.join(table["code"]).refusal == (409, "table_full")
    invited.join(table["code"]).ok()


def test_a_maker_watches_their_bots_ranked_match_and_nobody_elses(alone):
    _, api, _ = alone()
    maker, outsider = api.guest(), api.guest()
    outsider.bot()
    table_id, _ = matched([maker.bot(), api.guest().bot()], "draw")
    for path in ("", "/export", "/hands", "/events"):
        maker.get(f"/v1/tables/{table_id}{path}").ok()
        assert outsider.get(f"/v1/tables/{table_id}{path}").refusal == (404, "not_found")
    assert (maker.view(table_id)["you"], maker.view(table_id)["code"]) == (None, None)
    assert not any("private" in event for event in maker.events(table_id))


def test_a_banned_players_shares_stop_until_the_ban_is_lifted(api):
    table_id, (sharer, _) = api.seated()
    guest = api.using(sharer.act(table_id, "shares").ok(201)["token"])
    statuses = []
    for banned in (True, False):
        api.operator.patch(f"/v1/players/{sharer.id}", {"banned": banned}).ok()
        statuses.append(guest.get(f"/v1/tables/{table_id}").status)
    assert statuses == [401, 200]
