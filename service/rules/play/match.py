"""The state of a match, and how each event of play changes it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from service.rules.events import (
    Award,
    HandEnded,
    HandStarted,
    MatchEnded,
    PlayEvent,
    TileDrawn,
    TilePlayed,
    TurnPassed,
)
from service.rules.hand import Action, Hand
from service.rules.layouts.layout import Layout
from service.rules.ruleset import LegalMove, Ruleset


@dataclass(frozen=True, slots=True)
class Past:
    """What the ended hands left behind. It changes once a hand, so a move never copies it."""

    bonus: tuple[int, ...]
    plays: tuple[tuple[Action, ...], ...] = ()
    awards: tuple[Award, ...] = ()
    last_hand: HandEnded | None = None
    result: MatchEnded | None = None


class Match(NamedTuple):
    ruleset: Ruleset
    hand: Hand
    turn: int
    scores: tuple[int, ...]
    past: Past

    @classmethod
    def begun(cls, ruleset: Ruleset, first: HandStarted) -> "Match":
        zeros = (0,) * ruleset.seats
        return cls(ruleset, _dealt(ruleset, first), 1, zeros, Past(zeros))

    @property
    def hand_is_over(self) -> bool:
        return len(self.past.plays) == self.hand.number

    @property
    def stake(self) -> int:
        return self.ruleset.stake_after(self.past.last_hand)

    def legal_moves(self, seat: int) -> tuple[LegalMove, ...]:
        if self.hand_is_over or seat != self.hand.seat:
            return ()
        return self.ruleset.legal_moves(self.hand.held[seat], self.hand.layout)

    def play_at(self, turn: int) -> Action | None:
        """The tile that was played on an earlier turn."""
        back = self.turn - turn
        if back < 1:
            return None
        live = () if self.hand_is_over else self.hand.plays()
        for plays in (live, *reversed(self.past.plays)):
            if back <= len(plays):
                return plays[-back]
            back -= len(plays)
        return None

    def evolve(self, event: PlayEvent) -> "Match":
        ruleset, hand, turn, scores, past = self
        match event:
            case TilePlayed():
                hand = hand.played(event.seat, event.tile, event.end, chosen=event.by != "rules")
                turn += 1
                if event.points:
                    scores = _raised(scores, event.seat, event.points)
            case TileDrawn():
                hand = hand.drew(event.seat, event.tile)
            case TurnPassed():
                hand = hand.passed(event.seat)
            case HandStarted():
                hand = _dealt(ruleset, event)
            case HandEnded():
                bonus = past.bonus
                for seat, kind in event.awards:
                    bonus = _raised(bonus, seat, ruleset.bonus_for(kind))
                scores = event.scores
                past = Past(bonus, (*past.plays, hand.plays()), past.awards + event.awards, event)
            case MatchEnded():
                past = replace(past, result=event)
        return Match(ruleset, hand, turn, scores, past)


def _dealt(ruleset: Ruleset, started: HandStarted) -> Hand:
    tiles = started.deal.tiles
    return Hand(
        started.hand,
        started.deal,
        ruleset.hands_of(tiles),
        ruleset.boneyard_of(tiles),
        Layout(ruleset.has_spinner),
        (),
        started.opener,
    )


def _raised(by_seat: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*by_seat[:seat], by_seat[seat] + amount, *by_seat[seat + 1 :])
