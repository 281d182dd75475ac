"""An ended hand laid open, from the log alone."""

from collections.abc import Container, Iterator, Sequence
from typing import Any

from doublesix_service.audit.commentary import comment_on
from doublesix_service.audit.contents import ended_hands
from doublesix_service.audit.explanation import explain
from doublesix_service.audit.failures import Failure
from doublesix_service.audit.replay import Replay, Step
from doublesix_service.audit.verification import Pace
from doublesix_service.chain.entries import Entry
from doublesix_service.messages.message import Message, paragraph
from doublesix_service.rules.codec.picture import layout_data, moves_data
from doublesix_service.rules.events import By, HandEnded, MatchEnded, TilePlayed
from doublesix_service.rules.games.catalogue import UnknownGame
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.events import MatchVoided
from doublesix_service.rules.tiles import names_of

Report = dict[str, Any]


class Hands:
    """A log's ended hands, replayed once. Their steps stop at an event that breaks the rules."""

    def __init__(self, entries: Sequence[Entry], pace: Pace = iter) -> None:
        self.ended = ended_hands(entries)
        self._steps: dict[int, list[Step]] = {}
        self._endings: dict[int, MatchEnded] = {}
        self._fault: list[Message] = []
        try:
            for step in Replay(entries).steps(pace(entries[1:])):
                if (match := step.after.match) and isinstance(step.event, MatchEnded):
                    self._endings[match.hand.number] = step.event
                elif match and not isinstance(step.event, MatchVoided):
                    self._steps.setdefault(match.hand.number, []).append(step)
        except Failure as failure:
            self._fault = [Message("log_breaks_rules", {"seq": failure.seq}), failure.message]
        except UnknownGame as unknown:
            self._fault = [unknown.message]

    def report(self, hand: int) -> Report:
        taken = self._steps.get(hand, [])
        whole = bool(taken) and isinstance(taken[-1].event, HandEnded)
        result = (taken[-1].entry if whole else self.ended[hand - 1]).data
        unexplained = [Message("unexplained"), *self._fault]
        told = explain(taken, self._endings.get(hand)) if whole else unexplained
        return {
            "hand": hand,
            "deal": result.get("deal"),
            "steps": [_step(step) for step in taken],
            "result": result,
            **paragraph(told).as_field("explanation"),
        }


def reports(entries: Sequence[Entry], wanted: Container[int]) -> Iterator[Report]:
    hands = Hands(entries)
    return (hands.report(hand) for hand in range(1, len(hands.ended) + 1) if hand in wanted)


def _step(step: Step) -> dict[str, Any]:
    match = step.after.match
    assert match is not None
    return {
        "seq": step.entry.seq,
        "at": step.entry.at,
        "type": step.entry.type,
        "data": step.entry.data,
        "turn": match.turn,
        "hands": [names_of(tiles) for tiles in match.hand.held],
        "layout": layout_data(match.hand.layout),
        "ends": match.hand.layout.ends(match.hand.seat),
        "scores": match.scores,
        "legal_moves": moves_data(_choices(step)),
        **comment_on(step).as_field("text"),
    }


def _choices(step: Step) -> Sequence[LegalMove]:
    event, match = step.event, step.before.match
    if not isinstance(event, TilePlayed) or match is None:
        return ()
    if event.by is By.RULES:
        return (LegalMove(event.tile, None, event.points),)
    return match.legal_moves(event.seat)
