"""Everything that happens without a choice: openings, draws, passes, endings and new deals."""

from collections.abc import Callable, Iterator

from service.messages.message import Message
from service.rules.deal import LAST_HAND, Deal
from service.rules.events import (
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
from service.rules.play.match import Match
from service.rules.ruleset import Ruleset
from service.rules.scoring.items import Settlement

DealFor = Callable[[int], Deal]


def begin(ruleset: Ruleset, deal_for: DealFor) -> Iterator[PlayEvent]:
    """A match's events up to its first choice."""
    started, opening = _forced_start(ruleset, 1, deal_for(1))
    yield started
    yield from follow(Match.begun(ruleset, started), opening, deal_for)


def follow(match: Match, played: TilePlayed, deal_for: DealFor) -> Iterator[PlayEvent]:
    """A tile and all that it sets off, up to the next choice or the end of the match."""
    events: tuple[PlayEvent, ...] = (played,)
    while events:
        for event in events:
            yield event
            match = match.evolve(event)
        if isinstance(event, HandEnded):
            events = _after_hand(match, event, deal_for)
        else:
            events = () if isinstance(event, MatchEnded) else unchosen(match)


def unchosen(match: Match) -> tuple[PlayEvent, ...]:
    """The draw, pass or ending that comes next in a hand, or nothing if a seat has to choose."""
    hand, parts = match.hand, match.ruleset.parts
    if parts.finish.cuts_hand_short(match.scores):
        return (_hand_ended(match, HandEnd.TARGET),)
    if not all(hand.held):
        return (_hand_ended(match, HandEnd.DOMINO),)
    if parts.turn.is_blocked(hand):
        return (_hand_ended(match, HandEnd.BLOCKED),)
    if hand.can_play():
        return ()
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
    return Settlement(outcome.why, tuple(sorted(sum(outcome.winners, ()))), tuple(items))


def _after_hand(match: Match, ended: HandEnded, deal_for: DealFor) -> tuple[PlayEvent, ...]:
    parts, number = match.ruleset.parts, ended.hand + 1
    if result := parts.finish.verdict(ended, parts.sides).result:
        return (result,)
    if ended.hand == LAST_HAND:
        return (MatchEnded(MatchEnd.ABANDONED, (), match.scores),)
    if match.opening_is_forced:
        return _forced_start(match.ruleset, number, deal_for(number))
    opener = parts.lead.opener(parts.winner.outcome(match.hand, ended.reason, parts.sides))
    return (HandStarted(number, opener, deal_for(number)),)


def _forced_start(ruleset: Ruleset, number: int, deal: Deal) -> tuple[HandStarted, TilePlayed]:
    seat, tile = ruleset.forced_opening(deal.tiles)
    points = ruleset.points_for(ruleset.parts.layout, seat, tile, None)
    return HandStarted(number, seat, deal), TilePlayed(seat, tile, None, points, By.RULES)


def _hand_ended(match: Match, reason: HandEnd) -> HandEnded:
    hand, settlement = match.hand, settle(match, reason)
    winners, points, awards = (
        settlement.winners,
        settlement.points(len(hand.held)),
        settlement.awards(),
    )
    scores = tuple([score + won for score, won in zip(match.scores, points, strict=True)])
    return HandEnded(
        hand.number, reason, winners, hand.pips(), points, scores, awards, hand.held, hand.deal
    )
