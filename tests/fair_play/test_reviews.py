from doublesix_service.fair_play import analyses
from tests.rig.api import play_among
from tests.rig.factories import DealFactory
from tests.rig.leaks import tiles_in

OWN = "6-1 6-2 6-3 5-4 3-3 2-0 1-0"


def first_hand(api, **fields):
    table_id, players = api.seated(options={"target": 1000}, **fields)
    play_among(players, table_id, lambda view: view["hand_number"] > 1)
    return table_id, players[0], f"/v1/tables/{table_id}/hands/1"


def test_a_worker_judges_each_real_choice_of_an_ended_hand(webs):
    table_id, ana, hand = first_hand(webs[0], ruleset="draw")
    review = ana.through(webs[1]).when_ready(f"{hand}/review")
    steps = [step for step in ana.get(hand).ok()["steps"] if len(step["legal_moves"]) > 1]
    assert review["status"] == "ready"
    for choice, step in zip(review["choices"], steps, strict=True):
        assert choice["seq"] == step["seq"]
        assert all(choice[field] == step["data"][field] for field in ("seat", "tile", "end"))
        assert choice["best"] in [{"tile": m["tile"], "end": m["end"]} for m in step["legal_moves"]]
        assert 0 <= choice["win_chance"] <= choice["win_chance"] + choice["loss"] <= 1.0001
    assert ana.get(f"/v1/tables/{table_id}/hands/2/review").code == "hand_not_ended"


def test_a_choice_is_judged_alike_whatever_the_hidden_tiles_were(own):
    firsts = []
    for theirs in ("6-6 5-5 4-4 2-2 1-1 0-0 5-0", "6-6 6-5 6-4 5-1 4-3 3-2 2-1"):
        _, ana, hand = first_hand(own[1], deals=[DealFactory(hands=[OWN, theirs])])
        firsts.append(ana.when_ready(f"{hand}/review")["choices"][0])
    assert firsts[0] == firsts[1]


def test_a_review_is_one_durable_job_whose_result_is_kept(alone):
    services, api, sql = alone()
    _, ana, hand = first_hand(api)
    for _ in range(2):
        assert ana.get(f"{hand}/review").ok() == {"status": "pending", "choices": []}
    jobs = "SELECT lane, seq FROM due WHERE kind = 'review'"
    assert sql.execute(jobs).fetchall() == [("analysis", 1)]
    services.jobs.run("analysis")
    assert ana.get(f"{hand}/review").ok()["status"] == "ready"
    assert sql.execute(jobs).fetchall() == []


def test_one_player_can_have_only_so_many_waiting(alone, monkeypatch):
    monkeypatch.setattr(analyses, "MAX_WAITING", 1)
    _, api, _ = alone()
    table_id, [ana, bo] = api.seated(options={"target": 1000})
    play_among([ana, bo], table_id, lambda view: view["hand_number"] > 2)
    first, second = (f"/v1/tables/{table_id}/hands/{n}/review" for n in (1, 2))
    assert [ana.get(path).status for path in (first, second, first)] == [200, 429, 200]
    assert bo.get(second).status == 200


def test_a_worker_hints_at_every_legal_move_best_first_and_stores_no_tile(webs, live_sql):
    ana = webs[0].guest()
    view = ana.create(against_bots=True, deals=[DealFactory(hands=[OWN, "6-6"])])
    hint = ana.hint(view["id"], 2).ok()
    chances = [move.pop("win_chance") for move in hint["moves"]]
    assert chances == sorted(chances, reverse=True) and chances[0] > chances[-1]
    legal = [{"tile": move["tile"], "end": move["end"]} for move in view["you"]["legal_moves"]]
    assert sorted(hint["moves"], key=str) == sorted(legal, key=str)
    assert tiles_in(hint) <= set(OWN.split())
    [(stored,)] = live_sql.execute("SELECT sealed FROM hints WHERE table_id = %s", [view["id"]])
    assert str(chances[0]).encode() not in stored
    assert ana.act(view["id"], "hints", {"turn": 1}).code == "stale_turn"


def test_there_is_no_hint_against_another_player_even_one_who_left_nor_in_the_career(api):
    table_id, [ana, *others] = api.seated(4, ruleset="partner_block")
    for other in others:
        assert ana.act(table_id, "hints", {"turn": 2}).refusal == (403, "hints_not_allowed")
        other.act(table_id, "leave").ok()
    assert ana.act(table_id, "hints", {"turn": 2}).code == "hints_not_allowed"
    career = ana.post("/v1/career/block/tables").ok(201)
    assert ana.act(career["id"], "hints", {"turn": 2}).code == "hints_not_allowed"
