from random import Random

import pytest

from benchmarks.fair_play import styles
from doublesix_service.bots import prospects as module
from doublesix_service.bots.findings import Judgement, Prospect
from doublesix_service.bots.prospects import prospects
from doublesix_service.rules.events import By, TilePlayed
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import sight_in
from doublesix_service.rules.tiles import TILE_NAMED
from tests.rig.engine import Game
from tests.rig.factories import DealFactory
from tests.rig.variants import quick_and_long


@pytest.mark.parametrize("game", RULESETS)
@pytest.mark.parametrize("count", quick_and_long(1, 3))
def test_every_legal_move_has_a_chance_and_the_same_one_each_time(game, count):
    ruleset = RULESETS[game]()
    hands = styles.hands(ruleset, [styles.level(1)] * ruleset.seats, game)
    choices = next(hand.choices for hand in hands if len(hand.choices) >= count)
    for match, played in Random(0).sample(choices, count):
        found = prospects(sight := sight_in(match, played.seat))
        assert tuple(each.move for each in found) == sight.legal_moves
        assert all(0 <= each.hand <= 1 for each in found)
        assert prospects(sight) == found


def test_a_sure_win_is_one_with_or_without_a_network(monkeypatch):
    hands = styles.hands(RULESETS["block"](), [styles.level(1)] * 2, "0")
    sights = (sight_in(match, played.seat) for hand in hands for match, played in hand.choices)
    # Its last tile fits both ends, so either move goes out.
    last = next(sight for sight in sights if len(sight.tiles) == 1)
    assert [each.hand for each in prospects(last)] == [1, 1]
    monkeypatch.setattr(module, "kernel_plays", lambda ruleset: False)
    assert [each.hand for each in prospects(last)] == [1, 1]


def test_reaching_the_target_in_mid_hand_counts_as_winning_it():
    deal = DealFactory(hands=["4-4 6-0 6-1 6-2 6-3 6-4 6-5", "4-2 4-1 1-0 2-0 2-1 3-0 3-1"])
    game = Game("all_fives", {"win_mid_hand": True, "target": 10}, [deal])
    found = {str(p.move.tile): p.hand for p in prospects(sight_in(game.match, 1))}
    assert found["4-2"] == 1 > found["4-1"]


@pytest.mark.parametrize(
    ("hand", "match", "loss", "verdict"),
    [
        (0.519, 0.5, 0.019, "best"),
        (0.52, 0.5, 0.02, "good"),
        (0.58, 0.6, 0.08, "mistake"),
        (0.7, 0.6, 0.2, "blunder"),
        (0.9, 0.4, 0, "best"),
    ],
)
def test_a_choice_is_faulted_by_its_loss_unless_it_served_the_match(hand, match, loss, verdict):
    made, other = (LegalMove(TILE_NAMED[tile], "left", 0) for tile in ("6-1", "6-2"))
    found = [Prospect(other, hand, match), Prospect(made, 0.5, 0.5)]
    judgement = Judgement.of(found, TilePlayed(0, *made, By.PLAYER))
    assert (judgement.loss, judgement.verdict) == (loss, verdict)
