"""The guide's own steps."""

import re
import subprocess
from pathlib import Path

from service.cli.postgres import installed_versions
from service.ledger.database import connect
from tests.rig.contract import ROOT
from tests.rig.factories import DealFactory
from tests.rig.processes import DOUBLESIX, Process, environment, run

BACK_UP, RESTORE = re.findall(
    r"^```sh\n(.*?)^```",
    (ROOT / "docs/operating.md").read_text().partition("## Backups")[2].partition("\n## ")[0],
    re.M | re.S,
)


def follow(steps, variables, folder):
    path = f"{max(installed_versions().items())[1]}:{environment()['PATH']}"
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


def test_a_live_match_plays_on_after_a_backup_a_wipe_and_a_restore(
    installation, postgres, tmp_path
):
    old, new = with_keys_file(installation()), with_keys_file(installation(migrated=False))
    with Process(DOUBLESIX, "web", "--port", 0, settings=old) as web:
        player = web.api().guest()
        seats, deal = [{"kind": "bot"}, {"kind": "me"}], DealFactory(hands=["6-6 6-3", "6-1"])
        table = player.create(seats=seats, deals=[deal], options={"target": 30})
        before = player.play_first(table).ok()
        follow(BACK_UP, old, tmp_path)
    with connect(postgres) as connection:
        name = re.search(r"/(test_\w+)\?", old["DOUBLESIX_DATABASE_URL"])[1]
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
    Path(old["DOUBLESIX_KEYS_FILE"]).unlink()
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
    assert run("audit", settings=new).stdout == "Tables verified: 1. Failed: 0.\n"
