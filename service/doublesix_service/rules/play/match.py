"""The state of a match, and how each event of play changes it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from doublesix_service.rules.events import (
    Award,
    HandEnd,
    HandEnded,
    HandStarted,
    MatchEnded,
    PlayEvent,
    PrizeWon,
    TileDrawn,
    TilePlayed,
    TurnPassed,
)
from doublesix_service.rules.hand import Action, Hand
from doublesix_service.rules.ruleset import LegalMove, Ruleset


@dataclass(frozen=True, slots=True)
class Past:
    """What the ended hands left behind. It changes once a hand, so a move never copies it.

    `void_hands` is how many of the latest, in a row, were blocked and had no winner, and
    `scores_before` are the scores when the last was dealt.
    """

    bonus: tuple[int, ...]
    plays: tuple[tuple[Action, ...], ...] = ()
    awards: tuple[Award, ...] = ()
    last_hand: HandEnded | None = None
    result: MatchEnded | None = None
    void_hands: int = 0
    scores_before: tuple[int, ...] = ()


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
        return min(1 + self.past.void_hands, self.ruleset.parts.max_stake)

    @property
    def scores_at_deal(self) -> tuple[int, ...]:
        """The scores before this hand or, once it is over, before the next."""
        return self.past.last_hand.scores if self.past.last_hand else (0,) * len(self.scores)

    @property
    def opening_is_forced(self) -> bool:
        """In this hand or, once it is over, in the next."""
        parts = self.ruleset.parts
        return parts.lead.is_forced(self.past.last_hand, parts.sides)

    def legal_moves(self, seat: int) -> tuple[LegalMove, ...]:
        if self.hand_is_over or seat != self.hand.seat:
            return ()
        return self.ruleset.legal_moves(self.hand.layout, seat, self.hand.held[seat])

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
        if isinstance(event, TilePlayed):
            chosen, seat_after = event.by != "rules", ruleset.parts.turn.seat_after
            hand = hand.played(event.seat, event.tile, event.end, chosen, seat_after)
            turn += 1
            if event.points:
                scores = _raised(scores, ruleset.side_of(event.seat), event.points)
        elif isinstance(event, TileDrawn):
            hand = hand.drew(event.seat, event.tile)
        elif isinstance(event, TurnPassed):
            hand = hand.passed(event.seat, ruleset.parts.turn.seat_after)
        elif isinstance(event, PrizeWon):
            hand = hand._replace(prize_paid=True)
            scores = _raised(scores, ruleset.side_of(event.seat), event.points)
        elif isinstance(event, HandStarted):
            hand = _dealt(ruleset, event)
        elif isinstance(event, HandEnded):
            scores, past = event.scores, self._past_with(event)
        else:
            past = replace(past, result=event)
        return Match(ruleset, hand, turn, scores, past)

    def _past_with(self, ended: HandEnded) -> Past:
        past, bonus = self.past, self.past.bonus
        for seat, kind in ended.awards:
            bonus = _raised(bonus, (seat,), self.ruleset.parts.awards[kind])
        is_void = not ended.winners and ended.reason is HandEnd.BLOCKED
        plays, awards = (*past.plays, self.hand.plays()), past.awards + ended.awards
        void_hands = past.void_hands + 1 if is_void else 0
        return Past(bonus, plays, awards, ended, None, void_hands, self.scores_at_deal)


def _dealt(ruleset: Ruleset, started: HandStarted) -> Hand:
    tiles = started.to_deal
    return Hand(
        started.hand,
        started.deal,
        ruleset.hands_of(tiles),
        ruleset.boneyard_of(tiles),
        ruleset.layout_for(started.hand),
        (),
        started.opener,
    )


def _raised(by_seat: tuple[int, ...], seats: tuple[int, ...], amount: int) -> tuple[int, ...]:
    raised = list(by_seat)
    for seat in seats:
        raised[seat] += amount
    return tuple(raised)
