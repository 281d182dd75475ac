"""A short run of `make chaos`, and proof that its checks can fail."""

import subprocess
import sys
from copy import deepcopy

import pytest

from benchmarks.chaos.checks import faults_at
from benchmarks.chaos.clients import Witnessed
from benchmarks.chaos.tournaments import Followed, faults_in
from tests.rig.api import play_among
from tests.rig.contract import ROOT
from tests.rig.processes import environment
from tests.rig.tournaments import Event


@pytest.mark.sweep
@pytest.mark.parametrize(("broker", "kinds"), [("redis", 11), ("postgres", 9)])
def test_nothing_is_lost_to_one_fault_of_every_kind(tmp_path, broker, kinds):
    options = ["--broker", broker, "--faults", kinds, "--tables", 8, "--log", tmp_path / "log"]
    done = subprocess.run(
        [sys.executable, "-m", "benchmarks.chaos.run", "--seed", "1", *map(str, options)],
        cwd=ROOT,
        env=environment(),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr + (tmp_path / "log").read_text()[-9000:]
    assert done.stdout.splitlines()[0].count(": 1") == kinds
    assert "Nothing was lost." in done.stdout


def test_each_loss_would_be_noticed(api):
    table_id, players = api.seated(options={"target": 10})
    view = play_among(players, table_id)
    export, keys = (api.operator.get(p).ok() for p in (f"/v1/tables/{table_id}/export", "/v1/keys"))
    opening = next(e["data"] for e in export["events"] if e["type"] == "tile_played")
    move = {"turn": 1, "seat": opening["seat"], "tile": opening["tile"]}
    true = Witnessed(table_id, "", [view["receipt"]], [move], export["events"])
    assert list(faults_at(true, export, keys)) == []

    def noticed(spoil):
        seen, log = deepcopy(true), deepcopy(export)
        spoil(seen, log["events"])
        return " ".join(faults_at(seen, log, keys))

    assert "receipt" in noticed(lambda seen, _: seen.receipts[0].update(hash="0" * 64))
    assert "receipt" in noticed(lambda _, events: events.pop())
    assert "did not finish" in noticed(lambda _, events: events.pop())
    assert "turn 2" in noticed(lambda seen, _: seen.moves[0].update(turn=2))
    assert "stream" in noticed(lambda seen, _: seen.streamed.pop(3))
    assert "false" in noticed(lambda _, events: events[4].update(at="2026-01-01T00:00:00.000Z"))


def test_each_loss_in_a_tournament_would_be_noticed(services, api, monkeypatch):
    monkeypatch.setattr("doublesix_service.tournaments.tournaments.FIRST_ROUND_SECONDS", 0)
    it = Event(services, api, 2).start().play_out()
    (export, table), keys = it.exports(), api.get("/v1/keys").ok()
    spare = api.operator.get(f"/v1/tables/{api.seated()[0]}/export").ok()

    def noticed(tables, **told):
        return " ".join(faults_in(Followed(it.id, "", **told), export, tables, keys))

    assert noticed([table], entries=it.entries) == ""
    assert "no result" in noticed([table, spare])
    assert "one result for each" in noticed([])
    assert "an entry" in noticed([table], entries={"another": ""})
    assert "a ruling" in noticed([table], rulings={"1-1": next(iter(it.entries))})
