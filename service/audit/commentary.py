"""Each event of a hand as a sentence, for someone who does not read JSON."""

from service.audit.replay import Step
from service.messages.message import Message, paragraph
from service.rules.events import By, HandEnded, HandStarted, TileDrawn, TilePlayed, TurnPassed
from service.rules.layouts.layout import Ends
from service.rules.play.referee import settle
from service.rules.table.events import PlayerLeft, PlayerSeated, SeatKind


def comment_on(step: Step) -> Message:
    event, before, after = step.event, step.before.match, step.after.match
    if isinstance(event, HandStarted):
        return Message("step_dealt", {"hand": event.hand, "seat": event.opener})
    assert before and after
    ruleset, showing = after.ruleset, before.hand.layout.ends(before.hand.seat)
    ends = sorted(set(showing.values()))
    match event:
        case TilePlayed(seat):
            played = _played(event, step.after.seats[seat].kind, showing)
            if (in_play := ruleset.parts.in_play) is None:
                return played
            return paragraph([played, in_play.item(after.hand.layout, ruleset.side_of(seat)).why])
        case TileDrawn(seat, tile):
            return Message("step_drew", {"seat": seat, "ends": ends, "tile": str(tile)})
        case TurnPassed(seat):
            ran_out = ruleset.parts.turn.has_boneyard and not before.hand.boneyard
            return Message("step_passed", {"seat": seat, "ends": ends, "boneyard_empty": ran_out})
        case PlayerLeft(seat, reason):
            return Message("step_left", {"seat": seat, "reason": reason})
        case PlayerSeated(seat, level=level):
            return Message("step_seated", {"seat": seat, "level": level})
        case HandEnded():
            return settle(before, event.reason).why
    raise ValueError(f"{type(event).__name__} does not happen within a hand")


def _played(event: TilePlayed, kind: SeatKind, showing: Ends) -> Message:
    seat, tile = event.seat, str(event.tile)
    if event.by is By.RULES:
        return Message("step_forced", {"seat": seat, "tile": tile, "double": event.tile.is_double})
    if event.end is None:
        move = Message("move_opened", {"tile": tile})
    else:
        # By its number, since "left" is no longer to the left once a drawn line turns a corner.
        move = Message("move_played", {"tile": tile, "number": showing[event.end]})
    if event.by is By.CLOCK:
        return Message("step_timed_out", {"seat": seat, "kind": kind, "move": move})
    return Message("step_moved", {"seat": seat, "by": event.by, "move": move})
