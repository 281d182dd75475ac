"""Everything that happens without a choice: openings, draws, passes, endings and new deals."""

from collections.abc import Callable, Iterator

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
from service.rules.layouts.layout import Layout
from service.rules.play.match import Match
from service.rules.ruleset import Ruleset, Settlement

DealFor = Callable[[int], Deal]


def begin(ruleset: Ruleset, deal_for: DealFor) -> Iterator[PlayEvent]:
    """A match's events up to its first choice."""
    started, opening = _forced_start(ruleset, 1, deal_for(1))
    yield started
    yield from follow(Match.begun(ruleset, started), opening, deal_for)


def follow(match: Match, play: TilePlayed, deal_for: DealFor) -> Iterator[PlayEvent]:
    """A tile and all that it sets off, up to the next choice or the end of the match."""
    events: tuple[PlayEvent, ...] = (play,)
    while events:
        for event in events:
            yield event
            match = match.evolve(event)
        events = _next(match, deal_for)


def awaits_choice(match: Match) -> bool:
    """False between the events of one move, which only a look back in the log can see."""
    if match.hand_is_over:
        return False
    if match.hand.layout.centre is None:
        return not match.ruleset.forces_opening_after(match.past.last_hand)
    return _ending(match) is None and match.hand.can_play()


def stop(match: Match, reason: MatchEnd, winners: tuple[int, ...]) -> tuple[PlayEvent, ...]:
    """End a match early. Its last hand ends too, so that it is revealed."""
    return _hand_ended(match, HandEnd.STOPPED), MatchEnded(reason, winners, match.scores)


def _next(match: Match, deal_for: DealFor) -> tuple[PlayEvent, ...]:
    hand = match.hand
    if match.past.result is not None:
        return ()
    if match.hand_is_over and match.past.last_hand is not None:
        return _after_hand(match, match.past.last_hand, deal_for)
    if reason := _ending(match):
        return (_hand_ended(match, reason),)
    if hand.can_play():
        return ()
    return (TileDrawn(hand.seat, hand.boneyard[0]) if hand.boneyard else TurnPassed(hand.seat),)


def _ending(match: Match) -> HandEnd | None:
    if match.ruleset.won_mid_hand(match.scores):
        return HandEnd.TARGET
    if not all(match.hand.held):
        return HandEnd.DOMINO
    return HandEnd.BLOCKED if match.hand.is_blocked() else None


def _after_hand(match: Match, ended: HandEnded, deal_for: DealFor) -> tuple[PlayEvent, ...]:
    if result := match.ruleset.match_result(match.scores):
        return (result,)
    if ended.hand == LAST_HAND:
        return (MatchEnded(MatchEnd.ABANDONED, (), match.scores),)
    number = ended.hand + 1
    if match.ruleset.forces_opening_after(ended):
        return _forced_start(match.ruleset, number, deal_for(number))
    return (HandStarted(number, match.ruleset.leader_after(match.hand, ended), deal_for(number)),)


def _forced_start(ruleset: Ruleset, number: int, deal: Deal) -> tuple[HandStarted, TilePlayed]:
    seat, tile = ruleset.forced_opening(deal.tiles)
    points = ruleset.points_for(Layout(ruleset.has_spinner), tile, None)
    return HandStarted(number, seat, deal), TilePlayed(seat, tile, None, points, By.RULES)


def _hand_ended(match: Match, reason: HandEnd) -> HandEnded:
    hand = match.hand
    winners, points, awards = (
        match.ruleset.settle(hand, reason, match.stake)
        if reason in (HandEnd.DOMINO, HandEnd.BLOCKED)
        else Settlement((), (0,) * match.ruleset.seats)
    )
    scores = tuple(score + won for score, won in zip(match.scores, points, strict=True))
    return HandEnded(
        hand.number, reason, winners, hand.pips(), points, scores, awards, hand.held, hand.deal
    )
