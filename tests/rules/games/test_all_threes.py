"""A variant is its differences. docs/adding-a-game.md is about this one."""

import inspect
from random import Random

import pytest

from doublesix_api_spec.rulesets import described
from doublesix_service.bots.all_levels import LEVELS
from doublesix_service.rules.events import HandEnded, TilePlayed
from doublesix_service.rules.table.sight import sight_of
from tests.rig.contract import ROOT
from tests.rig.engine import Game
from tests.rig.factories import DealFactory
from tests.rig.logs import failure_of, hands_of, nth, resigned, signed
from tests.rig.variants import AllThrees, in_catalogue


@pytest.fixture(autouse=True)
def listed():
    with in_catalogue(AllThrees):
        yield


def test_the_docs_show_this_very_game():
    source = inspect.getsource(AllThrees).replace("(self):", "(self) -> Parts:")
    assert source in (ROOT / "docs/adding-a-game.md").read_text()


def test_tips_score_in_threes_and_no_longer_in_fives():
    game = Game("all_threes", deals=[DealFactory(hands=["6-6 6-1", "6-3"])])
    game.play("6-3", "right")
    game.play("6-1", "left")
    assert [e.points for e in game.events if isinstance(e, TilePlayed)] == [12, 15, 0]
    fives = Game("all_threes", deals=[DealFactory(hands=["5-5", "5-1"])])
    assert fives.match.scores == (0, 0)


def test_a_match_is_verified_by_its_own_rules():
    export = signed(Game("all_threes").finish().public())
    assert failure_of(export) is None
    nth(export, "table_created")["data"]["ruleset"] = "all_fives"
    assert failure_of(resigned(export))[1] == "rules"


def test_every_hand_is_explained_in_threes():
    game = Game("all_threes", {"target": 300}).finish()
    results = [event for event in game.events if isinstance(event, HandEnded)]
    for result, report in zip(results, hands_of(signed(game.public())), strict=True):
        [winner] = result.winners
        pips = result.pips[1 - winner]
        assert result.points[winner] == 3 * round(pips / 3)
        assert f"nearest 3, {pips} is {3 * round(pips / 3)}." in report["explanation"]
        for step in report["steps"]:
            if points := step["type"] == "tile_played" and step["data"]["points"]:
                assert step["text"].endswith(
                    f"{points}: seat {step['data']['seat']} scores {points}."
                )
    assert len(results) > 3


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_it(level):
    game, random = Game("all_threes", {"target": 1}), Random(level)
    while (seat := game.table.asked) is not None:
        tile, end, _ = LEVELS[level](sight_of(game.table, seat), random)
        game.play(str(tile), end)
    assert game.match.past.result.winners


def test_it_is_described_with_the_options_that_it_inherits():
    listing = described(AllThrees())
    assert listing["defaults"] == {
        "target": 150,
        "blocked_score": "opponents",
        "win_mid_hand": False,
    }
    assert [text["option"] for text in listing["option_texts"]] == list(listing["options"])
