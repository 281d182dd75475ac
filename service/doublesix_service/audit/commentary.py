"""Each event of a hand as a sentence, for someone who does not read JSON."""

from doublesix_service.audit.replay import Step
from doublesix_service.messages.message import Message, Params, paragraph
from doublesix_service.rules import events
from doublesix_service.rules.layouts.layout import Branch, Ends, Layout
from doublesix_service.rules.layouts.line import ENDS
from doublesix_service.rules.layouts.trains import MEXICAN
from doublesix_service.rules.play.referee import settle
from doublesix_service.rules.table.events import (
    BotFailed,
    PlayerLeft,
    PlayerSeated,
    SeatKind,
    TimeCalled,
)


def comment_on(step: Step) -> Message:
    event, before, after = step.event, step.before.match, step.after.match
    if isinstance(event, events.HandStarted):
        dealt = {"hand": event.hand, "seat": event.opener}
        if event.centre:
            return Message("step_dealt_around", {**dealt, "tile": str(event.centre)})
        return Message("step_dealt", dealt)
    assert before and after
    ruleset, showing = after.ruleset, before.hand.layout.ends(before.hand.seat)
    ends = ruleset.parts.fit.lacked(sorted(set(showing.values())))
    match event:
        case events.TilePlayed(seat):
            if event.by is events.By.RULES:
                played = ruleset.parts.opening.told(seat, event.tile)
            else:
                played = _played(event, step.after.seats[seat].kind, showing, after.hand.layout)
            if (in_play := ruleset.parts.in_play) is None:
                return played
            return paragraph([played, in_play.item(after.hand.layout, ruleset.side_of(seat)).why])
        case events.TileDrawn(seat, tile):
            return Message("step_drew", {"seat": seat, "ends": ends, "tile": str(tile)})
        case events.TurnPassed(seat):
            ran_out = ruleset.parts.turn.has_boneyard and not before.hand.boneyard
            facts: Params = {"seat": seat, "ends": ends, "boneyard_empty": ran_out}
            passed = Message("step_passed", facts)
            if not showing:
                passed = Message("step_no_end", {"seat": seat})
            more = [*_marks(before.hand.layout, after.hand.layout), *filter(None, [prize_in(step)])]
            return paragraph([passed, *more]) if more else passed
        case events.PrizeWon():
            return _prize(event, is_paid=True)
        case PlayerLeft(seat, reason):
            return Message("step_left", {"seat": seat, "reason": reason})
        case PlayerSeated(seat, level=level):
            return Message("step_seated", {"seat": seat, "level": level})
        case BotFailed(seat):
            return Message("step_bot_failed", {"seat": seat})
        case TimeCalled():
            return Message("step_time_called")
        case events.HandEnded():
            return settle(before, event.reason).why
    raise ValueError(f"{type(event).__name__} does not happen within a hand")


def prize_in(step: Step) -> Message | None:
    """The prize that this step paid, or earned but could not pay."""
    event, match = step.event, step.after.match
    if isinstance(event, events.PrizeWon):
        return _prize(event, is_paid=True)
    prizes = match.ruleset.parts.prizes if match else None
    if match and prizes and isinstance(event, events.TurnPassed) and match.hand.can_play():
        earned = prizes.earned(match.hand)
        if earned and not prizes.due(match.hand, match.scores):
            return _prize(earned, is_paid=False)
    return None


def _prize(prize: events.PrizeWon, is_paid: bool) -> Message:
    facts: Params = {"seat": prize.seat, "award": prize.kind, "points": prize.points}
    return Message("prize_paid" if is_paid else "prize_withheld", facts)


def _marks(before: Layout, after: Layout) -> list[Message]:
    pairs = zip(before.branches, after.branches, strict=True)
    return [Message("step_marked") for old, new in pairs if new.marked and not old.marked]


def _played(event: events.TilePlayed, kind: SeatKind, showing: Ends, layout: Layout) -> Message:
    seat, tile = event.seat, str(event.tile)
    if event.end is None:
        move = Message("move_opened", {"tile": tile})
    elif event.end not in ENDS:
        [branch] = [branch for branch in layout.branches if branch.end == event.end]
        number, where = showing[event.end], _named(branch, seat, layout)
        move = Message("move_played_on_branch", {"tile": tile, "number": number, "branch": where})
    else:
        # By its number, since "left" is no longer to the left once a drawn line turns a corner.
        move = Message("move_played", {"tile": tile, "number": showing[event.end]})
    if event.by is events.By.CLOCK:
        return Message("step_timed_out", {"seat": seat, "kind": kind, "move": move})
    return Message("step_moved", {"seat": seat, "by": event.by, "move": move})


def _named(branch: Branch, mover: int, layout: Layout) -> Message:
    if branch.end == MEXICAN:
        return Message("branch_mexican")
    if branch.seat is None:
        return Message("branch_toe", {"toe": layout.branches.index(branch) + 1})
    if branch.seat == mover:
        return Message("branch_own")
    return Message("branch_train", {"seat": branch.seat})
