"""A log that stops in mid-hand, in every variant: an honest one holds, and a false one does not."""

from collections import Counter
from random import Random

import pytest

from doublesix_service.rules.events import By, HandStarted, TileDrawn, TilePlayed, TurnPassed
from doublesix_service.rules.layouts.layout import laid_out, placements
from doublesix_service.rules.table.state import evolve
from tests.rig.engine import Game
from tests.rig.logs import signed, verified
from tests.rig.variants import EVERY_VARIANT, in_catalogue, quick_and_long

variants = pytest.mark.parametrize(("ruleset", "options"), EVERY_VARIANT)


@pytest.fixture(autouse=True)
def listed():
    with in_catalogue():
        yield


def begun(ruleset, options, seed, events):
    game, random = Game(ruleset, options, seed=Random(seed).randbytes(32)), Random(seed)
    while game.table.asked is not None and len(game.events) < events:
        game.play_at_random(random)
    return game


@variants
@pytest.mark.parametrize("effort", quick_and_long((1, 60, 4), (2, 80, 999)))
def test_a_log_that_stops_anywhere_is_sound_but_incomplete(ruleset, options, effort):
    seeds, events, cuts = effort
    for seed in range(7, 7 + seeds):
        export = signed(begun(ruleset, options, seed, events).public())
        lengths = range(1, len(export["events"]))
        dealt = [event["seq"] for event in export["events"] if event["type"] == "hand_started"]
        sample = Random(ruleset).sample(lengths, min(cuts, len(lengths)))
        for length in {dealt[0], dealt[0] + 1, *sample} & {*lengths}:
            result = verified(export | {"events": export["events"][:length]})
            assert (result.failure, result.complete) == (None, False), (seed, length)


def false_plays(game):
    """Where the log has a chosen tile, plays that no deal allows: (why, events before, play).

    A seat that has not drawn since holds nothing that it passed on, or that would have opened.
    """
    table, lacks = None, {}
    for before, event in enumerate(game.events):
        rules, hand = game.table.ruleset, table and table.match and table.match.hand
        if isinstance(event, HandStarted):
            lacks = {seat: {} for seat in range(rules.seats)}
        elif isinstance(event, TileDrawn):
            lacks[event.seat].clear()
        elif isinstance(event, TurnPassed):
            fitting = placements(rules.tiles, hand.layout, event.seat)
            lacks[event.seat] |= {tile: "passed on" for tile, _ in fitting}
        elif isinstance(event, TilePlayed) and event.by is By.RULES:
            rank = rules.parts.opening.rank
            ahead = {tile: "outranks" for tile in rules.tiles if rank(tile) > rank(event.tile)}
            lacks = {seat: dict(ahead) for seat in lacks}
        elif isinstance(event, TilePlayed) and event.end:
            seat, end, laid = event.seat, event.end, laid_out(hand.layout)
            for tile in rules.tiles:
                if rules.parts.fit.inner(tile, hand.layout.ends(seat)[end]) is None:
                    yield "misfit", before, (seat, tile, end, 0)
                elif why := "played twice" if tile in laid else lacks[seat].get(tile):
                    points = rules.points_for(hand.layout, seat, tile, end)
                    yield why, before, (seat, tile, end, points)
        table = evolve(table, event)


def caught(ruleset, options, seed, each):
    """How many false plays of each kind were tried. Each must fail at its own event."""
    game, tried = begun(ruleset, options, seed, 70), Counter()
    forgeries, log = list(false_plays(game)), game.public()
    Random(seed).shuffle(forgeries)
    for why, before, (seat, tile, end, points) in forgeries:
        if tried[why] < each:
            tried[why] += 1
            data = {"seat": seat, "tile": str(tile), "end": end, "points": points, "by": "player"}
            failure = verified(signed([*log[:before], ("tile_played", data)])).failure
            assert failure and (failure.seq, failure.check) == (before + 1, "rules"), (why, data)
    return tried


@variants
@pytest.mark.parametrize("effort", quick_and_long((1, 1), (3, 4)))
def test_a_play_that_no_deal_allows_is_false_at_once(ruleset, options, effort):
    seeds, each = effort
    tried = sum((caught(ruleset, options, seed, each) for seed in range(seeds)), Counter())
    assert tried["misfit"] and tried["played twice"]


@pytest.mark.parametrize(
    ("ruleset", "why"),
    [
        ("low_draw", "outranks"),
        ("heavy_block", "outranks"),
        ("changed_all_fives", "outranks"),
        ("changed_dominican", "passed on"),
    ],
)
def test_what_another_opening_or_fit_proves_is_held_against_a_log(ruleset, why):
    assert any(caught(ruleset, {}, seed, 2)[why] for seed in range(20))
