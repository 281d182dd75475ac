from random import Random

import pytest

from doublesix_service.rules.events import By
from doublesix_service.rules.ruleset import plain_choice
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.events import Leaving
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.seats import Join
from tests.rig.engine import Game
from tests.rig.factories import DealFactory
from tests.rig.logs import failure_of, nth, resigned, signed
from tests.rig.variants import EVERY_VARIANT, in_catalogue, quick_and_long


@pytest.fixture(autouse=True)
def listed():
    with in_catalogue():
        yield


def eventful(ruleset, options, seed):
    """A match in which players time out, leave and come back at random."""
    game, random = Game(ruleset, options, turn_seconds=30), Random(seed)
    while (seat := game.table.asked) is not None:
        roll, seats = random.random(), game.table.seats
        away = [s.owner for s in seats if s.departed and s.departed.reason is Leaving.TIMEOUT]
        if roll < 0.005:
            game.do(random.choice([Stop(), Leave(random.choice(game.table.players))]))
        elif roll < 0.2 and away:
            game.do(Join(away[0]))
        else:
            by = By.BOT if seats[seat].level else random.choice([By.PLAYER, By.CLOCK])
            choose = plain_choice if by is By.CLOCK else random.choice
            tile, end, _ = choose(game.match.legal_moves(seat))
            game.do(Play(seat, Move(game.match.turn, tile, end), by))
    return game


@pytest.mark.parametrize(("ruleset", "options"), EVERY_VARIANT)
@pytest.mark.parametrize("effort", quick_and_long((1, 1), (3, 4)))
def test_a_log_with_comings_and_goings_verifies_whole_and_at_each_of_them(ruleset, options, effort):
    seeds, cuts = effort
    for seed in range(seeds):
        export = signed(eventful(ruleset, options, seed).public())
        assert failure_of(export) is None
        stops = [event["seq"] + 2 for event in export["events"] if event["type"] == "player_left"]
        for length in stops[:cuts]:
            assert failure_of(export | {"events": export["events"][:length]}) is None


@pytest.mark.parametrize(
    ("kind", "edit"),
    [
        ("player_left", {"reason": "timeout"}),
        ("player_left", {"reason": "replaced"}),
        ("player_left", {"reason": "declined"}),
        ("player_left", {"seat": 9}),
        ("match_ended", {"winners": [0]}),
        ("hand_ended", {"points": [0, 30]}),
    ],
)
def test_a_dishonest_forfeit_is_caught(kind, edit):
    game = Game("block")
    game.do(Leave("p0"))
    export = signed(game.public())
    event = nth(export, kind, -1)
    event["data"] |= edit
    assert failure_of(resigned(export)) == (event["seq"], "rules")


def test_the_clock_cannot_play_at_a_table_that_has_none():
    export = signed(Game("block").finish().public())
    event = nth(export, "tile_played", by="player")
    event["data"]["by"] = "clock"
    assert failure_of(resigned(export)) == (event["seq"], "rules")


def test_the_clock_cannot_throw_a_players_hand():
    game = Game("block", deals=[DealFactory(hands=["6-6", "6-5 6-1"])], turn_seconds=30)
    game.play("6-1", "left")
    export = signed(game.finish().public())
    event = nth(export, "tile_played", 1)
    event["data"]["by"] = "clock"
    assert failure_of(resigned(export)) == (event["seq"], "rules")


@pytest.mark.parametrize("reason", ["declined", "left"])
def test_a_stranger_cannot_take_a_seat_in_a_hand_that_is_face_down(reason):
    stranger = {"seat": 1, "kind": "player", "player_id": "p9", "level": None}
    swap = [("player_left", {"seat": 1, "reason": reason}), ("player_seated", stranger)]
    assert failure_of(signed(Game("cutthroat").public() + swap))[1] == "rules"
