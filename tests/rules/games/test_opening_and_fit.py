"""Games that open with another tile, or whose tiles fit by another rule."""

import inspect
import json
import subprocess
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from doublesix.encoding import Encoding
from doublesix_api_spec.rulesets import described
from doublesix_service.bots.all_levels import LEVELS
from doublesix_service.bots.prospects import prospects
from doublesix_service.cli.diagrams import layout_lines
from doublesix_service.messages.catalogue import to_json, words
from doublesix_service.rules.codec.picture import layout_data
from doublesix_service.rules.codec.views import view_without_table
from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.events import TilePlayed
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.layouts.layout import is_spent
from doublesix_service.rules.layouts.line import Line
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.scoring.prizes import went_on_both_ends
from doublesix_service.rules.table.departures import Stop
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.tiles import TILE_NAMED, double
from tests.rig import variants
from tests.rig.contract import ROOT
from tests.rig.engine import Game
from tests.rig.factories import DealFactory
from tests.rig.logs import failure_of, hands_of, nth, resigned, signed
from tests.rig.variants import AddUpTo, HeaviestTile, Matador, in_catalogue, variant_of

NO_DOUBLES = ["6-5 6-4 6-3 6-2 6-1 6-0 5-4", "5-3 5-2 5-1 5-0 4-3 4-2 2-0"]
# Seat 0 opens with 5-5. Seat 1 has a two, a matador with a two, and one without.
SEVENS = ["5-5 6-5 6-4 5-4 5-1 5-0 6-0", "6-2 5-2 4-3 5-3 6-3 3-1 1-0"]


@pytest.fixture(autouse=True)
def listed():
    with in_catalogue():
        yield


def dealt(ruleset, hands, boneyard=""):
    return Game(ruleset, deals=[DealFactory(hands=hands, boneyard=boneyard)])


def told(game):
    game.do(Stop())
    return [step["text"] for step in hands_of(signed(game.public()))[0]["steps"]]


@pytest.mark.parametrize("name", ["LowestDouble", "LowDraw", "AddUpTo", "Matador"])
def test_the_docs_show_these_very_games(name):
    source = inspect.getsource(getattr(variants, name))
    assert source in (ROOT / "docs/adding-a-game.md").read_text()


@pytest.mark.parametrize(
    ("ruleset", "hands", "says"),
    [
        (
            "low_draw",
            ["6-6 6-5 6-4 6-3 6-2 6-1 1-0", "2-2 5-5 5-4 5-3 5-2 5-1 5-0"],
            "Seat 1 had to open with 2-2, the lowest double.",
        ),
        (
            "low_draw",
            NO_DOUBLES,
            "Seat 1 had to open with 2-0, the lightest tile, as nobody had a double.",
        ),
        ("heavy_block", ["6-4", "5-5"], "Seat 0 had to open with 6-4, the heaviest tile."),
    ],
)
def test_the_games_own_tile_opens_and_is_told_so(ruleset, hands, says):
    assert told(dealt(ruleset, hands))[1] == says


def test_tiles_of_equal_rank_favour_no_seat_as_the_odds_of_fair_play_assume():
    rules = variant_of(Block, opening=HeaviestTile(), deal=DealRule(double(2), hand_size=2))()
    openers = Counter(rules.forced_opening(deal)[0] for deal in permutations(rules.tiles))
    assert openers == {0: 360, 1: 360}


def test_halves_must_add_up_and_a_matador_lies_as_the_rule_says():
    def left_after(tile):
        game = dealt("matador", SEVENS)
        game.play(tile, "left")
        return game.match.hand.layout.ends(0)["left"]

    moves = dealt("matador", SEVENS).match.legal_moves(1)
    assert {str(move.tile) for move in moves} == {"6-2", "5-2", "4-3"}
    assert [left_after(tile) for tile in ("6-2", "5-2", "4-3")] == [6, 5, 3]


def test_a_misfit_is_refused_with_the_games_rule():
    with pytest.raises(Refusal) as refused:
        dealt("matador", SEVENS).play("5-3", "left")
    assert refused.value.code is Code.TILE_DOES_NOT_FIT
    assert refused.value.detail.startswith(
        "5-3 does not fit the 5 on the left. The halves that touch must add up to 7."
    )
    assert "deben sumar 7" in words(refused.value.message, "es")


def after_a_draw():
    """The ends show 6 and 5. Seat 0 holds sixes and fives, but must draw."""
    game = dealt("matador", ["5-5 6-5 6-4 5-4 4-4 5-0 6-0", SEVENS[1]], boneyard="4-1")
    game.play("6-2", "left")
    return game


def test_a_draw_is_told_by_what_would_have_fitted():
    assert told(after_a_draw())[2:4] == [
        "Seat 1 played 6-2 on the 5.",
        "Seat 0 had no tile that fits the 5 or 6 and drew 4-1.",
    ]


def test_a_learner_is_told_the_numbers_that_a_seat_really_lacked():
    view = view_without_table(after_a_draw().match, 0, "table")
    encoding = Encoding("matador")
    lacked = encoding.split(encoding.observe(view)["observation"])["lacked"]
    assert lacked.tolist() == [[0, 1, 1, 0, 0, 0, 0], [0] * 7]
    with pytest.raises(Exception, match="does not fit that table's game"):
        Encoding("draw").observe(view)


def test_the_terminal_draws_each_tile_the_way_that_it_lies():
    lines = layout_lines(layout_data(after_a_draw().match.hand.layout), 80)
    assert lines[2].startswith("│ 6│2 │")


def test_the_page_turns_each_tile_as_the_rules_do():
    game, random, plays = Game("matador"), Random(0), []
    while game.match.turn < 40:
        before = game.match.hand.layout
        tile, end, _ = random.choice(game.match.legal_moves(game.table.asked))
        if end:
            outer = before.with_tile(0, tile, end).ends(0)[end]
            plays.append((layout_data(before), str(tile), end, outer))
        game.play(str(tile), end)
    source = (ROOT / "service/doublesix_service/web/table/layout.js").read_text()
    script = f"""{source}
        const [fits, plays] = {json.dumps([described(Matador())["fits"], plays])};
        console.log(plays.map(([layout, tile, end]) => outerHalf({{ layout, fits }}, tile, end)).join());
    """  # noqa: E501
    shown = subprocess.check_output(["node", "--input-type=module"], input=script, text=True)
    assert shown.strip() == ",".join(str(outer) for *_, outer in plays)
    assert described(Block())["fits"] is None


@pytest.mark.parametrize(("last", "is_capicua"), [("4-1", True), ("4-3", False), ("6-4", False)])
def test_a_tile_goes_on_both_ends_if_each_half_fits_one(last, is_capicua):
    hand, tile = dealt("matador", SEVENS).match.hand, TILE_NAMED[last]
    hand = hand._replace(held=((tile,), ()), layout=Line(TILE_NAMED["6-3"], fit=AddUpTo(7)))
    assert went_on_both_ends(hand.played(0, tile, "right", True, lambda *_: 1)) is is_capicua


def test_a_number_is_spent_once_every_tile_that_fits_it_is_down():
    layout = Line(TILE_NAMED["0-0"], fit=AddUpTo(2)).with_tile(0, TILE_NAMED["1-1"], "left")
    assert (is_spent(0, layout, 1), is_spent(1, layout, 1)) == (True, False)


@pytest.mark.parametrize(
    ("ruleset", "opens", "fits"),
    [
        ("draw", "The highest double opens", "matches the number"),
        ("low_draw", "The lowest double opens", "matches the number"),
        ("matador", "The highest double opens", "must add up to 7"),
    ],
)
def test_how_to_play_asks_the_parts(ruleset, opens, fits):
    with_draws_words = type("Renamed", (RULESETS[ruleset],), {"name": "draw"})
    text = json.loads(to_json(described(with_draws_words())))["how_to_play"]["text"]
    assert opens in text and fits in text


@pytest.mark.parametrize("ruleset", ["low_draw", "matador"])
def test_every_level_plays_it_and_its_log_is_no_log_of_draw(ruleset):
    game, random, levels = Game(ruleset, {"target": 1000}), Random(0), [*LEVELS] * 2
    while levels:
        sight = sight_of(game.table, game.table.asked)
        level = levels.pop() if len(sight.legal_moves) > 1 else 1
        tile, end, _ = LEVELS[level](sight, random)
        assert isinstance(game.play(str(tile), end)[0], TilePlayed)
    export = signed(game.public())
    assert failure_of(export) is None
    nth(export, "table_created")["data"]["ruleset"] = "draw"
    assert failure_of(resigned(export))[1] == "rules"


def test_a_hint_weighs_the_games_own_moves():
    sight = sight_of(dealt("matador", SEVENS).table, 1)
    assert tuple(each.move for each in prospects(sight)) == sight.legal_moves
