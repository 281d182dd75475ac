"""Everything that happens without a choice: openings, draws, passes, endings and new deals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from doublesix_service.messages.message import Message
from doublesix_service.rules.deal import LAST_HAND, Deal
from doublesix_service.rules.events import (
    AwardKind,
    By,
    HandEnd,
    HandEnded,
    HandStarted,
    MatchEnd,
    MatchEnded,
    PlayEvent,
    TileDrawn,
    TilePlayed,
    TurnPassed,
)
from doublesix_service.rules.play.match import Match
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.scoring.items import Settlement

DealFor = Callable[[int], Deal]


class Followed(NamedTuple):
    """Some events, and the match as they leave it."""

    events: list[PlayEvent]
    match: Match


def begin(ruleset: Ruleset, deal_for: DealFor) -> Followed:
    """A match's events up to its first choice."""
    forced = ruleset.parts.lead.is_forced(None, ruleset.sides)
    opener = None if forced else ruleset.parts.lead.opener(None)
    started, *opening = _start(ruleset, 1, deal_for(1), opener)
    assert isinstance(started, HandStarted)
    match = Match.begun(ruleset, started)
    events, match = follow(match, opening or unchosen(match), deal_for)
    return Followed([started, *events], match)


def follow(match: Match, events: Sequence[PlayEvent], deal_for: DealFor) -> Followed:
    """These events and all that they set off, up to the next choice or the end of the match."""
    followed: list[PlayEvent] = []
    while events:
        followed += events
        for event in events:
            match = match.evolve(event)
        if isinstance(event, HandEnded):
            events = _after_hand(match, event, deal_for)
        else:
            events = () if isinstance(event, MatchEnded) else unchosen(match)
    return Followed(followed, match)


def unchosen(match: Match) -> tuple[PlayEvent, ...]:
    """The draw, pass, prize or ending that comes next, or nothing if a seat has to choose."""
    hand, parts = match.hand, match.ruleset.parts
    if parts.finish.cuts_hand_short(match.scores):
        return (_hand_ended(match, HandEnd.TARGET),)
    if not all(hand.held):
        return (_hand_ended(match, HandEnd.DOMINO),)
    if parts.turn.is_blocked(hand):
        return (_hand_ended(match, HandEnd.BLOCKED),)
    if hand.can_play():
        prize = parts.prizes.due(hand, match.scores) if parts.prizes else None
        return (prize,) if prize else ()
    draws = parts.turn.draws(hand)
    return (TileDrawn(hand.seat, hand.boneyard[0]) if draws else TurnPassed(hand.seat),)


def awaits_choice(match: Match) -> bool:
    """False between the events of one move, which only a look back in the log can see."""
    if match.hand_is_over or (not match.hand.actions and match.opening_is_forced):
        return False
    return not unchosen(match)


def stop(match: Match, reason: MatchEnd, winners: tuple[int, ...]) -> tuple[PlayEvent, ...]:
    """End a match early. Its last hand ends too, so that it is revealed."""
    return _hand_ended(match, HandEnd.STOPPED), MatchEnded(reason, winners, match.scores)


def settle(match: Match, reason: HandEnd) -> Settlement:
    """What the hand in play comes to, if it ends now for this reason."""
    parts = match.ruleset.parts
    if reason is HandEnd.STOPPED:
        return Settlement(Message("hand_stopped"))
    if why := parts.finish.cuts_hand_short(match.scores):
        return Settlement(why)
    outcome = parts.winner.outcome(match.hand, reason, parts.sides)
    items = [item for score in parts.at_end for item in score.items(outcome, match.stake)]
    settlement = Settlement(outcome.why, tuple(sorted(sum(outcome.winners, ()))), tuple(items))
    if parts.finish.resets(settlement.scores(match.scores)):
        why = Message("scores_reset", {"seat": outcome.player, "award": AwardKind.RESET})
        reset = outcome.award(AwardKind.RESET, 0, why)
        return settlement._replace(items=(*items, reset), resets=True)
    return settlement


def _after_hand(match: Match, ended: HandEnded, deal_for: DealFor) -> tuple[PlayEvent, ...]:
    parts, number = match.ruleset.parts, ended.hand + 1
    if result := parts.finish.verdict(ended, parts.sides).result:
        return (result,)
    if ended.hand == LAST_HAND:
        return (MatchEnded(MatchEnd.ABANDONED, (), match.scores),)
    opener = None
    if not match.opening_is_forced:
        opener = parts.lead.opener(parts.winner.outcome(match.hand, ended.reason, parts.sides))
    return _start(match.ruleset, number, deal_for(number), opener)


def _start(ruleset: Ruleset, number: int, deal: Deal, opener: int | None) -> tuple[PlayEvent, ...]:
    """With no `opener`, the opening is forced."""
    if opener is not None:
        return (HandStarted(number, opener, deal, ruleset.parts.deal.centre_of(number)),)
    seat, tile = ruleset.forced_opening(deal.tiles)
    points = ruleset.points_for(ruleset.parts.layout, seat, tile, None)
    return HandStarted(number, seat, deal), TilePlayed(seat, tile, None, points, By.RULES)


def _hand_ended(match: Match, reason: HandEnd) -> HandEnded:
    hand, settlement = match.hand, settle(match, reason)
    return HandEnded(
        hand=hand.number,
        reason=reason,
        winners=settlement.winners,
        pips=hand.pips(),
        points=settlement.points(len(hand.held)),
        scores=settlement.scores(match.scores),
        awards=settlement.awards(),
        hands=hand.held,
        deal=hand.deal,
    )
