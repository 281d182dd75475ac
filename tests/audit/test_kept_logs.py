"""tests/logs holds exports of real matches. Every version must verify them: never edit one."""

import json
import subprocess

import pytest

from service.rules.games.catalogue import RULESETS
from tests.rig.contract import ROOT
from tests.rig.engine import Game
from tests.rig.logs import KEY, nth, resigned, signed
from tests.rig.processes import run

LOGS = ROOT / "tests/logs"


def in_javascript(log, keys):
    command = ["node", ROOT / "examples/verify.mjs", log, keys]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_kept_log_verifies_here_and_in_javascript(ruleset):
    log = LOGS / f"{ruleset}.json"
    done = run("verify", log, "--keys", LOGS / "keys.json", "--json")
    assert done.returncode == 0, done.stdout
    result = json.loads(done.stdout)
    assert in_javascript(log, LOGS / "keys.json").stdout == (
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
