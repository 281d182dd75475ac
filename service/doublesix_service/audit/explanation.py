"""A hand's result in sentences: the scoring's own reasons and items, and their sum."""

from collections.abc import Iterator, Sequence

from doublesix_service.audit.commentary import prize_in
from doublesix_service.audit.replay import Step
from doublesix_service.messages.message import Message
from doublesix_service.rules import events
from doublesix_service.rules.play.referee import settle
from doublesix_service.rules.scoring.items import Side, Sides
from doublesix_service.rules.tiles import names_of


def explain(steps: Sequence[Step], ending: events.MatchEnded | None) -> Iterator[Message]:
    """`steps` are one whole hand's, and `ending` is the match's if the log has it next."""
    result, match, after = steps[-1].event, steps[-1].before.match, steps[-1].after.match
    assert isinstance(result, events.HandEnded) and match and after
    parts, settlement = match.ruleset.parts, settle(match, result.reason)
    yield from filter(None, map(prize_in, steps))
    if result.reason in (events.HandEnd.DOMINO, events.HandEnd.BLOCKED):
        yield from _holdings(result, parts.sides)
    yield settlement.why
    yield from (item.why for item in settlement.items)
    if not settlement.resets:
        yield Message("scores", {"sides": [_score(side, steps, result) for side in parts.sides]})
    if ending and ending.reason is events.MatchEnd.FORFEIT:
        yield Message("match_forfeited", {"seats": ending.winners})
    elif ending and ending.reason is events.MatchEnd.TIME:
        yield Message("match_won_on_time", {"seats": ending.winners})
    elif ending and ending.reason is events.MatchEnd.ABANDONED:
        yield Message("match_abandoned")
    elif result.reason is not events.HandEnd.STOPPED:
        verdict = parts.finish.verdict(result, parts.sides)
        yield from verdict.why
        if verdict.result is None and after.stake > 1:
            yield Message("stake_raised", {"stake": after.stake})


def _holdings(result: events.HandEnded, sides: Sides) -> Iterator[Message]:
    for seat, tiles in enumerate(result.hands):
        if tiles:
            pips, total = [tile.pips for tile in tiles], result.pips[seat]
            yield Message(
                "seat_held", {"seat": seat, "tiles": names_of(tiles), "pips": pips, "total": total}
            )
    for side in sides:
        if len(side) > 1:
            yield Message("side_held", {"seats": side, "pips": [result.pips[s] for s in side]})


def _score(side: Side, steps: Sequence[Step], result: events.HandEnded) -> Message:
    start, seat = steps[0].after.match, side[0]
    assert start is not None
    plays = [step.event for step in steps if isinstance(step.event, events.TilePlayed)]
    terms = [Message("points_before", {"points": start.scores[seat]})]
    if in_play := sum(played.points for played in plays if played.seat in side):
        terms.append(Message("points_in_play", {"points": in_play}))
    prizes = [step.event for step in steps if isinstance(step.event, events.PrizeWon)]
    if in_prizes := sum(prize.points for prize in prizes if prize.seat in side):
        terms.append(Message("points_in_prizes", {"points": in_prizes}))
    if result.points[seat]:
        terms.append(Message("points_for_hand", {"points": result.points[seat]}))
    who = Message("seats", {"seats": side})
    return Message("side_score", {"side": who, "terms": terms, "score": result.scores[seat]})
