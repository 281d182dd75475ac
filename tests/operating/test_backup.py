"""`backup` and `restore`, by the guide's own steps."""

import re
import subprocess
import uuid
from pathlib import Path

import pytest
from psycopg.conninfo import make_conninfo

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from tests.operating.neighbours import postgres_program
from tests.rig.api import in_process
from tests.rig.contract import ROOT
from tests.rig.factories import DealFactory
from tests.rig.processes import DOUBLESIX, Process, environment, run

URL = "DOUBLESIX_DATABASE_URL"
BACK_UP, RESTORE, RESTORE_BY_HAND = re.findall(
    r"^```sh\n(.*?)^```",
    (ROOT / "docs/operating.md").read_text().partition("## Backups")[2].partition("\n## ")[0],
    re.M | re.S,
)


def follow(steps, variables, folder):
    path = f"{Path(postgres_program('pg_dump')).parent}:{environment()['PATH']}"
    done = subprocess.run(
        ["bash", "-euc", steps],
        env=environment(variables | {"PATH": path}),
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


def with_keys_file(variables):
    return variables | {"DOUBLESIX_KEYS_FILE": f"{variables['DOUBLESIX_DATA_DIR']}/keys.json"}


@pytest.fixture
def another_roles(postgres, tmp_path):
    """The settings of an empty database, whose owner is a new role with no special rights."""
    name = f"test_{uuid.uuid4().hex}"
    with connect(postgres) as connection:
        connection.execute(f"CREATE ROLE {name} LOGIN")
        connection.execute(f"CREATE DATABASE {name} OWNER {name}")
    (tmp_path / "new").mkdir()
    url = make_conninfo(postgres, user=name, dbname=name, password="not asked for")
    return with_keys_file({"DOUBLESIX_DATA_DIR": str(tmp_path / "new"), URL: url})


@pytest.mark.sweep
def test_a_live_match_plays_on_after_a_backup_a_wipe_and_another_roles_restore(
    installation, postgres, another_roles, tmp_path
):
    old, new = installation(), another_roles
    with Process(DOUBLESIX, "web", "--port", 0, settings=old) as web:
        player = web.api().guest()
        seats, deal = [{"kind": "bot"}, {"kind": "me"}], DealFactory(hands=["6-6 6-3", "6-1"])
        table = player.create(seats=seats, deals=[deal], options={"target": 30})
        before = player.play_first(table).ok()
        follow(BACK_UP, old, tmp_path)
    with connect(postgres) as connection:
        name = re.search(r"/(test_\w+)\?", old["DOUBLESIX_DATABASE_URL"])[1]
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
    Path(old["DOUBLESIX_DATA_DIR"], "keys.json").unlink()
    follow(RESTORE, new, tmp_path)

    keys = Path(new["DOUBLESIX_KEYS_FILE"])
    assert keys.stat().st_mode & 0o777 == 0o600
    kept = keys.rename(tmp_path / "kept")
    for command in ("web", "worker"):
        assert "There is no keys file" in run(command, settings=new).stderr
    run("keys", "init", settings=new)
    for command in ("web", "worker"):
        assert "not the one that this database" in run(command, settings=new).stderr
    kept.replace(keys)

    with Process(DOUBLESIX, "web", "--port", 0, settings=new) as web:
        player = player.through(web.api())
        assert player.view(table["id"]) == before
        with Process(DOUBLESIX, "worker", settings=new):
            assert player.play_to_the_end(table["id"])["winners"]
    done = run("audit", settings=new)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Tables verified: 1. Failed: 0.")


@pytest.mark.parametrize(
    ("is_old", "steps"),
    [(True, RESTORE), (True, RESTORE_BY_HAND), (False, RESTORE_BY_HAND.replace(" --no-acl", ""))],
    ids=["an old dump", "an old dump by hand", "a new dump with its grants"],
)
def test_another_role_restores_a_plain_dump(
    installation, wire, another_roles, tmp_path, is_old, steps
):
    old = installation()
    player = in_process(create_app(wire(old))).guest()
    view = player.create(against_bots=True)
    if is_old:
        # What 8899825 left in its databases, and so in its dumps.
        with connect(old[URL]) as sql:
            sql.execute("SELECT pgmq.enable_notify_insert('turns', 0)")
            sql.execute(
                "ALTER DEFAULT PRIVILEGES IN SCHEMA pgmq GRANT SELECT ON TABLES TO pg_monitor"
            )
    dump = [postgres_program("pg_dump"), "--format=custom", "--file=doublesix.dump", old[URL]]
    subprocess.run(dump, cwd=tmp_path, check=True)
    Path(old["DOUBLESIX_DATA_DIR"], "keys.json").rename(tmp_path / "keys.backup.json")
    follow(steps, another_roles, tmp_path)
    assert player.through(in_process(create_app(wire(another_roles)))).view(view["id"]) == view


@pytest.mark.sweep
def test_serves_own_database_is_backed_up_live_and_restored_to_a_new_folder(tmp_path):
    old, new, dump = tmp_path / "old", tmp_path / "new", tmp_path / "a backup"
    with Process(DOUBLESIX, "serve", "--port", 0, "--data-dir", old) as server:
        server.api().guest().create()
        assert str(old / "keys.json") in run("backup", dump, "--data-dir", old).stdout
        assert dump.stat().st_mode & 0o777 == 0o600
        server.api()
    restored = run("restore", dump, "--keys", old / "keys.json", "--data-dir", new)
    assert "Tables restored: 1." in restored.stdout
    assert run("audit", "--data-dir", new).stdout == "Tables verified: 1. Failed: 0.\n"


def test_a_backup_or_restore_that_would_do_harm_is_refused(installation, another_roles, tmp_path):
    old, dump, cut = installation(), tmp_path / "dump", tmp_path / "cut"
    keys, others = Path(old["DOUBLESIX_DATA_DIR"], "keys.json"), tmp_path / "others.json"
    KeysFile.create(others)
    assert run("backup", dump, settings=old).returncode == 0
    cut.write_bytes(dump.read_bytes()[:20_000])
    for arguments, settings, message in [
        (["backup", keys], old, "exists and is not a backup"),
        (["backup", dump, "--keys", others], old, "holds keys that"),
        (["restore", dump], old, "a restore replaces nothing"),
        (["restore", keys], another_roles, "was not made by"),
        (["restore", dump, "--keys", others], another_roles, "is not the keys file that"),
        (["restore", cut, "--keys", keys], another_roles, "Nothing was changed"),
    ]:
        refused = run(*arguments, settings=settings)
        assert (refused.returncode, message in refused.stderr) == (1, True), refused.stderr
    assert list(Path(another_roles["DOUBLESIX_DATA_DIR"]).iterdir()) == []


@pytest.mark.sweep
@pytest.mark.parametrize("trace", ["the rotation", "an event"])
def test_a_keys_file_from_before_a_rotation_is_refused(
    installation, wire, another_roles, tmp_path, trace
):
    old, dump, stale = installation(), tmp_path / "dump", tmp_path / "stale.json"
    keys = Path(old["DOUBLESIX_DATA_DIR"], "keys.json")
    stale.write_bytes(keys.read_bytes())
    if trace == "the rotation":
        assert run("keys", "rotate", settings=old).returncode == 0
    else:
        KeysFile(keys).rotate(lambda old, new: None)
        in_process(create_app(wire(old))).guest().create()
    assert run("backup", dump, settings=old).returncode == 0
    refused = run("restore", dump, "--keys", stale, settings=another_roles)
    assert (refused.returncode, "before a rotation" in refused.stderr) == (1, True)
    assert run("restore", dump, "--keys", keys, settings=another_roles).returncode == 0
