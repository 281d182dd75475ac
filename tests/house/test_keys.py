"""What each key can do, what is shown of it, and a rotation across machines."""

import shutil

import pytest

from doublesix_service.chain.keys import SigningKey
from doublesix_service.db.database import connect
from doublesix_service.db.ids import new_id
from doublesix_service.http.app import create_app
from tests.releases.upgraded import command
from tests.rig.api import in_process
from tests.rig.services import served


def test_a_login_key_only_makes_links_and_signs_in_players(api):
    login, guest = api.staff(role="login"), api.guest()
    made = login.post("/v1/players", {"external_id": new_id()}).ok(201)
    login.patch(f"/v1/players/{guest.id}", {"external_id": (account := new_id())}).ok()
    assert login.post("/v1/players", {"external_id": account}).ok(201)["id"] == guest.id
    for change in ({"name": "Bo"}, {"banned": True}, {"external_id": account, "banned": True}, {}):
        assert login.patch(f"/v1/players/{made['id']}", change).code == "forbidden"
    record = api.operator.items(f"/v1/staff-actions?staff_key_id={login.id}")
    assert [(each["role"], each["action"]) for each in record] == [
        ("login", action) for action in ("mint_token", "link", "mint_token")
    ]


def test_a_support_key_reads_and_a_moderator_also_acts_but_neither_signs_in(api):
    support, moderator, ana = api.staff(role="support"), api.staff(), api.guest()
    for key in (support, moderator):
        key.get(f"/v1/players/{ana.id}").ok()
        key.get("/v1/disputes").ok()
        assert key.post("/v1/players", {"external_id": "x"}).code == "forbidden"
    assert support.patch(f"/v1/players/{ana.id}", {"banned": True}).code == "forbidden"
    assert moderator.patch(f"/v1/players/{ana.id}", {"banned": True}).ok()["banned"]
    assert "role" in api.operator.post("/v1/staff-keys", {"name": "A", "role": "x"}).json["errors"]


def test_a_report_shows_each_token_that_staff_minted_while_the_match_was_live(api, sql):
    login = api.staff(name := new_id(), "login")
    accounts = [{"external_id": new_id()} for _ in range(2)]
    made = login.post("/v1/players", accounts[0]).ok(201)
    ana = api.using(made["token"], made["id"])
    # So that it is not within the millisecond of the deal.
    api.guest()
    table_id = ana.create(ruleset="draw", against_bots=True)["id"]
    for key, account in ((api.operator, accounts[0]), (login, accounts[1]), (login, accounts[0])):
        key.post("/v1/players", account).ok(201)
    ana.act(table_id, "leave").ok()
    ana.view(table_id)
    login.post("/v1/players", accounts[0]).ok(201)
    shown = ana.get(f"/v1/tables/{table_id}/hands/1").ok()["sign_ins"]
    assert [(each["player_id"], each["by"], each["staff_key_id"]) for each in shown] == [
        (ana.id, "operator", None),
        (ana.id, name, login.id),
    ]
    assert api.support.get(f"/v1/tables/{table_id}/summary").ok()["sign_ins"] == shown


@pytest.fixture
def machines(installation, wire, tmp_path):
    """The settings of two, of which only the first will get the new keys file."""
    first = installation()
    shutil.copytree(first["DOUBLESIX_DATA_DIR"], tmp_path / "second")
    return first, first | {"DOUBLESIX_DATA_DIR": str(tmp_path / "second")}


def verdict_at(api, table_id):
    return api.support.get(f"/v1/tables/{table_id}/hands/1").ok()["verification"]


def test_a_machine_without_the_new_keys_file_still_verifies_and_vouches(machines, wire, tmp_path):
    services = [wire(variables) for variables in machines]
    rotated, behind = (in_process(create_app(each)) for each in services)
    table_id, players = rotated.seated(ruleset="draw")
    state = tmp_path / "checkpoint"
    for each in (services[0], services[1], services[0]):
        with served(each) as url:
            command({}, "witness", url, "--state", state)
        command(machines[0], "keys", "rotate")
    players[0].act(table_id, "leave").ok()
    assert behind.get("/v1/keys").ok() == rotated.get("/v1/keys").ok()
    export = f"/v1/tables/{table_id}/export"
    assert behind.support.get(export).ok() == rotated.support.get(export).ok()
    assert verdict_at(behind, table_id)["verdict"] == "verified"
    command(machines[1], "audit", "--checkpoint", state)


def test_a_key_that_a_machine_cannot_learn_of_is_no_evidence_and_is_not_trusted(machines, wire):
    rotated, behind = (in_process(create_app(wire(variables))) for variables in machines)
    table_id, players = rotated.seated(ruleset="draw")
    command(machines[0], "keys", "rotate")
    players[0].act(table_id, "leave").ok()
    with connect(machines[0]["DOUBLESIX_DATABASE_URL"]) as sql:
        sql.execute("UPDATE rotations SET x = %s", [SigningKey(bytes(32)).public.x])
    assert len(behind.get("/v1/keys").ok()["keys"]) == 1
    found = verdict_at(behind, table_id)
    assert (found["verdict"], found["valid"], found["failure"]) == ("unproven", False, None)
    assert found["unchecked"]["message_key"] == "key_not_here"
    assert "Failed: 0. Not checked here: 1." in command(machines[1], "audit", status=3)
