"""examples/verify.mjs, which shares no code with the service."""

import json
import subprocess

import pytest

from tests.rig.contract import ROOT
from tests.rig.engine import Game
from tests.rig.logs import KEY, nth, resigned, signed
from tests.rig.releases import FIRST, FIRST_GAMES, recorded


def in_javascript(log, keys):
    command = ["node", ROOT / "examples/verify.mjs", log, keys]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_a_log_of_the_first_release_verifies_in_javascript(tmp_path, game):
    [table] = [t for t in recorded("exports") if t["name"] == f"{game} default_options"]
    log, keys = tmp_path / "log", FIRST / "public_keys.json"
    log.write_text(table["export"])
    result = table["verification"]
    assert in_javascript(log, keys).stdout == (
        f"The chain and signatures of {result['events']} events hold, "
        f"as do {result['hands']} deals.\n"
    )


@pytest.mark.parametrize("check", ["chain", "signature", "deal"])
def test_the_javascript_verifier_catches_a_false_log(tmp_path, check):
    export = signed(Game("all_fives", entropy="abc").finish().public())
    event = nth(export, "hand_ended", 1)
    if check == "signature":
        event["signature"] = export["events"][0]["signature"]
    else:
        event["data"]["deal"].reverse()
    (tmp_path / "log").write_text(json.dumps(resigned(export) if check == "deal" else export))
    (tmp_path / "keys").write_text(json.dumps({"keys": [KEY.public.jwk()]}))
    done = in_javascript(tmp_path / "log", tmp_path / "keys")
    assert done.returncode == 1
    assert done.stdout == f"FALSE: the {check} check fails at event {event['seq']}.\n"
