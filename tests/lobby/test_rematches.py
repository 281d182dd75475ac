def played_again(api, table_id, players):
    """The id of their rematch, which has ended."""
    [next_id] = {player.act(table_id, "rematch").ok()["id"] for player in players}
    api.operator.act(next_id, "stop").ok()
    return next_id


def test_the_rematch_of_an_old_match_follows_the_last_that_was_played(api):
    first, (ana, bo) = api.seated()
    api.operator.act(first, "stop").ok()
    second = played_again(api, first, (ana, bo))
    third = played_again(api, first, (ana, bo))
    offer = ana.act(first, "rematch").ok()
    assert (offer["status"], ana.view(third)["rematch_id"]) == ("waiting", offer["id"])
    taken = bo.act(second, "rematch").ok()
    assert (taken["id"], taken["status"]) == (offer["id"], "playing")


def test_one_who_was_not_in_the_rematch_has_no_seat_at_the_one_after(api):
    table_id, (ana, bo) = api.seated()
    api.operator.act(table_id, "stop").ok()
    ana.put(f"/v1/me/blocks/{bo.id}").ok(204)
    without_bo = ana.act(table_id, "rematch").ok()["id"]
    ana.act(without_bo, "start").ok()
    api.operator.act(without_bo, "stop").ok()
    assert bo.act(table_id, "rematch").refusal == (409, "table_full")


def test_the_rematch_of_a_career_match_is_outside_the_career(api):
    player = api.guest()
    table_id = player.post("/v1/career/block/tables").ok(201)["id"]
    player.act(table_id, "leave").ok()
    assert player.act(table_id, "rematch").ok()["origin"] == "rematch"
