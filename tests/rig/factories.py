import factory

from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.tiles import DOUBLE_SIX, names_of


class DealFactory(factory.Factory):
    """A deal that gives each seat the hand named, as in "6-6 5-0 ...", and the rest in order."""

    class Meta:
        model = list

    hands = ()
    boneyard = ""
    hand_size = 7

    @classmethod
    def _create(cls, model, hands, boneyard, hand_size):
        named = [hand.split() for hand in hands]
        spare = [t for t in names_of(DOUBLE_SIX) if t not in " ".join([*hands, boneyard]).split()]
        deal = []
        for hand in named:
            deal += hand + [spare.pop(0) for _ in range(hand_size - len(hand))]
        return deal + boneyard.split() + spare


class PlayerFactory(factory.DictFactory):
    name = factory.Sequence(lambda n: f"Guest {n}")


def _me_and_bots(table):
    return [{"kind": "me"}] + [{"kind": "bot"}] * (RULESETS[table.ruleset]().seats - 1)


class TableFactory(factory.DictFactory):
    class Params:
        against_bots = factory.Trait(seats=factory.LazyAttribute(_me_and_bots))

    ruleset = "block"
    seats = None


def inviting(player):
    return {"kind": "player", "player_id": player.id}
