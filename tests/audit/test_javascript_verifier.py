"""examples/verify.mjs, which shares no code with the service."""

import json
import subprocess
from random import Random

import pytest

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.tiles import double
from sdk.generator.deals import with_table
from tests.rig.contract import ROOT
from tests.rig.engine import LATER_GAMES, Game, any_options
from tests.rig.forgeries import in_format_2
from tests.rig.logs import KEY, nth, resigned, signed
from tests.rig.releases import FIRST, FIRST_GAMES, recorded
from tests.rig.variants import in_catalogue, variant_of

SCRIPT = ROOT / "examples/verify.mjs"


def in_javascript(log, keys, script=SCRIPT):
    command = ["node", script, log, keys]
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


@pytest.mark.parametrize("verifier", [SCRIPT, ROOT / "sdk/typescript/src/deals.ts"])
def test_the_table_of_games_is_the_catalogues(verifier):
    assert with_table(verifier.read_text()) == verifier.read_text(), "Run `make sdk`."


def test_a_new_game_is_dealt_alike_once_the_table_is_written_again(tmp_path):
    deal = DealRule(double(8)[2:], hand_size=3, needs_double=True, most_doubles=1)
    script = tmp_path / "verify.mjs"
    with in_catalogue(variant_of(Block, deal=deal)):
        played = Game("changed_block").finish()
        script.write_text(with_table(SCRIPT.read_text()))
    files = saved(signed(played.public()), tmp_path)
    assert in_javascript(*files).returncode == 2
    assert in_javascript(*files, script).stdout.endswith(f"hold: {played.match.hand.number}.\n")


def test_an_option_that_it_does_not_know_may_change_the_deal_so_it_asks_for_an_upgrade(tmp_path):
    export = signed(Game("block", {"target": 1}).finish().public())
    nth(export, "table_created")["data"]["options"]["hand_size"] = 5
    done = in_javascript(*saved(resigned(export), tmp_path))
    assert (done.returncode, "upgrade" in done.stderr) == (2, True)


def test_it_reads_format_2_with_events_that_it_need_not_understand(tmp_path):
    export = in_format_2(Game("block", {"target": 1}).finish().public())
    assert in_javascript(*saved(export, tmp_path)).stdout.endswith("Deals that hold: 1.\n")
    assert in_javascript(*saved(export | {"format": "doublesix-log/3"}, tmp_path)).returncode == 2


def test_one_event_is_not_called_events(tmp_path):
    done = in_javascript(*saved(signed(Game("block").public()[:1]), tmp_path))
    assert done.stdout == "The chain and signatures of 1 event hold. Deals that hold: 0.\n"
