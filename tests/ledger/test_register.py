import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

import doublesix
from doublesix_service.auth.staff_actions import LOG_ID
from doublesix_service.db.database import take_turns
from doublesix_service.ledger import reads, register
from tests.rig.processes import run
from tests.rig.tampering import as_superuser
from tests.rig.tournaments import Event
from tests.rig.waiting import until


def ended(api):
    table_id, players = api.seated(ruleset="draw")
    players[0].act(table_id, "leave").ok()
    return table_id


def leaf_of(event):
    return "{table_id}:{seq}:{hash}".format_map(event)


def size_of(api):
    return int(api.get("/v1/checkpoint").body.split()[1])


def test_a_table_adds_a_leaf_as_it_ends_and_another_for_its_void(api):
    table_id, [ana, _] = api.seated(ruleset="draw")
    path, keys = f"/v1/tables/{table_id}", api.get("/v1/keys").ok()
    assert ana.get(f"{path}/inclusion").refusal == (409, "match_not_over")
    ana.act(table_id, "leave").ok()
    before, first = ana.get(f"{path}/export").ok(), ana.get(f"{path}/inclusion").ok()
    api.operator.act(table_id, "void", {"reason": "Odd."}).ok()
    after, second = ana.get(f"{path}/export").ok(), ana.get(f"{path}/inclusion").ok()
    assert [first["leaf"], second["leaf"]] == list(map(leaf_of, after["events"][-2:]))
    for log, proof in ((before, first), (after, first), (after, second)):
        assert doublesix.verify(log, keys, inclusion=proof)["verdict"] == "verified"
    failure = doublesix.verify(before, keys, inclusion=second)["failure"]
    assert (failure["check"], "Download it again" in failure["detail"]) == ("inclusion", True)


def test_a_false_proof_of_inclusion_fails_and_a_malformed_one_is_refused(api):
    other, table_id = ended(api), ended(api)
    others = api.operator.get(f"/v1/tables/{other}/inclusion").ok()
    proof = api.operator.get(f"/v1/tables/{table_id}/inclusion").ok()
    log, keys = api.operator.get(f"/v1/tables/{table_id}/export").ok(), api.get("/v1/keys").ok()
    origin, size, rest = proof["checkpoint"].split("\n", 2)
    for change, why in (
        (others, "leaf_of_another_log"),
        ({"index": proof["index"] - 1}, "leaf_not_in_tree"),
        ({"index": -1}, "leaf_not_in_tree"),
        ({"hashes": proof["hashes"][1:]}, "leaf_not_in_tree"),
        ({"leaf": leaf_of(log["events"][0])}, "leaf_not_in_tree"),
        ({"checkpoint": f"{origin}\n{size}0\n{rest}"}, "checkpoint_not_signed"),
        ({"checkpoint": proof["checkpoint"].replace(origin, "other")}, "checkpoint_not_signed"),
    ):
        failure = doublesix.verify(log, keys, inclusion=proof | change)["failure"]
        assert (failure["check"], failure["message_key"]) == ("inclusion", why)
    for change in ({"leaf": "x"}, {"hashes": [7]}, {"checkpoint": "\ud800"}, {"index": "1"}):
        with pytest.raises(doublesix.Problem) as refused:
            doublesix.verify(log, keys, inclusion=proof | change)
        assert refused.value.code == "unusable_file"


def test_a_tournament_adds_a_leaf_for_its_end_and_each_later_ruling(services, api, sql, tmp_path):
    it = Event(services, api, 2, rounds=1).start()
    assert it.organiser.get(f"{it.path}/inclusion").code == "match_not_over"
    it.play_out().rule(it.pairings(1)[0], 1).ok()
    export = it.exports()[0]
    assert [event["type"] for event in export["events"][-2:]] == [
        "tournament_finished",
        "result_ruled",
    ]
    assert list(map(str, register.leaves_of(sql, it.id))) == [*map(leaf_of, export["events"][-2:])]
    files = {"log": export, "keys": api.get("/v1/keys").ok()}
    files["proof"] = it.organiser.get(f"{it.path}/inclusion").ok()
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    done = run("verify", "log", "--keys", "keys", "--inclusion", "proof", cwd=tmp_path)
    assert (done.returncode, "is in the register" in done.stdout) == (0, True)


def test_each_staff_action_is_signed_into_a_log_and_adds_a_leaf(alone):
    services, api, sql = alone()
    night, ana = api.staff(), api.guest()
    for banned in (True, False):
        night.patch(f"/v1/players/{ana.id}", {"banned": banned}).ok()
        services.registrar.keep_up()
    entries = reads.entries(sql, LOG_ID)
    assert [(entry.type, entry.data["staff_key_id"]) for entry in entries] == [
        ("create_key", None),
        ("ban", night.id),
        ("unban", night.id),
    ]
    assert list(register.leaves_of(sql, LOG_ID)) == [entry.leaf() for entry in entries]
    assert size_of(api) == 3
    for statement in (
        "UPDATE staff_actions SET seq = NULL",
        "UPDATE leaves SET place = NULL",
        "DELETE FROM leaves",
        "UPDATE tree_nodes SET hash = ''",
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            sql.execute(statement)


def test_a_match_ends_while_the_tree_is_locked_and_racing_growers_make_one_tree(alone, monkeypatch):
    services, api, sql = alone()
    with sql.transaction():
        take_turns(sql, "register")
        sql.execute("LOCK TABLE tree_nodes")
        tables = [ended(api) for _ in range(9)]
    monkeypatch.setattr(register, "PLACED_AT_ONCE", 2)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: services.registrar.keep_up(), range(6)))
    proofs = [api.operator.get(f"/v1/tables/{each}/inclusion").ok() for each in tables]
    assert sorted(proof["index"] for proof in proofs) == list(range(9))
    assert proofs[-1]["index"] < proofs[0]["index"], "the newest do not wait behind a backlog"
    for table_id, proof in zip(tables, proofs, strict=True):
        log = api.operator.get(f"/v1/tables/{table_id}/export").ok()
        assert doublesix.verify(log, inclusion=proof)["valid"]
    as_superuser(sql, "DELETE FROM tree_nodes WHERE level = 3", None)
    assert api.get("/v1/checkpoint").refusal == (409, "log_damaged")


def test_a_real_worker_places_a_leaf_that_nobody_asks_for(live_api, live_sql):
    table_id = ended(live_api)
    until(lambda: None not in register.leaves_of(live_sql, table_id).values())
    assert size_of(live_api) > max(register.leaves_of(live_sql, table_id).values())


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("from=2&to=1", "from"),
        ("from=0&to=999999999", "to"),
        ("to=0", "from"),
        ("from=0&to=x", "to"),
    ],
)
def test_consistency_is_only_between_sizes_that_the_tree_has_had(api, query, field):
    assert list(api.get(f"/v1/checkpoint/consistency?{query}").json["errors"]) == [field]
