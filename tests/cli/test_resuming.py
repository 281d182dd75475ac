"""`audit` and `rebuild` in small batches: from a time on, and after being cut off."""

from pathlib import Path

import pytest

from doublesix_service.cli import progress
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.ratings import replay
from doublesix_service.upkeep import passes, staff_record, tree
from tests.releases.upgraded import command
from tests.rig.api import in_process, matched
from tests.rig.tampering import shift_time


@pytest.fixture
def own(installation, wire, monkeypatch):
    """Five rated matches of three players, two of them voided. The tables are in order of time."""
    monkeypatch.setattr(passes, "LOGS_AT_ONCE", 2)
    monkeypatch.setattr(replay, "STEPS_AT_ONCE", 2)
    monkeypatch.setattr(tree, "LEAVES_AT_ONCE", 3)
    monkeypatch.setattr(staff_record, "ENTRIES_AT_ONCE", 1)
    services = wire(variables := installation())
    api, tables = in_process(create_app(services)), []
    players = [api.guest() for _ in range(3)]
    for n in range(5):
        table_id, _ = matched([players[n % 3], players[n % 3 - 1]], "draw")
        players[n % 3].act(table_id, "leave").ok()
        tables.append(table_id)
        if n in (2, 3):
            api.operator.act(tables[0 if n == 2 else n], "void", {"reason": "Odd."}).ok()
    services.registrar.keep_up()
    with connect(variables["DOUBLESIX_DATABASE_URL"]) as sql:
        yield variables, api, sql, tables


def cut_off(monkeypatch, variables, name, batches):
    """As Ctrl-C would, once so many batches are done."""
    add, done = progress.Tally.add, []

    def counted(tally, batch):
        add(tally, batch)
        done.append(batch)
        if len(done) == batches:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(progress.Tally, "add", counted)
        command(variables, name, status=1)


def test_small_batches_give_the_same_ratings_and_find_no_fault(own):
    variables, _, sql, _ = own
    stored = "SELECT * FROM ratings ORDER BY 1", "SELECT * FROM rating_changes ORDER BY 1, 2"
    before = [sql.execute(query).fetchall() for query in stored]
    assert command(variables, "audit").splitlines() == [
        "Tables verified: 5. Failed: 0.",
        "Staff actions verified: 2. Failed: 0.",
        "Leaves verified: 9. Failed: 0.",
        "Ratings verified: 7. Failed: 0.",
    ]
    sql.execute("TRUNCATE ratings, rating_changes")
    command(variables, "rebuild")
    assert [sql.execute(query).fetchall() for query in stored] == before


@pytest.mark.parametrize("name", ["audit", "rebuild"])
def test_a_run_that_was_cut_off_resumes_with_the_faults_that_it_had_found(own, monkeypatch, name):
    variables, _, sql, tables = own
    first, second, *_, last = sorted(tables)
    shift_time(sql, first, 3)
    cut_off(monkeypatch, variables, name, batches=2)
    with Path(variables["DOUBLESIX_DATA_DIR"], f"{name}.progress").open("a") as journal:
        journal.write('["Tables", "half a li')
    for table_id in (second, last):
        shift_time(sql, table_id, 3)
    resumed = command(variables, name, status=1)
    assert [table_id in resumed for table_id in (first, second, last)] == [True, False, True]
    assert "Failed: 3." in command(variables, name, status=1), "a run that ended is not resumed"
    cut_off(monkeypatch, variables, name, batches=1)
    shift_time(sql, first, 2)
    assert "event 2" in command(variables, name, "--restart", status=1)


def test_since_leaves_out_the_logs_with_no_later_event(own):
    variables, api, sql, tables = own
    since = api.operator.view(tables[3])["created_at"]
    shift_time(sql, tables[1], 3)
    assert "Tables verified: 2. Failed: 0." in command(variables, "audit", "--since", since)
    assert "Tables rebuilt: 2." in command(variables, "rebuild", "--since", since)
    assert tables[1] in command(variables, "audit", "--since", "2020-01-01", status=1)
    command(variables, "audit", "--since", "yesterday", status=2)
