"""The house changes what has happened. The receipt, the audit or a witness must tell."""

import pytest

import doublesix
from doublesix_service.auth.staff_actions import LOG_ID
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from tests.releases.upgraded import command
from tests.rig.api import in_process, matched_and_played
from tests.rig.house import House
from tests.rig.logs import findings_of_both
from tests.rig.services import served
from tests.rig.sweeps import sampled
from tests.rig.tournaments import Event
from tests.rig.variants import first_and_rest


class Past:
    """Two rated matches, of which the second was voided, and a checkpoint of all that."""

    def __init__(self, variables, services, sql, folder):
        self.variables, self.services, self.house = variables, services, House(services, sql)
        self.api = api = in_process(create_app(services))
        self.ana, self.bo = api.guest(), api.guest()
        # Both are made first, since players whose ratings have parted must wait to be matched.
        self.won, self.voided = (matched_and_played([self.ana, self.bo], "draw")[0] for _ in "ab")
        for table_id in (self.won, self.voided):
            self.bo.act(table_id, "leave").ok()
        api.operator.act(self.voided, "void", {"reason": "Odd."}).ok()
        services.registrar.keep_up()
        self.saved = folder / "checkpoint"
        self.saved.write_bytes(api.get("/v1/checkpoint").body)

    def audit(self, *options, status=1):
        return command(self.variables, "audit", *options, status=status)

    def witness(self, status, state=None):
        with served(self.services) as url:
            return command({}, "witness", url, "--state", state or self.saved, status=status)

    def export(self, table_id):
        return self.ana.get(f"/v1/tables/{table_id}/export").ok()


@pytest.fixture
def past(installation, wire, tmp_path):
    variables = installation()
    with connect(variables["DOUBLESIX_DATABASE_URL"]) as sql:
        yield Past(variables, wire(variables), sql, tmp_path)


def rewrite(past):
    """Another legal log: the loser is said to have been erased, and not to have left."""

    def change(events):
        [left] = [data for kind, data in events if kind == "player_left"]
        left["reason"] = "erased"

    past.house.rewrite(past.won, change)
    return past.won


def hide_the_void(past):
    past.house.cut(past.voided, 1)
    return past.voided


def cut(past):
    past.house.cut(past.won, 3)
    return past.won


def delete(past):
    past.house.delete(past.won)
    return past.won


def edit_the_staff_record(past):
    past.house.run("UPDATE staff_actions SET role = 'support'")
    past.house.rewrite(LOG_ID, lambda events: events[0][1].update(role="support"))
    return LOG_ID


def test_an_honest_past_passes_and_may_grow(past):
    assert "Leaves verified: 4. Failed: 0." in past.audit("--checkpoint", past.saved, status=0)
    first = past.saved.read_bytes()
    past.api.staff()
    past.services.registrar.keep_up()
    past.audit("--checkpoint", past.saved, status=0)
    assert "5 leaves extends the one of 4" in past.witness(0)
    assert past.saved.read_bytes() == past.api.get("/v1/checkpoint").body != first


@pytest.mark.parametrize("crime", sampled([cut, rewrite, hide_the_void], hide_the_void))
def test_a_receipt_or_a_proof_of_inclusion_catches_a_log_that_was_signed_anew(past, crime):
    table_id = past.voided if crime is hide_the_void else past.won
    receipt, keys = past.ana.view(table_id)["receipt"], past.api.get("/v1/keys").ok()
    proof = past.ana.get(f"/v1/tables/{table_id}/inclusion").ok()
    crime(past)
    log = past.export(table_id)
    assert doublesix.verify(log, keys)["valid"]
    assert findings_of_both([{"log": log, "keys": keys, "receipt": receipt}]) == [
        ("failed", "receipt")
    ]
    assert doublesix.verify(log, keys, inclusion=proof)["failure"]["check"] == "inclusion"
    report = past.api.support.get(f"/v1/tables/{table_id}/summary").ok()["verification"]
    assert (report["verdict"], report["failure"]["check"]) == ("failed", "inclusion")


@pytest.mark.parametrize(
    "crime", sampled([cut, rewrite, hide_the_void, delete, edit_the_staff_record], delete)
)
def test_the_audit_names_the_log_and_a_checkpoint_outlasts_a_cover_up(past, crime):
    log_id = crime(past)
    assert f"{log_id} inclusion at event" in past.audit()
    past.house.redo_the_register()
    assert "register checkpoint:" in past.audit("--checkpoint", past.saved)
    before = past.saved.read_bytes()
    past.witness(1)
    [conflict] = past.saved.parent.glob("*.conflict-4")
    assert past.saved.read_bytes() == before
    assert conflict.read_bytes() == past.api.get("/v1/checkpoint").body


@pytest.mark.parametrize(
    ("statement", "says"),
    first_and_rest(
        [
            ("UPDATE ratings SET rating = rating + 1", "rating: This player's"),
            ("UPDATE ratings SET mu = mu + 0.001", "rating: This player's"),
            ("DELETE FROM ratings", "rating: This player's"),
            ("UPDATE rating_changes SET rating_after = 2000", "rating: What it did"),
            ("DELETE FROM rating_order WHERE is_void", "order of ratings"),
            ("UPDATE results SET won = NOT won", "result: What is stored"),
            ("UPDATE results SET voided = false", "result: What is stored"),
            ("UPDATE table_summaries SET voided = false", "result: What is stored"),
            ("DELETE FROM match_history", "result: What is stored"),
            ("UPDATE rankings SET score = 999 WHERE period <> 'all'", "standing:"),
        ]
    ),
)
def test_the_audit_finds_an_edited_figure_and_a_rebuild_mends_it(past, statement, says):
    past.house.run(statement)
    assert says in past.audit()
    command(past.variables, "rebuild")
    past.audit(status=0)


@pytest.mark.parametrize(
    ("statement", "says"),
    first_and_rest(
        [
            ("UPDATE staff_actions SET action = 'unban'", "staff record entry 1: It was edited"),
            ("DELETE FROM staff_actions", "staff record entry 1: It was edited or removed"),
            ("UPDATE staff_actions SET seq = 7", "staff record entry 7"),
            ("UPDATE tree_nodes SET hash = sha256('') WHERE level = 1", "register tree:"),
            ("DELETE FROM leaves WHERE place = 0", "should be in the register"),
            ("UPDATE results SET table_id = gen_random_uuid()", "but no log"),
            ("UPDATE events SET secret = 'x' WHERE secret IS NOT NULL", "cannot be replayed"),
        ]
    ),
)
def test_the_audit_finds_what_no_rebuild_can_mend(past, statement, says):
    past.house.run(statement)
    assert says in past.audit()


def test_the_audit_holds_a_tournaments_standings_to_its_tables(past):
    it = Event(past.services, past.api, 2, rounds=1).start().play_out()
    assert "Tournaments verified: 1. Failed: 0." in past.audit(status=0)

    def other_winner(events):
        [result] = [data for kind, data in events if kind == "table_ended"]
        result["winner"] = 1 - result["winner"]

    past.house.rewrite(it.id, other_winner)
    past.house.redo_the_register()
    assert f"{it.id} rules at event" in past.audit()


def test_two_readers_who_were_shown_different_trees_find_out_by_swapping_checkpoints(
    past, tmp_path
):
    rewrite(past)
    past.house.redo_the_register()
    past.witness(0, second := tmp_path / "second")
    past.witness(0, second)
    assert past.saved.read_text().split()[:2] == second.read_text().split()[:2]
    past.witness(1, past.saved)
    for _ in range(2):
        past.api.staff()
    past.services.registrar.keep_up()
    past.witness(1, past.saved)
    past.witness(0, second)


def test_a_witness_accuses_nobody_without_an_answer_and_keeps_its_file(past, tmp_path, monkeypatch):
    monkeypatch.setattr("doublesix_service.cli.witness.PATIENCE_SECONDS", 0)
    before = past.saved.read_bytes()
    with served(past.services) as url:
        for wrong in (f"{url}/docs/assets", "no-scheme"):
            command({}, "witness", wrong, "--state", past.saved, status=2)
    command({}, "witness", url, "--state", past.saved, status=2)
    assert past.saved.read_bytes() == before
    (notes := tmp_path / "notes.txt").write_text("Milk.")
    past.witness(2, notes)
    past.witness(2, tmp_path / "no folder" / "state")
    assert notes.read_text() == "Milk."
