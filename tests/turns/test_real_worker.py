from itertools import chain

import pytest

from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.rules.games.catalogue import RULESETS
from tests.rig.api import in_process
from tests.rig.engine import BASIC_GAMES, one_hand, short
from tests.rig.factories import DealFactory
from tests.rig.processes import DOUBLESIX, Process, free_port, redis_server, turns_worker
from tests.rig.waiting import until

DEAL = DealFactory(hands=["6-6 6-3", "6-1 6-5"])


def quick_or_sweep(ruleset):
    """A hand of three games. The sweep has every game, and several hands of the basic ones."""
    if ruleset in ("draw", "partner_block", "mexican_train"):
        yield pytest.param(ruleset, one_hand(ruleset), id=f"a hand of {ruleset}")
    options = short(ruleset) if ruleset in BASIC_GAMES else one_hand(ruleset)
    yield pytest.param(ruleset, options, id=ruleset, marks=pytest.mark.sweep)


@pytest.mark.parametrize(("ruleset", "options"), [*chain(*map(quick_or_sweep, RULESETS))])
def test_a_guest_plays_a_whole_match_against_bots(webs, ruleset, options):
    player, chosen = webs[0].guest(), set()

    def both_have_chosen():
        """A match can end before one of them has had a turn."""
        table = player.create(ruleset=ruleset, options=options, against_bots=True)
        assert player.play_to_the_end(table["id"])["winners"]
        plays = [e["data"] for e in player.events(table["id"]) if e["type"] == "tile_played"]
        chosen.update((play["seat"] == 0, play["by"]) for play in plays if play["by"] != "rules")
        return len(chosen) >= 2

    until(both_have_chosen)
    assert chosen == {(True, "player"), (False, "bot")}


def test_bots_alone_finish_their_match(webs):
    seats = [{"kind": "bot", "level": 1}, {"kind": "bot", "level": 2}]
    table_id = webs[0].operator.create(seats=seats, options={"target": 30})["id"]
    assert webs[1].operator.my_turn_or_end(table_id)["winners"] in ([0], [1])


def test_a_lost_message_only_delays_the_turn(installation, wire):
    variables = installation()
    player = in_process(create_app(wire(variables))).guest()
    view = player.create(against_bots=True, deals=[DEAL])
    with connect(variables["DOUBLESIX_DATABASE_URL"]) as sql:
        until(lambda: sql.execute("DELETE FROM pgmq.q_turns").rowcount)
    with Process(DOUBLESIX, "worker", settings=variables) as worker:
        worker.says("is running")
        assert player.my_turn_or_end(view["id"])["turn"]["number"] == 3


def test_a_nudge_alone_gets_the_turn_played(installation, wire):
    variables = installation()
    player = in_process(create_app(wire(variables))).guest()
    with turns_worker(variables):
        view = player.create(against_bots=True, deals=[DEAL])
        assert player.my_turn_or_end(view["id"])["turn"]["number"] == 3


def test_moves_are_taken_while_the_broker_is_down_and_bots_catch_up_after(installation):
    port = free_port()
    variables = installation(BROKER_URL=f"redis://127.0.0.1:{port}/0")
    with Process(DOUBLESIX, "web", "--port", 0, settings=variables) as web:
        player = web.api().guest()
        view = player.create(seats=[{"kind": "bot"}, {"kind": "me"}], deals=[DEAL])
        assert player.play_first(view).ok()["turn"]["seat"] == 0
        with Process(DOUBLESIX, "worker", settings=variables), redis_server(port):
            assert player.my_turn_or_end(view["id"])["turn"]["number"] > 3
