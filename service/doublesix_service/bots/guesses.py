"""The deals that could lie behind what one seat sees, in any game."""

from collections.abc import Iterator
from random import Random

from doublesix_service.rules.deal import Deal
from doublesix_service.rules.events import HandEnded
from doublesix_service.rules.hand import Hand
from doublesix_service.rules.layouts.layout import laid_out
from doublesix_service.rules.play.evidence import Place, any_deal, places_after, rule_out
from doublesix_service.rules.play.match import Match, Past
from doublesix_service.rules.table.sight import Sight
from doublesix_service.rules.tiles import EVERY_TILE, Tiles, mask_of

SWAPS_PER_TILE = 3


def places_of(sight: Sight) -> list[Place]:
    """A deal agrees with the sight if, and only if, each tile is a candidate for its place."""
    places = places_after(sight.ruleset, sight.hand_number, sight.actions, sight.forced_opening)
    own = mask_of(sight.tiles)
    unseen = ~(own | mask_of(laid_out(sight.layout)))
    rule_out([place for place in places if place.seat == sight.seat], unseen)
    rule_out([place for place in places if place.seat != sight.seat], own)
    return places


def one_deal(places: list[Place]) -> list[int]:
    deal = any_deal(places)
    assert deal is not None, "the true deal agrees with every sight of it"
    return deal


def guessed_matches(
    sight: Sight, random: Random, last_hand: HandEnded | None = None
) -> Iterator[Match]:
    """Without end, the match as it would stand under each of a random walk of allowed deals.

    With `last_hand`, each can be played on past this hand's end.
    """
    places = places_of(sight)
    deal, allowed = one_deal(places), [place.candidates for place in places]
    hidden = [number for number, place in enumerate(places) if place.seat != sight.seat]
    swaps = 10 * SWAPS_PER_TILE * len(hidden)
    while True:
        dice = iter(random.choices(hidden, k=3 * swaps))
        for a, b, c in zip(dice, dice, dice, strict=True):
            if allowed[a] >> deal[b] & allowed[b] >> deal[a] & 1:
                deal[a], deal[b] = deal[b], deal[a]
            # Three seats may each hold a tile that only the next could, which no swap reaches.
            elif allowed[a] >> deal[b] & allowed[b] >> deal[c] & allowed[c] >> deal[a] & 1:
                deal[a], deal[b], deal[c] = deal[b], deal[c], deal[a]
        match = _dealt(sight, places, tuple(map(EVERY_TILE.__getitem__, deal)), last_hand)
        if _could_be(match):
            yield match
        swaps = SWAPS_PER_TILE * len(hidden)


def _could_be(match: Match) -> bool:
    """Two things that no place alone can say: the seat that is asked has a move, and the deal
    stood. The walk never changes which of its own tiles a seat drew, so it cannot judge those."""
    rules, hand = match.ruleset, match.hand
    stood = rules.parts.turn.has_boneyard or not rules.throws_in(hand.deal.tiles)
    return stood and hand.can_play()


def _dealt(sight: Sight, places: list[Place], deal: Tiles, last_hand: HandEnded | None) -> Match:
    assert sight.asked is not None
    played = {action.tile for action in sight.actions}
    unplayed = [(p.seat, tile) for p, tile in zip(places, deal, strict=True) if tile not in played]
    held = tuple(
        tuple(sorted([tile for holder, tile in unplayed if holder == seat], reverse=True))
        for seat in range(len(sight.counts))
    )
    boneyard, number = deal[len(deal) - sight.boneyard :], sight.hand_number
    hand = Hand(number, Deal(deal, ""), held, boneyard, sight.layout, sight.actions, sight.asked)
    past = Past(sight.bonus, ((),) * (number - 1), last_hand=last_hand, void_hands=sight.stake - 1)
    return Match(sight.ruleset, hand._replace(prize_paid=True), sight.turn, sight.scores, past)
