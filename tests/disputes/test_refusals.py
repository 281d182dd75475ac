from concurrent.futures import ThreadPoolExecutor

from tests.rig.api import play_among
from tests.rig.due import fall_due
from tests.rig.factories import DealFactory


def report_of(reader, table_id, hand):
    return reader.get(f"/v1/tables/{table_id}/hands/{hand}").ok()


def tally_of(api, table_id):
    rows = api.support.get(f"/v1/tables/{table_id}/summary").ok()["refused"]
    return [(row["hand"], row["player_id"], row["code"], row["count"]) for row in rows]


def test_a_seats_refused_moves_are_evidence_and_stay_out_of_the_log(api):
    deals = [DealFactory(hands=["6-6 6-3", "6-1 5-4"])]
    table_id, (first, second) = api.seated(deals=deals, options={"target": 1}, visibility="public")
    seq = first.view(table_id)["seq"]
    second.move(table_id, 2, "4-5", "left")
    api.guest().move(table_id, 2, "6-1", "left")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: first.move(table_id, 2, "6-3"), range(60)))
    second.move(table_id, 2, "6-1")
    assert first.view(table_id)["seq"] == seq
    play_among([first, second], table_id)
    second.move(table_id, 2, "6-1").ok()
    refused = api.support.get(f"/v1/tables/{table_id}/hands/1").ok()["refused"]
    assert [
        tuple(move[f] for f in ("seat", "turn", "tile", "end", "code")) for move in refused
    ] == [
        (1, 2, "5-4", "left", "tile_does_not_fit"),
        *[(0, 2, "6-3", None, "not_your_turn")] * 50,
        (1, 2, "6-1", None, "end_required"),
    ]


def test_the_database_does_not_show_a_refused_moves_tile(table, sql):
    table_id, (first, _) = table
    first.move(table_id, 2, "5-5")
    query = "SELECT tile, code, sealed FROM refused_moves WHERE table_id = %s"
    [(tile, code, sealed)] = sql.execute(query, [table_id])
    assert (tile, code, b"5-5" in sealed) == (None, None, False)


def test_a_report_has_refused_moves_kept_in_clear_and_leaves_out_altered_ones(table, sql):
    table_id, (first, _) = table
    sql.execute(
        """INSERT INTO refused_moves (table_id, hand, seat, turn, tile, code, sealed)
           VALUES (%(id)s, 1, 0, 2, '5-5', 'stale_turn', NULL),
                  (%(id)s, 1, 0, 2, NULL, NULL, 'x')""",
        {"id": table_id},
    )
    [refused] = first.get(f"/v1/tables/{table_id}/hands/1").ok()["refused"]
    assert (refused["tile"], refused["code"]) == ("5-5", "stale_turn")


def test_a_late_move_is_under_its_turns_hand_and_hides_its_tile_while_that_may_be_held(table):
    table_id, (first, second) = table
    last_turn = report_of(first, table_id, 1)["steps"][-1]["turn"] - 1
    mover = table[1][first.view(table_id)["turn"]["seat"]]
    mover.play_first(mover.view(table_id)).ok()
    for turn in (last_turn, last_turn + 1):
        assert first.move(table_id, turn, "5-5", "top").code == "stale_turn"
    report = report_of(second, table_id, 1)
    [late] = report["withheld"]
    assert (report["refused"], late["turn"], late["player_id"]) == ([], last_turn, first.id)
    assert set(late) == {"seat", "player_id", "at", "turn", "code"}

    play_among([first, second], table_id, until=lambda view: view["hand_number"] == 3)
    report = report_of(second, table_id, 1)
    assert (report["refused"], report["withheld"]) == ([late | {"tile": "5-5", "end": "top"}], [])
    assert [move["turn"] for move in report_of(second, table_id, 2)["refused"]] == [last_turn + 1]


def test_a_late_move_is_its_players_and_not_the_bots_that_took_the_seat(api, services, sql):
    table_id, players = api.seated(
        4, ruleset="cutthroat", turn_seconds=60, options={"ducks": False}
    )
    slow = players[3]
    while slow.view(table_id)["you"]:
        turn = play_among(players, table_id, lambda view: view["turn"]["seat"] == 3)["turn"]
        held = slow.view(table_id)["you"]["tiles"]
        fall_due(services, sql, table_id)
    assert slow.move(table_id, turn["number"], held[0], "top").code == "not_seated"
    [(hand, player_id, code, _)] = tally_of(api, table_id)
    api.operator.act(table_id, "stop").ok()
    report = report_of(api.support, table_id, hand)
    assert (player_id, code, report["refused"][0]["player_id"]) == (slow.id, "not_seated", slow.id)
    sitters = [each["player_id"] for each in report["sittings"] if each["seat"] == 3]
    assert sitters == [slow.id, None]


def test_a_move_before_the_start_is_not_pinned_on_whoever_took_the_seat_next(api):
    host, early, later = (api.guest() for _ in range(3))
    table = host.create(auto_start=False)
    for guest in (early, later):
        guest.join(table["code"]).ok()
        assert guest.move(table["id"], 1, "6-6").code == "not_started"
        guest.act(table["id"], "leave").ok()
    host.act(table["id"], "leave").ok()
    assert tally_of(api, table["id"]) == [(1, each.id, "not_started", 1) for each in (early, later)]


def test_the_summary_gives_no_reason_that_hints_at_a_live_tile(api):
    deals = [DealFactory(hands=["6-6 6-3", "6-1 5-4"])]
    table_id, (first, second) = api.seated(deals=deals)
    first.move(table_id, 2, "6-3")
    for tile in ("5-4", "6-1", "6-3"):
        second.move(table_id, 2, tile)
    early = (1, first.id, "not_your_turn", 1)
    assert tally_of(api, table_id) == [early, (1, second.id, None, 3)]
    api.operator.act(table_id, "stop").ok()
    codes = ("tile_does_not_fit", "end_required", "tile_not_in_hand")
    assert tally_of(api, table_id) == [early, *((1, second.id, code, 1) for code in codes)]


def test_a_report_has_a_seats_first_fifty_however_late_they_came(table):
    table_id, (first, _) = table
    for _ in range(30):
        first.move(table_id, 2, "5-5")
    play_among(table[1], table_id, until=lambda view: view["hand_number"] == 3)
    for _ in range(30):
        first.move(table_id, 2, "5-5")
    report = report_of(first, table_id, 1)
    assert (len(report["refused"]), len(report["withheld"])) == (30, 20)
