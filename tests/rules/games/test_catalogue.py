import json

import pytest

from doublesix_api_spec.rulesets import described
from doublesix_service.messages.catalogue import to_json, words
from doublesix_service.rules.codec.decoder import decode
from doublesix_service.rules.games.catalogue import RULESETS, UnknownGame, options_of, ruleset_for
from doublesix_service.rules.refusals import Invalid
from tests.rig.engine import Game


@pytest.mark.parametrize(
    ("game", "options", "path", "says"),
    [
        ("draw", {"target": 0}, "options.target", "from 1 to 1000"),
        ("cutthroat", {"target": 5000}, "options.target", "from 1 to 50,"),
        ("draw", {"target": True}, "options.target", "a whole number"),
        ("draw", {"blocked_score": ["x"]}, "options.blocked_score", "opponents, difference"),
        ("draw", {"ducks": True}, "options.ducks", "It has: target, blocked_score."),
        ("draw", {"\ud800" * 99: 1}, "options." + "\\ud800" * 64, "no such option"),
        ("cutthroat", {"ducks": 1}, "options.ducks", "true or false"),
        ("cutthroat", {"bonus": 1}, "options.bonus", "a JSON object"),
        ("cutthroat", {"bonus": {"key": -101}}, "options.bonus.key", "from -100 to 100"),
        ("cutthroat_draw", {"players": 5}, "options.players", "from 3 to 4"),
        ("partner_fives", {"players": 4}, "options.players", "no such option"),
        ("chicken_foot", {"hands": 11}, "options.hands", "from 1 to 10"),
        ("mexican_train", {"target": 100}, "options.target", "players, hands, double_blank."),
        ("cuban", {"block_tie": "shared"}, "options.block_tie", "void, opener"),
        ("cuban", {"hand_prizes": [0] * 11}, "options.hand_prizes", "up to 10"),
        ("cuban", {"hand_prizes": "5, 5"}, "options.hand_prizes", "a list"),
        ("cuban", {"hand_prizes": [5, 101]}, "options.hand_prizes.1", "from 0 to 100"),
        ("jamaican_three", {"six_love": True, "target": 7}, "options.target", "from 1 to 6"),
    ],
    ids=range(18),
)
def test_a_wrong_option_is_named_with_the_values_that_the_game_allows(game, options, path, says):
    with pytest.raises(Invalid) as refused:
        ruleset_for(game, options)
    [fault] = refused.value.faults[path]
    assert says in words(fault)


def test_only_the_first_fifty_faults_are_named():
    with pytest.raises(Invalid) as refused:
        ruleset_for("draw", dict.fromkeys(map(str, range(5000)), 1))
    assert len(refused.value.faults) == 50


def test_defaults_fill_in_what_is_null_or_left_out():
    chosen = options_of(ruleset_for("cutthroat", {"ducks": None, "bonus": {"key": 4}}))
    assert (chosen["ducks"], chosen["bonus"]) == (
        True,
        {"key": 4, "block_won": 1, "block_lost": -1},
    )


@pytest.mark.parametrize(
    "newer", [{"ruleset": "bergen"}, {"rules_version": 2}, {"options": {"hand_size": 5}}], ids=str
)
def test_a_stored_table_of_a_newer_release_is_unknown(newer):
    kind, data = Game("draw").public()[0]
    with pytest.raises(UnknownGame) as unknown:
        decode(kind, data | newer)
    assert "upgrade" in words(unknown.value.message)


@pytest.mark.parametrize("game", RULESETS.values())
def test_a_listed_game_has_words_for_itself_its_options_and_its_awards(game):
    listing = json.loads(to_json(described(game())))
    assert len(listing["how_to_play"]["text"]) > len(listing["summary"])
    for each in (listing, *listing["option_texts"], *listing["awards"]):
        assert each["summary"].endswith(".")
        for phrase in (each["name"], *each.get("choices", {}).values()):
            assert phrase["text"] not in phrase["params"].values()
