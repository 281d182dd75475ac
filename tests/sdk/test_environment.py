from itertools import islice

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import doublesix
from doublesix_service.rules.games.catalogue import RULESETS
from tests.rig.sweeps import sampled

each_game = pytest.mark.parametrize("ruleset", sampled(RULESETS, "all_fives", "mexican_train"))


def turns(env, seed=0):
    """Each agent as it is asked, with what it observes. It then takes its last legal action."""
    env.reset(seed=seed)
    while not env.terminations[agent := env.agent_selection]:
        yield agent, (seen := env.observe(agent))
        env.step(np.flatnonzero(seen["action_mask"])[-1])


# It spares its own games these two by name, though their observations are such dicts too.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@each_game
def test_it_passes_pettingzoos_own_tests(ruleset):
    api_test(doublesix.env(ruleset), num_cycles=300)
    seed_test(lambda: doublesix.env(ruleset, bots={1: 1}), num_cycles=40)


@each_game
def test_an_observation_is_the_same_whatever_the_hidden_tiles_are(ruleset):
    env, other = doublesix.env(ruleset), doublesix.env(ruleset)
    for _ in islice(turns(env), 0, 60, 6):
        for seat, agent in enumerate(env.possible_agents):
            view = env.game.view(seat)
            other.unwrapped.game = next(doublesix.Game.guesses(view, seed=0))
            for same in (other.unwrapped.observe(agent), env.encoding.observe(view)):
                np.testing.assert_equal(same, env.observe(agent))


@each_game
def test_the_mask_is_the_legal_moves_and_the_parts_are_what_they_are_called(ruleset):
    env = doublesix.env(ruleset)
    code = env.encoding
    for _, seen in islice(turns(env), 60):
        view, part = env.game.view(), code.split(seen["observation"])
        own = view["you"]["seat"]
        allowed = [code.move(action) for action in np.flatnonzero(seen["action_mask"])]
        legal = [(m["tile"], m["end"] or code.ends[0]) for m in view["you"]["legal_moves"]]
        assert sorted(tuple(move.values()) for move in allowed) == sorted(legal)
        assert {code.tiles[n] for n in np.flatnonzero(part["hand"])} == set(view["you"]["tiles"])
        ends = {code.ends[n]: part["ends"][n].argmax() for n in np.flatnonzero(part["open"])}
        assert ends == view["ends"]
        next_seat = (own + 1) % len(view["seats"])
        theirs = {a["tile"] for a in view["actions"] if a["seat"] == next_seat and a["tile"]}
        assert {code.tiles[n] for n in np.flatnonzero(part["played"][1])} == theirs
        assert part["counts"][1] == view["seats"][next_seat]["tiles"]


def test_levels_and_functions_take_seats_and_winners_are_rewarded():
    asked = []

    def partner(view):
        asked.append(view["you"]["seat"])
        return view["you"]["legal_moves"][0]

    env, rewards = doublesix.env("partner_block", target=30, bots={1: 10, 2: partner}), set()
    for seed in range(8):
        assert {agent for agent, _ in turns(env, seed)} <= {"player_0", "player_3"}
        won = 1 if env.game.winners == (0, 2) else -1
        assert env.rewards == {"player_0": won, "player_3": -won}
        rewards.add(won)
    assert (set(asked), rewards) == ({2}, {1, -1})


def test_a_mistake_is_refused_and_the_game_goes_on():
    with pytest.raises(doublesix.Problem, match="not all of them"):
        doublesix.env(bots={0: 1, 1: 1})
    with pytest.raises(doublesix.Problem, match="does not fit"):
        doublesix.Encoding("block").observe(doublesix.Game("cuban").view())
    env = doublesix.env(render_mode="ansi")
    agent, seen = next(turns(env))
    for action in (seen["action_mask"].argmin(), -1, 10_000, None):
        with pytest.raises(doublesix.Problem):
            env.step(action)
    np.testing.assert_equal(env.observe(agent), seen)
    assert env.game.view()["you"]["tiles"][0] in env.render()
