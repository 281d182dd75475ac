import json
from dataclasses import dataclass
from typing import Annotated

import pytest

from doublesix_service.rules.games.cutthroat import Bonus, Cutthroat, Worth
from doublesix_service.rules.options import Flag, Group
from tests.rig.engine import Game
from tests.rig.logs import failure_of, nth, resigned, signed
from tests.rig.processes import run
from tests.rig.variants import in_catalogue


@dataclass(frozen=True)
class MoreBonus(Bonus):
    six_love: Worth = 0


@dataclass(frozen=True)
class MoreOptions(Cutthroat):
    bonus: Annotated[MoreBonus, Group(MoreBonus)] = MoreBonus()
    lock_the_board: Annotated[bool, Flag()] = False


def test_a_log_stays_true_when_its_game_gains_options():
    export = signed(Game("cutthroat", {"target": 1}).finish().public())
    with in_catalogue(MoreOptions):
        assert failure_of(export) is None
        nth(export, "table_created")["data"]["options"]["ducks"] = None
        assert failure_of(resigned(export)) == (1, "rules")


@pytest.mark.parametrize(("game", "command"), [("all_threes", "verify"), ("cutthroat", "replay")])
def test_a_newer_releases_log_is_neither_true_nor_false(tmp_path, game, command):
    with in_catalogue(), in_catalogue(MoreOptions):
        export = signed(Game(game, {"target": 1}).finish().public())
    (tmp_path / "log").write_text(json.dumps(export))
    done = run(command, tmp_path / "log")
    assert (done.returncode, done.stdout) == (2, "")
    assert "upgrade" in done.stderr
    done = run("verify", tmp_path / "log", "--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["verdict"], found["valid"]) == (2, "unknown", False)
    assert (found["failure"], "upgrade" in found["unchecked"]["detail"]) == (None, True)


def test_a_game_that_was_renamed_without_the_key_is_still_false():
    export = signed(Game("block").public())
    nth(export, "table_created")["data"]["ruleset"] = "bergen"
    assert failure_of(export) == (1, "chain")
