"""Each ended hand's deal, against the commitment and the entropy."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from marshmallow import ValidationError

from doublesix_api_spec.events import HandEndedSchema
from doublesix_service.audit.contents import ended_hands
from doublesix_service.audit.entropy import entropy_in
from doublesix_service.audit.failures import Check, Failure
from doublesix_service.chain.entries import Entry
from doublesix_service.messages.message import Message
from doublesix_service.rules.deal import LAST_HAND, Deal, TileSet, fair_deal, mix_of
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.table.creation import fault_in_deal
from doublesix_service.rules.table.events import TableCreated

_REVEAL = HandEndedSchema(only=("hand", "deal", "seed"))


class RevealedDealer:
    """Deals what the log reveals. A hand that it does not gets a stand-in, never to be believed."""

    def __init__(self, ruleset: Ruleset, entries: Sequence[Entry]) -> None:
        self.deals: dict[int, Deal] = {}
        for entry in ended_hands(entries):
            with suppress(Failure):
                self.deals.setdefault(*_revealed(entry, ruleset))

    def deal(self, hand: int, ruleset: TileSet, mix: str) -> Deal:
        return self.deals.get(hand) or Deal(ruleset.tiles, "")


def check_deals(setup: TableCreated, entries: Sequence[Entry]) -> None:
    entropy = entropy_in(entries)
    mix = mix_of(entropy.get(seat) for seat in range(setup.ruleset.seats))
    known_hand, known_seed = 0, setup.commitment
    for entry in ended_hands(entries):
        hand, deal = _revealed(entry, setup.ruleset)
        if not known_hand < hand <= LAST_HAND:
            fault = Message("hand_out_of_order", {"hand": hand, "previous": known_hand})
            raise Failure(entry.seq, Check.DEAL, fault)
        seed = bytes.fromhex(deal.seed)
        for _ in range(hand - known_hand):
            seed = sha256(seed).digest()
        if seed.hex() != known_seed:
            raise Failure(entry.seq, Check.DEAL, Message("wrong_seed", {"hand": hand}))
        if hand > setup.fixed_deals and deal.tiles != fair_deal(deal.seed, mix, setup.ruleset):
            raise Failure(entry.seq, Check.DEAL, Message("wrong_deal", {"hand": hand}))
        known_hand, known_seed = hand, deal.seed


def _revealed(entry: Entry, ruleset: Ruleset) -> tuple[int, Deal]:
    try:
        reveal = _REVEAL.load(entry.data)
    except ValidationError as error:
        detail = Message("malformed_reveal", {"fields": sorted(error.messages_dict)})
        raise Failure(entry.seq, Check.DEAL, detail) from None
    deal = Deal(tuple(reveal["deal"]), reveal["seed"])
    # A request may name a tile low half first, but a log never does.
    if list(map(str, deal.tiles)) != entry.data["deal"]:
        raise Failure(entry.seq, Check.DEAL, Message("malformed_reveal", {"fields": ["deal"]}))
    if fault := fault_in_deal(ruleset, deal.tiles):
        raise Failure(entry.seq, Check.DEAL, fault)
    return reveal["hand"], deal
