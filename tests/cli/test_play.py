import json
import re
from contextlib import contextmanager

import click
import pytest

from doublesix_service.cli.diagrams import layout_lines
from doublesix_service.cli.play import chosen
from doublesix_service.rules.deal import fair_deal
from doublesix_service.rules.games.catalogue import ruleset_for
from tests.rig.processes import free_port, run
from tests.rig.proxy import Relay, serving

MOVES = [
    {"tile": "6-1", "end": "left"},
    {"tile": "6-1", "end": "right"},
    {"tile": "5-2", "end": "top"},
]
TOES = [{"tile": "9-1", "end": end} for end in ("toe_1", "toe_12")]


@contextmanager
def with_fixed_deals(upstream):
    """A proxy that adds the deals to each new table, since the command has no flag for them."""

    class Handler(Relay):
        def forward(self):
            if (self.command, self.path) == ("POST", "/v1/tables"):
                plan = json.loads(self.body)
                game = ruleset_for(plan["ruleset"], plan["options"])
                deals = [list(map(str, fair_deal(str(n), "", game))) for n in range(5)]
                self.body = json.dumps(plan | {"deals": deals}).encode()
                del self.headers["Content-Length"]
            with self.asked(upstream, self.path) as answer:
                self.relay(answer)

    with serving(Handler) as url:
        yield url


@pytest.mark.parametrize(
    ("typed", "flags", "shown"),
    [
        ("All Fives", "--target 40", "┌───┐"),
        ("dominican", "--target 1 --option hand_prizes=50,25", ": Hand prize"),
        ("Mexican Train", "--option hands=1 --option players=2", "train_1 (Bot 1)"),
    ],
)
def test_a_person_plays_a_match_to_its_end(live, webs, typed, flags, shown):
    keys = "nonsense\n" + "\n" * 200
    with with_fixed_deals(live[0].url) as url:
        done = run("play", typed, "--url", url, "--level", 2, *flags.split(), input=keys)
    assert done.returncode == 0
    view = webs[0].operator.view(re.search(r"Table (\S+)", done.stdout)[1])
    assert (view["status"], view["practice"], view["hand_number"] <= 5) == ("finished", True, True)
    assert f"Scores: You {view['scores'][0]}," in done.stdout.partition("The match is over")[2]
    assert shown in done.stdout
    assert "Type 1 to" in done.stdout + done.stderr


def test_a_missing_service_and_a_refusal_are_explained(live):
    assert "Start one with" in run("play", "--url", f"127.0.0.1:{free_port()}").stderr
    assert "options.target" in run("play", "--url", live[0].url, "--target", 0).stderr


@pytest.mark.parametrize(
    ("typed", "index"),
    [("2", 1), (" 3) ", 2), ("5-2", 2), ("25", 2), ("[5|2]", 2), ("1-6 R", 1), ("6 1 left", 0)],
)
def test_a_move_is_understood_as_people_type_it(typed, index):
    assert chosen(MOVES, typed) is MOVES[index]


@pytest.mark.parametrize(("typed", "index"), [("9-1 toe 1", 0), ("19 TOE_12", 1), ("91toe12", 1)])
def test_a_toe_is_told_from_one_whose_name_it_begins(typed, index):
    assert chosen(TOES, typed) is TOES[index]


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("4", "Type 1 to 3"), ("6-1", "Say which end"), ("4-4", "cannot play"), ("52 left", "cannot")],
)
def test_an_unclear_move_is_asked_again(typed, hint):
    with pytest.raises(click.BadParameter, match=hint):
        chosen(MOVES, typed)


def test_the_line_is_drawn_with_matching_halves_touching_and_wraps():
    layout = {
        "centre": "5-5",
        "left": [{"tile": "5-2", "outer": 2}],
        "right": [{"tile": "6-5", "outer": 6}, {"tile": "6-1", "outer": 1}],
        "top": [],
        "bottom": [],
    }
    assert layout_lines(layout, 24) == [
        "       ┌───┐",
        "┌──┬──┐│ 5 │┌──┬──┐",
        "│ 2│5 │├───┤│ 5│6 │ …",
        "└──┴──┘│ 5 │└──┴──┘",
        "       └───┘",
        "┌──┬──┐",
        "│ 6│1 │",
        "└──┴──┘",
    ]
