from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice
from random import Random

import pytest

from doublesix_service.auth import readers
from doublesix_service.auth.tokens import digest
from doublesix_service.http.app import create_app
from doublesix_service.ledger import notifications
from doublesix_service.ledger.postgres_bus import PostgresBus
from doublesix_service.settings import POOL_SIZE
from doublesix_service.tables.live import streams
from doublesix_service.variables import Allowances
from tests.rig.api import play_among
from tests.rig.streams import Stream
from tests.rig.waiting import until


def test_a_client_that_keeps_being_cut_off_gets_every_event_once_with_its_own_tiles(live, live_api):
    table_id, players = live_api.seated(ruleset="draw", options={"target": 60})
    random, heard = Random(1), []
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play_among, players, table_id)
        while True:
            with Stream(
                live[1], players[1], table_id, heard[-1]["seq"] if heard else None
            ) as stream:
                if stream.status == 204:
                    break
                heard += islice(stream, random.randint(0, 9))
        playing.result()
    assert heard == players[1].events(table_id)
    assert any("private" in event for event in heard)


def test_a_stream_starts_where_it_is_told_and_closes_after_the_last_event(live, webs, live_api):
    table_id, players = live_api.seated(options={"target": 1000})
    play_among(players, table_id, lambda view: view["seq"] > streams.PAGE + 10)
    last = live_api.operator.act(table_id, "stop").ok()["seq"]
    assert last > streams.PAGE
    for last_event_id, query, first in [(None, "", 1), ("", "?after=7", 8), (9, "?after=2", 10)]:
        with Stream(live[1], players[0], table_id, last_event_id, query) as stream:
            assert stream.response.headers["Content-Type"].startswith("text/event-stream")
            assert [event["seq"] for event in stream] == list(range(first, last + 1))
    path = f"/v1/tables/{table_id}/stream"
    players = [player.through(webs[0]) for player in players]
    assert players[0].get(f"{path}?after={last}").status == 204
    assert players[0].get(path, headers={"Last-Event-ID": "x"}).refusal == (422, "invalid_request")
    assert webs[0].guest().get(path).refusal == (404, "not_found")


@pytest.mark.parametrize("ending", ["revoked", "banned", "erased", "share revoked"])
def test_a_stream_ends_with_its_token(live, webs, ending):
    player = reader = webs[0].guest()
    table = (
        player.create(visibility="public")
        if "share" in ending
        else webs[0].guest().create(visibility="public")
    )
    path = f"/v1/tables/{table['id']}/shares"
    if "share" in ending:
        share = player.post(path).ok(201)
        reader = player.using(share["token"])
    with Stream(live[1], reader, table["id"]) as stream:
        assert len(list(islice(stream, table["seq"]))) == table["seq"]
        {
            "revoked": lambda: player.delete("/v1/me/tokens?which=current"),
            "banned": lambda: player.operator.patch(f"/v1/players/{player.id}", {"banned": True}),
            "erased": lambda: player.delete("/v1/me"),
            "share revoked": lambda: player.delete(f"{path}/{share['id']}"),
        }[ending]()
        assert list(stream) == []


def test_streams_hold_no_connection_and_their_cap_holds_across_processes(live, webs, live_sql):
    player = webs[0].guest()
    table = player.create()
    with ExitStack() as stack:
        opened = [
            stack.enter_context(Stream(live[n % 2], player, table["id"], table["seq"]))
            for n in range(Allowances().streams + 1)
        ]
        assert len(opened) > 4 * POOL_SIZE
        assert [stream.status for stream in opened] == [200] * Allowances().streams + [429]
        player.act(table["id"], "leave").ok()
        for stream in opened[:-1]:
            assert [event["type"] for event in stream] == ["player_left", "table_cancelled"]
    with Stream(live[0], player, table["id"]) as stream:
        assert stream.status == 200


def test_a_client_that_hangs_up_gives_its_place_back(live, webs, live_sql):
    player = webs[0].guest()
    table = player.create()
    query = "SELECT count(*) FROM open_streams WHERE credential = %s AND expires_at > now()"

    def open_streams():
        return live_sql.execute(query, [digest(player.token).hex()]).fetchone()[0]

    with Stream(live[0], player, table["id"], table["seq"]):
        assert open_streams() == 1
    until(lambda: open_streams() == 0)


@pytest.fixture
def following():
    """A stream's batches, in this process."""
    with ExitStack() as stack:

        def follow(services, player, table_id, after=0):
            caller = services.tokens.caller(player.token, table_id)
            reader = services.streams.open(caller, table_id, after, with_views=True)
            stack.enter_context(reader.cleanup)
            return services.streams.follow(reader)

        yield follow


def test_nothing_is_read_ahead_of_a_slow_reader(api, services, following, monkeypatch):
    monkeypatch.setattr(streams, "PAGE", 2)
    table_id, players = api.seated(options={"target": 1})
    play_among(players, table_id)
    batches, reads, read = following(services, players[0], table_id), [], services.feed.read
    monkeypatch.setattr(services.feed, "read", lambda *a: reads.append(a) or read(*a))
    assert [(len(events), view) for events, view, _ in islice(batches, 3)] == [(2, None)] * 3
    assert len(reads) == 3


@pytest.mark.parametrize("web", [0, 1], ids=["the mover's process", "another"])
def test_a_view_follows_each_batch_and_is_the_one_that_a_read_gives(live, webs, live_api, web):
    table_id, players = live_api.seated(ruleset="draw", options={"target": 30})
    players = [player.through(webs[0]) for player in players]
    watcher, heard = players[1], []
    with Stream(live[web], watcher, table_id, query="?view=true") as stream:
        view = stream.until_view(heard)
        assert view == watcher.view(table_id)
        while view["turn"]:
            mover = players[view["turn"]["seat"]]
            mover.play_first(mover.view(table_id)).ok()
            view = stream.until_view(heard)
            assert view["seq"] == heard[-1]["seq"]
            assert view == watcher.view(table_id)
        assert list(stream) == []
    assert heard == watcher.events(table_id)


def test_a_streamed_view_names_one_who_sat_down_after_it_was_opened(live, webs):
    host, friend = webs[0].guest(), webs[0].guest()
    table = host.create()
    with Stream(live[1], host, table["id"], table["seq"], "?view=True") as stream:
        friend.join(table["code"]).ok()
        assert stream.until_view([]) == host.view(table["id"])
    refused = host.get(f"/v1/tables/{table['id']}/stream?view=maybe")
    assert refused.refusal == (422, "invalid_request")


def test_a_stream_asks_the_database_for_nothing_that_its_process_wrote(
    alone, following, monkeypatch
):
    monkeypatch.setattr(PostgresBus, "start", lambda *_: None)
    services, api, _ = alone()
    table_id, players = api.seated(ruleset="draw")
    view = players[0].view(table_id)
    batches = following(services, players[0], table_id, view["seq"])
    assert next(batches).events == []
    mover = players[view["turn"]["seat"]]
    played = mover.play_first(mover.view(table_id)).ok()
    services.database.close()
    assert next(batches).view["receipt"] == played["receipt"]


def test_a_stream_ends_with_a_token_whose_end_was_not_announced(api, services, sql, following):
    player = api.guest()
    view = player.create()
    batches = following(services, player, view["id"], view["seq"])
    assert next(batches).events == []
    sql.execute("DELETE FROM tokens WHERE player_id = %s", [player.id])
    services.readers.look_after()
    assert list(batches) == []


def test_a_quiet_stream_sends_comments(api, services, monkeypatch):
    assert readers.QUIET_SECONDS < 15
    monkeypatch.setattr(readers, "QUIET_SECONDS", 0.01)
    player = api.guest()
    view = player.create()
    client, path = create_app(services).test_client(), f"/v1/tables/{view['id']}/stream?after=2"
    with client.get(path, headers={"Authorization": f"Bearer {player.token}"}) as response:
        assert list(islice(response.response, 3)) == [b":\n\n"] * 3


@pytest.mark.parametrize("is_read_meanwhile", [False, True])
def test_an_event_whose_notification_was_lost_still_arrives(
    api, variables, wire, following, monkeypatch, is_read_meanwhile
):
    monkeypatch.setattr(notifications, "LOOK_AGAIN_SECONDS", 0.05)
    monkeypatch.setattr(PostgresBus, "start", lambda *_: None)
    services, player = wire(variables), api.guest()
    view = player.create()
    batches = following(services, player, view["id"], view["seq"])
    assert next(batches).events == []
    player.act(view["id"], "leave").ok()
    if is_read_meanwhile:
        services.store.current(view["id"])
    assert [event.seq for event in next(batches).events] == [3, 4]
