import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import doublesix
from doublesix import Client, Problem
from tests.rig.contract import check_schema
from tests.rig.processes import free_port
from tests.rig.proxy import FAULTS, BadNetwork
from tests.rig.services import served
from tests.rig.waiting import until

AGAINST_A_BOT = {"ruleset": "draw", "seats": [{"kind": "me"}, {"kind": "bot"}]}


@pytest.fixture
def guest(live, webs):
    def make(url=live[0].url, **options):
        return Client(url, webs[0].guest().token, **options)

    return make


def play_out(table):
    seen, sent, choose = [], [], doublesix.level(2)
    for events, view in table:
        seen += events
        if view["you"]["legal_moves"]:
            move = choose(view)
            table.play(move["tile"], move["end"])
            sent.append(move["tile"])
    return seen, sent


def test_on_a_bad_network_no_move_is_lost_or_doubled_and_each_event_comes_once(
    live, webs, check_match
):
    with BadNetwork(live[0].url) as network:
        client = Client(network.url)
        token = client.sign_up(name="Ana")["token"]
        table = client.host(**AGAINST_A_BOT, options={"target": 8})
        seen, sent = play_out(table)
        assert list(client.list_events(table.id, limit=10)) == seen
    check_match(token, table.id, seen, sent, table.receipt)
    assert set(FAULTS) <= set(network.faults)


@pytest.mark.parametrize("way", ["code", "matchmaking"])
def test_two_people_meet_and_both_give_entropy(alone, way):
    """With no worker, which would start a matched table 3 s on whoever had not given any."""
    services, api, _ = alone()
    with served(services) as url, ThreadPoolExecutor() as pool:
        ana, bo = (Client(url, api.guest().token) for _ in range(2))
        if way == "code":
            hosted = ana.host(ruleset="draw", options={"target": 1})
            tables = [hosted, bo.join(hosted.view["code"].lower())]
        else:
            searches = [pool.submit(one.matchmake, ruleset="block") for one in (ana, bo)]
            # Two tickets that are made at the same moment wait for the sweeper's next look.
            until(lambda: (services.matchmaking.match_all(), all(s.done() for s in searches))[1])
            tables = [search.result() for search in searches]
        next(view for _, view in tables[0] if view["status"] == "playing")
        tables[1].leave()
        list(pool.map(list, tables))
        found = doublesix.verify(ana.export_log(tables[0].id), ana.list_keys(), tables[0].receipt)
    assert [table.view["status"] for table in tables] == ["finished"] * 2
    assert (found["valid"], found["keys_trusted"], found["entropy_seats"]) == (True, True, [0, 1])


def test_a_list_is_read_page_by_page(guest):
    games = guest().list_rulesets(rulesets="all", limit=4)
    assert len(games.page()["items"]) == 4
    assert len({game["ruleset"] for game in games}) == 18


def test_a_refusal_has_its_code_and_is_not_sent_again(guest, live):
    with BadNetwork(live[0].url, script=[]) as network, pytest.raises(Problem) as raised:
        guest(network.url, language="es").create_table(ruleset="draw", options={"target": 0})
    assert (raised.value.code, raised.value.status) == ("invalid_request", 422)
    assert "Debe" in raised.value.errors["options.target"][0]
    assert len(network.requests) == 1
    with pytest.raises(Problem) as raised:
        guest().get_table("../me")
    assert raised.value.code == "not_found"


def test_it_waits_as_long_as_it_is_told_to_but_not_past_its_patience(guest, live):
    with BadNetwork(live[0].url, script=[1, None, 60]) as network:
        client = guest(network.url)
        client.get_me()
        with pytest.raises(Problem) as raised:
            client.get_me()
    (first, *_), (second, *_), _ = network.requests
    assert second - first >= 1
    assert (raised.value.status, raised.value.retry_after) == (503, 60)


def test_a_lost_answer_makes_nothing_twice(guest, live):
    with BadNetwork(live[0].url, script=["answer lost", None, "answer lost"]) as network:
        client = guest(network.url)
        with pytest.raises(Problem, match="No answer came"):
            client.create_bot(name="Tipsy")
        [bot] = client.list_bots()
        client.delete_bot(bot["id"])
        assert list(client.list_bots()) == []


def test_a_deadline_is_counted_by_the_services_clock(guest, live):
    with BadNetwork(live[0].url, script=[], ahead=600) as network:
        table = guest(network.url).host(**AGAINST_A_BOT, turn_seconds=3600)
        next(view for _, view in table if view["you"]["legal_moves"])
    assert 2900 < table.seconds_left() < 3010


def test_a_wrong_address_is_explained():
    with pytest.raises(ValueError, match="must begin with http"):
        Client("localhost:8000")
    with pytest.raises(Problem, match="No answer came"):
        Client(f"http://127.0.0.1:{free_port()}/v1/", patience=0).list_keys()
    with pytest.raises(ValueError, match="either a url and a token"):
        doublesix.run_bot(max, "http://127.0.0.1")


def test_an_export_is_verified_and_read_as_steps(guest, tmp_path):
    client = guest()
    table = client.host(**AGAINST_A_BOT, options={"target": 1})
    play_out(table)
    export, file = client.export_log(table.id), tmp_path / "log.json"
    file.write_text(json.dumps(export, indent=2), "utf-16")
    check_schema("Verification", found := doublesix.verify(file))
    assert (found["valid"], found["complete"], found["keys_trusted"]) == (True, True, False)
    hands = range(1, found["hands"] + 1)
    reported = [step for hand in hands for step in client.get_hand(table.id, hand)["steps"]]
    assert list(doublesix.steps(str(file))) == reported

    export["events"][-1]["data"]["scores"][0] += 1
    assert doublesix.verify(export)["failure"]["check"] == "chain"
    with pytest.raises(Problem, match="The log is false at event"):
        doublesix.steps(export)
    with pytest.raises(Problem) as raised:
        doublesix.verify(table.view)
    assert raised.value.code == "unusable_file"


def test_it_hears_hints_and_emotes(live, webs):
    ana, bo, heard = Client(live[0].url), Client(live[1].url), []
    seats = [{"kind": "me"}, {"kind": "player", "player_id": ana.sign_up()["id"]}]
    bo.sign_up()
    hints = ana.home()
    assert next(hints) is None
    hosted = bo.host(ruleset="draw", seats=seats)
    table = ana.sit(next(hints)["table_id"])
    table.on_emote = lambda emote: (heard.append(emote), hosted.leave())
    for update in table:
        if update.view["status"] == "playing":
            hosted.emote("hello")
    assert heard == [{"seat": 0, "emote": "hello"}]


def test_players_compete_to_the_end_of_a_tournament(guest):
    players = [guest() for _ in range(3)]
    wish = {"name": "Friday", "ruleset": "draw", "options": {"target": 1}}
    made = players[0].create_tournament(**wish, format="round_robin")
    for player in players:
        player.enter_tournament(made["id"], code=made["code"])
    with ThreadPoolExecutor() as pool:
        played = pool.map(lambda player: list(map(play_out, player.compete(made["id"]))), players)
        players[0].start_tournament(made["id"])
        assert [len(matches) for matches in played] == [2, 2, 2]
    assert sum(row["wins"] for row in players[1].list_standings(made["id"])) == 6
    assert players[2].download_standings(made["id"]).startswith(b"\xef\xbb\xbfRank,")
