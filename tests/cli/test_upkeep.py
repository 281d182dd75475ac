import json

import pytest

from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.ledger import streams
from doublesix_service.settings import Settings
from tests.rig.api import in_process, matched_and_played, play_among
from tests.rig.processes import DOUBLESIX, Process, run
from tests.rig.tampering import as_superuser

READ_MODELS = ("table_summaries", "table_members", "results", "ratings", "rating_changes", "due")


@pytest.fixture
def own(installation, wire):
    """An installation of its own: its variables, a client and a connection."""
    variables = installation()
    with connect(variables["DOUBLESIX_DATABASE_URL"]) as sql:
        yield variables, in_process(create_app(wire(variables))), sql


def finished(api):
    table_id, players = api.seated(options={"target": 1})
    play_among(players, table_id)
    return table_id


@pytest.mark.parametrize(
    ("change", "check"),
    [
        ("""UPDATE events SET data = '{"seat": 9}' WHERE seq = 5 AND""", "chain at event 5"),
        ("UPDATE events SET data = '[]' WHERE seq = 1 AND", "chain at event 1"),
        ("UPDATE events SET signature = 'x' WHERE seq = 3 AND", "signature at event 3"),
        ("DELETE FROM events WHERE seq = 6 AND", "chain at event 6"),
        ("DELETE FROM events WHERE type = 'match_ended' AND", "chain at event"),
    ],
)
def test_audit_lists_a_table_that_the_superuser_altered_and_so_does_its_report(
    own, wire, change, check
):
    variables, api, sql = own
    honest, altered = finished(api), finished(api)
    as_superuser(sql, f"{change} table_id = %s", [altered])
    done = run("audit", settings=variables)
    assert done.returncode == 1
    listed, *rest = done.stdout.splitlines()
    assert listed.startswith(f"{altered} {check}")
    assert "Tables verified: 2. Failed: 1." in rest
    assert honest not in done.stdout
    assert "2/2" in done.stderr
    for support in (api.support, in_process(create_app(wire(variables))).support):
        verdict = support.get(f"/v1/tables/{altered}/hands/1").ok()["verification"]
        assert not verdict["valid"]
        assert verdict["failure"]["detail"] in listed
        assert support.get(f"/v1/tables/{honest}/hands/1").ok()["verification"]["valid"]
        assert honest in [view["id"] for view in support.get("/v1/tables").ok()["items"]]


def test_a_log_that_cannot_be_replayed_is_still_found_and_gives_no_500(own, wire):
    variables, api, sql = own
    table_id = finished(api)
    as_superuser(sql, "UPDATE events SET data = '{}' WHERE seq = 5 AND table_id = %s", [table_id])
    support = in_process(create_app(wire(variables))).support
    assert "damaged at event 5" in support.get(f"/v1/tables/{table_id}").json["detail"]
    assert [view["seq"] for view in support.get("/v1/tables").ok()["items"]] == [4]
    assert "damaged at event 5" in run("rebuild", settings=variables).stdout
    as_superuser(sql, "UPDATE events SET at = 'infinity' WHERE table_id = %s", [table_id])
    assert "is not an event" in run("audit", settings=variables).stdout


def test_every_table_is_visited_once_a_batch_at_a_time(own, wire, monkeypatch):
    variables, api, sql = own
    tables = sorted(api.operator.create()["id"] for _ in range(5))
    sql.execute("DELETE FROM logs WHERE table_id = %s", [tables[0]])
    monkeypatch.setattr(streams, "ID_BATCH", 2)
    assert list(streams.ids(wire(variables).database, streams.Kind.TABLE)) == tables


def test_rebuild_gives_the_same_rows_back(own):
    variables, api, sql = own
    ana, bo, cy = (api.guest() for _ in range(3))
    tables = [matched_and_played(pair, "block")[0] for pair in ((ana, bo), (ana, cy), (bo, cy))]
    for leaver, table_id in ((cy, tables[2]), (ana, tables[0]), (cy, tables[1])):
        leaver.post(f"/v1/tables/{table_id}/leave").ok()
    ana.post(f"/v1/tables/{tables[0]}/rematch").ok()
    finished(api)
    api.seated(ruleset="draw", visibility="public")
    api.guest().create(seats=[{"kind": "open"}, {"kind": "player", "player_id": api.guest().id}])

    def rows():
        query = "SELECT to_jsonb(row)::text FROM {} AS row ORDER BY 1"
        return [sql.execute(query.format(name)).fetchall() for name in READ_MODELS]

    before = rows()
    assert all(before)
    for damage in (
        f"TRUNCATE {', '.join(READ_MODELS)}",
        "UPDATE table_summaries SET ruleset = 'x'",
    ):
        sql.execute(damage)
        assert run("rebuild", settings=variables).stdout == "Tables rebuilt: 7. Failed: 0.\n"
        assert rows() == before


def test_after_a_rotation_old_logs_verify_and_live_tables_play_on(own):
    variables, api, _ = own
    old, (live, players) = finished(api), api.seated(options={"target": 100})
    export = api.operator.get(f"/v1/tables/{old}/export").body
    keys_file = Settings.read(variables).keys_file
    retired = json.loads(keys_file.read_text())["signing"]
    rotated = run("keys", "rotate", settings=variables)
    first, second = (key["kid"] for key in api.get("/v1/keys").ok()["keys"])
    assert second in rotated.stdout
    assert retired not in keys_file.read_text()
    assert keys_file.stat().st_mode & 0o777 == 0o600
    play_among(players, live)
    signers = [event["key_id"] for event in players[0].events(live)]
    assert (signers[0], signers[-1]) == (first, second)
    assert api.operator.get(f"/v1/tables/{old}/export").body == export
    assert run("audit", settings=variables).returncode == 0


@pytest.mark.sweep
def test_upkeep_finds_the_private_database_whether_or_not_it_is_running(tmp_path):
    assert "There is no database in" in run("audit", "--data-dir", tmp_path).stderr
    with Process(DOUBLESIX, "serve", "--port", 0, "--data-dir", tmp_path) as server:
        server.api().guest().create()
        assert run("audit", "--data-dir", tmp_path).stdout == "Tables verified: 1. Failed: 0.\n"
    assert run("rebuild", "--data-dir", tmp_path).stdout == "Tables rebuilt: 1. Failed: 0.\n"
    assert not (tmp_path / "postgres/postmaster.pid").exists()
