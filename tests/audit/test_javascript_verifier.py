"""examples/verify.mjs, which shares no code with the service."""

import json
import subprocess
from random import Random

import pytest

from tests.rig.contract import ROOT
from tests.rig.engine import LATER_GAMES, Game, any_options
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
        f"The chain and signatures of {result['events']} events hold. "
        f"Deals that hold: {result['hands']}.\n"
    )


def saved(export, folder):
    (folder / "log").write_text(json.dumps(export))
    (folder / "keys").write_text(json.dumps({"keys": [KEY.public.jwk()]}))
    return folder / "log", folder / "keys"


@pytest.mark.parametrize("game", LATER_GAMES)
def test_every_later_game_is_dealt_alike_in_javascript(tmp_path, game):
    played = Game(game, any_options(game, Random(0)), entropy="abc").finish()
    done = in_javascript(*saved(signed(played.public()), tmp_path))
    assert done.stdout.endswith(f"Deals that hold: {played.match.hand.number}.\n")


@pytest.mark.parametrize("check", ["chain", "signature", "deal"])
def test_the_javascript_verifier_catches_a_false_log(tmp_path, check):
    export = signed(Game("all_fives", entropy="abc").finish().public())
    event = nth(export, "hand_ended", 1)
    if check == "signature":
        event["signature"] = export["events"][0]["signature"]
    else:
        event["data"]["deal"].reverse()
    done = in_javascript(*saved(resigned(export) if check == "deal" else export, tmp_path))
    assert done.returncode == 1
    assert done.stdout == f"FALSE: the {check} check fails at event {event['seq']}.\n"
