import pytest

from tests.rig.cases import CASES
from tests.rig.factories import DealFactory

# Seat 0 opens with 6-6, so turn 2 is seat 1's.
DEAL = DealFactory(hands=["6-6 6-3 6-4 5-5", "6-1 6-2 5-4"])


@pytest.fixture
def table(api):
    return api.seated(deals=[DEAL], visibility="public")


def from_case(api, name):
    case = CASES[name]
    table_id, players = api.seated(**{key: case[key] for key in ("ruleset", "options", "deals")})
    return table_id, players, case["moves"]


@pytest.mark.parametrize(
    ("refusal", "seat", "move"),
    [
        ((403, "not_seated"), "watcher", (9, "5-5", "top")),
        ((403, "not_seated"), "operator", (2, "6-1", "left")),
        ((409, "stale_turn"), 0, (3, "5-5", "top")),
        ((409, "stale_turn"), 1, (1, "6-6", None)),
        ((409, "not_your_turn"), 0, (2, "6-1", "top")),
        ((422, "tile_not_in_hand"), 1, (2, "5-5", "top")),
        ((422, "end_not_open"), 1, (2, "5-4", "top")),
        ((422, "tile_does_not_fit"), 1, (2, "5-4", "left")),
        ((422, "tile_does_not_fit"), 1, (2, "5-4", None)),
        ((422, "end_required"), 1, (2, "6-1", None)),
        ((422, "invalid_request"), 1, (2, "6-1", "middle")),
        ((422, "invalid_request"), 1, (None, "6-1", "left")),
        ((422, "invalid_request"), 1, (10**30, "6-1", "left")),
        *(
            ((422, "invalid_request"), 1, (2, tile, "left"))
            for tile in ("7-1", "61", "6-1\n", " 6-1", "6\u20131", "\u0666-\u0661", [6, 1], 61)
        ),
    ],
)
def test_a_refused_move_names_its_first_fault_and_changes_nothing(api, table, refusal, seat, move):
    table_id, players = table
    callers = dict(enumerate(players)) | {"watcher": api.guest(), "operator": api.operator}
    before = players[1].view(table_id)
    assert callers[seat].move(table_id, *move).refusal == refusal
    assert players[1].view(table_id) == before


def test_a_waiting_table_takes_no_move_and_a_private_one_is_not_found(api):
    host = api.guest()
    view = host.create()
    assert host.move(view["id"], 1, "6-6").refusal == (409, "not_started")
    assert api.guest().move(view["id"], 1, "6-6").refusal == (404, "not_found")
    assert host.view(view["id"]) == view


def test_a_tile_may_come_either_way_round_and_without_an_end_if_only_one_fits(table):
    table_id, (first, second) = table
    second.move(table_id, 2, "1-6", "left").ok()
    view = first.move(table_id, 3.0, "3-6").ok()
    assert view["actions"][-1] == {"seat": 0, "kind": "play", "tile": "6-3", "end": "right"}


def test_a_move_sent_again_gives_the_current_view_and_appends_nothing(table):
    table_id, (first, second) = table
    played = second.move(table_id, 2, "6-1", "left").ok()
    assert second.move(table_id, 2, "6-1", "left").ok() == played
    first.move(table_id, 3, "6-3").ok()
    now = second.view(table_id)
    assert second.move(table_id, 2, "1-6").ok() == now
    assert second.move(table_id, 2, "6-1", "right").refusal == (409, "stale_turn")
    assert second.move(table_id, 2, "6-2", "left").refusal == (409, "stale_turn")
    assert second.view(table_id) == now


def test_the_winning_move_can_be_sent_again(api):
    table_id, (first, second), _ = from_case(api, "all-fives-win-mid-hand")
    second.move(table_id, 2, "5-3", "left").ok()
    won = first.move(table_id, 3, "3-0", "left").ok()
    assert (won["status"], won["winners"], won["turn"]) == ("finished", [0], None)
    assert won["you"]["legal_moves"] == []
    assert first.move(table_id, 3, "3-0", "left").ok() == won
    assert first.move(table_id, 3, "6-5", "right").refusal == (409, "match_over")
    assert second.move(table_id, 4, "5-4", "right").refusal == (409, "match_over")
    assert first.view(table_id) == won


@pytest.mark.parametrize("end", [None, "top"])
def test_an_opening_needs_no_end_and_ignores_one(api, end):
    table_id, players, moves = from_case(api, "block-domino-winner-leads-freely")
    view = players[0].view(table_id)
    for move in moves:
        if view["hand_number"] == 1:
            turn = view["turn"]["number"]
            view = players[move["seat"]].move(table_id, turn, move["tile"], move["end"]).ok()
    you, turn = view["you"], view["turn"]["number"]
    assert (view["ends"], view["last_hand"]["winners"]) == ({}, [you["seat"]])
    assert you["legal_moves"] == [{"tile": t, "end": None, "points": 0} for t in you["tiles"]]
    opened = players[you["seat"]].move(table_id, turn, you["tiles"][0], end).ok()
    assert opened["actions"][0]["end"] is None
    assert players[you["seat"]].move(table_id, turn, you["tiles"][0], end).ok() == opened


def test_an_empty_boneyard_passes_the_turn(api):
    table_id, players, moves = from_case(api, "draw-empty-boneyard-passes")
    for turn, move in enumerate(moves, 2):
        view = players[move["seat"]].move(table_id, turn, move["tile"], move["end"]).ok()
    assert (view["boneyard"], view["actions"][-1]["kind"], view["turn"]["seat"]) == (0, "pass", 0)


def test_a_hand_can_end_before_anyone_has_a_choice(api):
    table_id, players, _ = from_case(api, "block-tie-then-forced-opening")
    view = players[0].view(table_id)
    assert (view["hand_number"], view["last_hand"]["reason"]) == (2, "blocked")
    assert view["turn"]["number"] == 3


def test_a_match_can_be_over_in_the_answer_that_creates_it(api, sql):
    case = CASES["block-match-over-before-any-choice"]
    view = api.guest().create(against_bots=True, options=case["options"], deals=case["deals"])
    assert (view["status"], view["winners"], view["scores"]) == ("finished", [1], [0, 38])
    assert not sql.execute("SELECT FROM due WHERE table_id = %s", [view["id"]]).rowcount
