import json
import re

import pytest
from pyarrow import parquet

import doublesix
from doublesix_service.http.app import create_app
from tests.rig.api import in_process, play_among
from tests.rig.contract import check_schema
from tests.rig.leaks import tiles_in
from tests.rig.processes import run

ARENA = ("--arena", 2, "--arena", 1, "--matches", 4, "--seed", 1)


def rows_of(*arguments, status=0, **popen):
    done = run("dataset", *arguments, "--output", "-", **popen)
    assert done.returncode == status, done.stderr
    return list(map(json.loads, done.stdout.splitlines())), done.stderr


def part_played(api):
    """A table in the middle of its second hand, and its players."""
    table_id, players = api.seated(ruleset="block", options={"target": 1000})
    play_among(players, table_id, lambda v: v["hand_number"] == 2 and len(v["actions"]) > 3)
    return table_id, players


def test_a_row_is_what_the_seat_saw_then_and_what_came_of_it(api, tmp_path):
    table_id, players = part_played(api)
    players[0].act(table_id, "leave").ok()
    (tmp_path / "log.json").write_bytes(players[0].get(f"/v1/tables/{table_id}/export").body)
    rows, _ = rows_of(tmp_path / "log.json")
    events = players[0].events(table_id)
    plays = [e for e in events if e["type"] == "tile_played" and e["data"]["by"] != "rules"]
    endings = [event["data"] for event in events if event["type"] == "hand_ended"]
    for row, play in zip(rows, plays, strict=True):
        seat, ended = play["data"]["seat"], endings[row["hand"] - 1]
        then = players[seat].view(table_id, f"?at={play['seq'] - 1}")
        check_schema("View", row["view"])
        for field in ("you", "layout", "actions", "scores", "ends", "boneyard", "options"):
            assert row["view"][field] == then[field]
        assert row["choice"] == {field: play["data"][field] for field in ("tile", "end", "points")}
        assert row["choice"] in row["legal_moves"] == then["you"]["legal_moves"]
        assert (row["seat"], row["by"], row["level"]) == (seat, "player", None)
        assert row["outcome"] == {
            "hand_reason": ended["reason"],
            "hand_won": seat in ended["winners"],
            "hand_points": ended["points"][seat],
            "match_won": seat == 1,
        }


def test_a_void_after_the_end_changes_no_row(api, tmp_path):
    table_id, players = part_played(api)
    players[0].act(table_id, "leave").ok()

    def rows():
        (tmp_path / "log.json").write_bytes(players[0].get(f"/v1/tables/{table_id}/export").body)
        return rows_of(tmp_path)[0]

    before = rows()
    api.operator.act(table_id, "void", {"reason": "A test."}).ok()
    assert players[0].events(table_id)[-1]["type"] == "match_voided"
    assert rows() == before
    assert {row["outcome"]["match_won"] for row in before} == {True, False}


def test_the_database_gives_ended_hands_only_and_nothing_that_leads_to_a_player(installation, wire):
    settings = installation()
    api = in_process(create_app(wire(settings)))
    table_id, players = part_played(api)
    api.guest().create()
    pupil = api.guest()
    pupil.act(pupil.post("/v1/tutorials").ok(201)["id"], "leave")
    rows, said = rows_of("--database", settings=settings)
    assert {(row["match"], row["hand"], row["outcome"]["match_won"]) for row in rows} == {
        (1, 1, None)
    }
    assert f"Rows: {len(rows)}. Matches: 1. Left out: 0." in said
    for row in rows:
        assert tiles_in(row) == tiles_in([row["view"]["you"]["tiles"], row["view"]["actions"]])
    players[0].act(table_id, "leave").ok()
    text = json.dumps(rows_of("--database", settings=settings)[0])
    assert '"last_hand": {' in text
    assert set(re.findall(r"[0-9a-f]{12,}", text)) == {"0" * 12, "0" * 64}
    assert not any(seat["name"] in text for seat in players[0].view(table_id)["seats"])


@pytest.mark.parametrize(
    "ruleset", ["all_fives", pytest.param("chicken_foot", marks=pytest.mark.sweep)]
)
def test_the_arena_gives_the_same_rows_in_both_formats(tmp_path, ruleset):
    flags = (*ARENA, "--ruleset", ruleset)
    rows, _ = rows_of(*flags, "--processes", 1)
    assert run("dataset", *flags, "-o", tmp_path / "rows.PARQUET").returncode == 0
    stored = parquet.read_table(tmp_path / "rows.PARQUET").to_pylist()
    assert [row | {"view": json.loads(row["view"])} for row in stored] == rows
    assert {row["match"] for row in rows} == {1, 2, 3, 4}
    choose, greedy = doublesix.level(2), [row for row in rows if row["level"] == 2]
    assert greedy and all(choose(row["view"]) == row["choice"] for row in greedy)


def test_a_bad_log_is_named_and_left_out_and_the_rest_are_written(tmp_path):
    run("arena", 1, 2, "--matches", 6, "--seed", 1, "--save-lost", tmp_path)
    forged, *others = sorted(tmp_path.glob("*.json"))
    forged.write_text(forged.read_text().replace('"seat": 1', '"seat": 0'))
    (tmp_path / "notes.json").write_text("[1, 2")
    rows, said = rows_of(tmp_path, others[0], status=1)
    assert {row["match"] for row in rows} == set(range(1, len(others) + 1))
    assert f"{forged}: FALSE" in said
    assert "notes.json: " in said


def test_a_table_that_was_saved_twice_is_written_once(api, tmp_path):
    table_id, [player, _] = part_played(api)
    player.act(table_id, "leave").ok()
    export = player.get(f"/v1/tables/{table_id}/export").ok()
    (tmp_path / "a.json").write_text(json.dumps(export))
    once, _ = rows_of(tmp_path)
    (tmp_path / "a (1).json").write_text(json.dumps(export, indent=2))
    assert rows_of(tmp_path)[0] == once
    (tmp_path / "b.json").write_text(json.dumps(export | {"events": export["events"][:1]}))
    rows, said = rows_of(tmp_path, status=1)
    assert once and rows == once
    assert "a (1).json is the same table at another moment" in said


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((), "Give one source"),
        ((".", "--database"), "Give one source"),
        ((".",), "no .json file"),
        (("--database", "--ruleset", "block"), "go with --arena only"),
        (("--arena", 2), "takes 2 contestants"),
        ((*ARENA, "-o", "rows.csv"), "must end in .jsonl or .parquet"),
        ((*ARENA, "-o", "nowhere/rows.jsonl"), "No such file or directory"),
    ],
)
def test_a_mistake_is_explained_and_spoils_no_earlier_output(tmp_path, arguments, said):
    (tmp_path / "rows.jsonl").write_text("earlier")
    done = run("dataset", "-o", "rows.jsonl", *arguments, cwd=tmp_path)
    assert done.returncode
    assert said in done.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
