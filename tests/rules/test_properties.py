"""What holds after every event of seeded random matches, in every game and in some unlisted."""

import json
from contextlib import suppress
from itertools import pairwise, product
from random import Random

import pytest

from service.rules.codec.decoder import decode
from service.rules.codec.encoder import public_part, secret_part
from service.rules.events import HandEnded, MatchEnded
from service.rules.layouts.line import ENDS
from service.rules.play.referee import settle
from service.rules.refusals import Refusal
from service.rules.table.decide import decide
from service.rules.table.moves import Move, Play
from service.rules.table.sight import sight_of
from service.rules.table.state import Status, evolve, fold
from tests.rig.engine import VARIANTS, Game
from tests.rig.leaks import tiles_in
from tests.rig.variants import UNLISTED_VARIANTS, in_catalogue

MATCHES = 12


@pytest.fixture(scope="module", params=VARIANTS + UNLISTED_VARIANTS, ids=json.dumps)
def games(request):
    with in_catalogue():
        seeds = range(MATCHES)
        yield [Game(*request.param, seed=Random(n).randbytes(32)).finish(n) for n in seeds]


def states_in_play(games):
    for game in games:
        table = None
        for event in game.events:
            table = evolve(table, event)
            if table.match:
                yield event, table


def on_table(layout):
    laid = [tile for arm in layout.arms_by_end().values() for tile, _ in arm]
    return [layout.centre] * bool(layout.centre) + laid


def test_the_tiles_are_always_all_there_once_each(games):
    for _, table in states_in_play(games):
        hand, ruleset = table.match.hand, table.ruleset
        unused = () if ruleset.parts.turn.has_boneyard else hand.deal.tiles[ruleset.dealt :]
        tiles = [*sum(hand.held, ()), *hand.boneyard, *unused, *on_table(hand.layout)]
        assert sorted(tiles) == sorted(ruleset.tiles)


def test_every_match_ends_once_with_the_best_score_winning(games):
    for game in games:
        result = game.events[-1]
        assert game.table.status is Status.FINISHED
        assert [event for event in game.events if isinstance(event, MatchEnded)] == [result]
        best = [seat for seat, score in enumerate(result.scores) if score == max(result.scores)]
        assert list(result.winners) == best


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
            if kind == "tile_played":
                for seat in game.table.ruleset.side_of(data["seat"]):
                    totals[seat] += data["points"]
            elif kind == "hand_ended":
                totals = [total + won for total, won in zip(totals, data["points"], strict=True)]
                assert data["scores"] == totals


def test_a_hands_points_are_the_sum_of_its_items_for_each_side(games):
    for (_, before), (ended, _) in pairwise(states_in_play(games)):
        if isinstance(ended, HandEnded):
            items = settle(before.match, ended.reason).items
            for side in before.ruleset.sides:
                total = sum(item.amount for item in items if item.side == side)
                assert {ended.points[seat] for seat in side} == {total}


def test_every_offered_move_is_accepted_and_no_other(games):
    for _, table in states_in_play(games[:1]):
        if (sight := sight_of(table, table.asked)).legal_moves:
            accepted = set()
            for tile, end in product({*sight.tiles, *table.ruleset.tiles[::5]}, ENDS):
                with suppress(Refusal):
                    played, *_ = decide(table, Play(sight.seat, Move(sight.turn, tile, end)))
                    accepted.add((played.tile, played.end, played.points))
            assert accepted == set(sight.legal_moves)


def test_neighbours_on_the_table_match(games):
    for _, table in states_in_play(games):
        layout = table.match.hand.layout
        for index, arm in enumerate(layout.arms_by_end().values()):
            if arm:
                showing = layout.centre.low if index == 1 else layout.centre.high
            for tile, outer in arm:
                assert sorted(tile) == sorted((showing, outer))
                showing = outer


def test_no_seat_sees_anything_that_depends_on_a_hidden_tile(games):
    random = Random(1)
    for _, table in states_in_play(games[:3]):
        hand = table.match.hand
        for seat in (None, *range(len(hand.held))):
            own = () if seat is None else hand.held[seat]
            hidden = sorted(set(table.ruleset.tiles) - {*own, *on_table(hand.layout)})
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
            assert named <= set(map(str, on_table(table.match.hand.layout)))
