from itertools import islice
from random import Random

import pytest

from doublesix import Game, Problem, level
from doublesix_service.rules.codec.views import sight_from
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.table.sight import sight_in
from tests.rig.contract import check_schema
from tests.rig.sweeps import sampled

each_game = pytest.mark.parametrize(
    "ruleset", sampled(RULESETS, "draw", "cutthroat", "chicken_foot")
)


def positions(game, most=90):
    """The game, at each of its first choices."""
    random = Random(0)
    for _ in range(most):
        if game.seat is None:
            return
        yield game
        move = random.choice(game.legal_moves())
        game.play(move["tile"], move["end"])


def played_out(game):
    for _ in positions(game, 100_000):
        pass
    return game


@each_game
def test_a_view_is_the_apis_and_holds_all_that_a_seat_can_see(ruleset):
    for game in positions(Game(ruleset, seed=1)):
        view = game.view()
        check_schema("View", view)
        assert view["you"]["legal_moves"] == game.legal_moves()
        assert sight_from(view) == sight_in(game._match, game.seat)
    check_schema("View", played_out(game).view(0))
    assert game.view()["winners"] == list(game.winners)
    assert game.legal_moves() == []


@each_game
def test_a_guess_looks_the_same_from_its_seat_and_can_be_played_to_the_end(ruleset):
    others_differ = False
    for game in islice(positions(Game(ruleset, seed=2)), 0, None, 7):
        for seat in (0, 1):
            for guess in islice(Game.guesses(game.view(seat), seed=0), 3):
                assert guess.view(seat) == game.view(seat)
                assert guess.legal_moves()
                others_differ |= guess.view(1 - seat)["you"] != game.view(1 - seat)["you"]
    assert others_differ
    assert played_out(guess).winners


def test_a_guess_never_gives_a_seat_a_number_that_it_passed_on():
    passes = 0
    for game in positions(Game("partner_block", seed=3)):
        view = game.view()
        if view["actions"] and (last := view["actions"][-1])["kind"] == "pass":
            passes += 1
            for guess in islice(Game.guesses(view), 20):
                held = "-".join(guess.view(last["seat"])["you"]["tiles"]).split("-")
                assert not set(map(int, held)) & set(view["ends"].values())
    assert passes


def test_a_copy_plays_apart_and_gets_the_same_deals():
    game = Game("all_fives", seed=4)
    before, copy = game.view(), game.copy()
    played_out(copy)
    assert game.view() == before
    assert played_out(game).view(0) == copy.view(0)
    assert played_out(Game("all_fives", seed=4)).scores == game.scores


def test_changing_a_view_changes_no_other():
    game = Game(seed=1)
    view = game.view()
    view["options"].clear()
    view["actions"][0].clear()
    assert game.view()["options"] and game.view()["actions"][0]


@pytest.mark.parametrize("number", [1, 2, 10])
def test_a_level_is_a_choose(number):
    choose = level(number, seed=0)
    for game in positions(Game("dominican", seed=5), 30):
        assert choose(game.view()) in game.legal_moves()


@pytest.mark.parametrize(
    ("call", "code", "said"),
    [
        (lambda game: Game("chess"), "invalid_request", "not one of: draw, block"),
        (lambda game: Game(target=0), "invalid_request", "options.target"),
        (lambda game: Game(colour=1), "invalid_request", "options.colour"),
        (lambda game: game.play("six"), "invalid_request", "not a tile"),
        (lambda game: game.play(game.legal_moves()[0]), "invalid_request", "not a tile"),
        (lambda game: game.play("9-9"), "invalid_request", "9"),
        (lambda game: game.play(game.view()["layout"]["centre"]), "tile_not_in_hand", ""),
        (lambda game: game.view(2), "invalid_request", "0 to 1"),
        (lambda game: played_out(game).play("1-1"), "match_over", ""),
        (lambda game: Game.guesses(played_out(game).view(0)), "match_over", ""),
        (lambda game: level(11), "invalid_request", "1 to 10"),
        (lambda game: level(2)(game.view(1 - game.seat)), "not_your_turn", ""),
    ],
)
def test_a_mistake_is_a_problem_that_names_it(call, code, said):
    with pytest.raises(Problem, match=said or ".") as raised:
        call(Game(seed=1))
    assert raised.value.code == code
