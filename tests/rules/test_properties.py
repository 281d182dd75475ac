"""What holds after every event of seeded random matches, in every game and in some unlisted."""

import json
from contextlib import suppress
from itertools import islice, pairwise, product
from random import Random

import pytest

from doublesix_service.rules.codec.decoder import decode
from doublesix_service.rules.codec.encoder import public_part, secret_part
from doublesix_service.rules.events import HandEnded, MatchEnded
from doublesix_service.rules.games.catalogue import options_of
from doublesix_service.rules.layouts.fit import EQUAL_NUMBERS
from doublesix_service.rules.layouts.layout import laid_out
from doublesix_service.rules.layouts.line import RIGHT
from doublesix_service.rules.play.referee import settle
from doublesix_service.rules.refusals import Refusal
from doublesix_service.rules.table.decide import decide
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.table.state import Status, evolve, fold
from tests.rig.engine import Game
from tests.rig.leaks import tiles_in
from tests.rig.variants import EVERY_VARIANT, in_catalogue, quick_and_long


@pytest.fixture(scope="module", params=quick_and_long((1, 0, 8), (3, 600, 1)))
def effort(request):
    """The fewest matches and tiles played, and the stride of the dearest checks."""
    return request.param


@pytest.fixture(scope="module", params=EVERY_VARIANT, ids=json.dumps)
def games(request, effort):
    with in_catalogue():
        played, (matches, tiles, _) = [], effort
        while len(played) < matches or sum(game.match.turn for game in played) < tiles:
            n = len(played)
            played.append(Game(*request.param, seed=Random(n).randbytes(32)).finish(n))
        yield played


def states_in_play(games):
    for game in games:
        table = None
        for event in game.events:
            table = evolve(table, event)
            if table.match:
                yield event, table


def test_the_tiles_are_always_all_there_once_each(games):
    for _, table in states_in_play(games):
        hand, ruleset = table.match.hand, table.ruleset
        unused = () if ruleset.parts.turn.has_boneyard else hand.deal.tiles[ruleset.dealt :]
        tiles = [*sum(hand.held, ()), *hand.boneyard, *unused, *laid_out(hand.layout)]
        assert sorted(tiles) == sorted(ruleset.tiles)


def test_every_match_ends_once_with_the_best_score_winning(games):
    for game in games:
        result = game.events[-1]
        assert game.table.status is Status.FINISHED
        assert [event for event in game.events if isinstance(event, MatchEnded)] == [result]
        best = (min if "hands" in options_of(game.table.ruleset) else max)(result.scores)
        assert list(result.winners) == [n for n, score in enumerate(result.scores) if score == best]


def test_folding_the_stored_events_gives_the_live_state(games):
    for game in games:
        stored = [(json.dumps(public_part(event)), secret_part(event)) for event in game.events]
        events = [decode(*json.loads(public), secret or b"") for public, secret in stored]
        assert events == game.events
        assert fold(events) == game.table


def test_scores_are_the_sum_of_the_points_in_the_log(games):
    for game in games:
        totals = [0] * len(game.table.seats)
        for kind, data in game.public():
            if kind in ("tile_played", "prize_won"):
                for seat in game.table.ruleset.side_of(data["seat"]):
                    totals[seat] += data["points"]
            elif kind == "hand_ended":
                totals = [total + won for total, won in zip(totals, data["points"], strict=True)]
                if any(award["kind"] == "reset" for award in data["awards"]):
                    assert all(totals)
                    totals = [0] * len(totals)
                assert data["scores"] == totals


def test_a_hands_points_are_the_sum_of_its_items_for_each_side(games):
    for (_, before), (ended, _) in pairwise(states_in_play(games)):
        if isinstance(ended, HandEnded):
            items = settle(before.match, ended.reason).items
            for side in before.ruleset.sides:
                total = sum(item.amount for item in items if item.side == side)
                assert {ended.points[seat] for seat in side} == {total}


def test_every_offered_move_is_accepted_and_no_other(games, effort):
    for _, table in islice(states_in_play(games[:1]), 1, None, effort[-1]):
        if (sight := sight_of(table, table.asked)).legal_moves:
            accepted = set()
            ends = table.ruleset.parts.layout.every_end[: len(sight.layout.branches) + 4]
            for tile, end in product({*sight.tiles, *table.ruleset.tiles[::13]}, ends):
                with suppress(Refusal):
                    played, *_ = decide(table, Play(sight.seat, Move(sight.turn, tile, end)))
                    accepted.add((played.tile, played.end, played.points))
            assert accepted == set(sight.legal_moves)


def test_neighbours_on_the_table_fit(games, effort):
    for _, table in islice(states_in_play(games), 0, None, effort[-1]):
        layout = table.match.hand.layout
        arms = {branch.end: branch.tiles for branch in layout.branches}
        for end, arm, parent, *_ in layout.branches:
            if parent:
                assert arms[parent][-1].tile.is_double
                showing = arms[parent][-1].outer
            elif arm:
                showing = layout.centre.low if end == RIGHT else layout.centre.high
            for tile, outer in arm:
                inner = showing if layout.fit == EQUAL_NUMBERS else layout.fit.inner(tile, showing)
                assert sorted(tile) == sorted((inner, outer))
                showing = outer


def test_no_seat_sees_anything_that_depends_on_a_hidden_tile(games, effort):
    random = Random(1)
    for _, table in islice(states_in_play(games[:3]), 0, None, effort[-1]):
        hand = table.match.hand
        for seat in (None, *range(len(hand.held))):
            own = () if seat is None else hand.held[seat]
            hidden = sorted(set(table.ruleset.tiles) - {*own, *laid_out(hand.layout)})
            random.shuffle(hidden)
            held = tuple(
                tiles if n == seat else tuple(hidden.pop() for _ in tiles)
                for n, tiles in enumerate(hand.held)
            )
            other = hand._replace(
                held=held, boneyard=tuple(hidden[: len(hand.boneyard)]), deal=None
            )
            look_alike = table._replace(match=table.match._replace(hand=other))
            seen, alike = sight_of(table, seat), sight_of(look_alike, seat)
            if seat != hand.seat:
                # Everyone learns at once whether that seat can play: if not, it draws or passes.
                alike = alike._replace(asked=seen.asked)
            assert alike == seen


def test_an_event_names_no_tile_in_public_that_is_not_on_the_table(games):
    for event, table in states_in_play(games[:3]):
        if not isinstance(event, HandEnded):
            named = tiles_in(public_part(event).data)
            assert named <= set(map(str, laid_out(table.match.hand.layout)))
