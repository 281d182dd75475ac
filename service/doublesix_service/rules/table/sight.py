from typing import NamedTuple

from doublesix_service.rules.events import HandStarted, TileDrawn
from doublesix_service.rules.hand import Action
from doublesix_service.rules.layouts.layout import Ends, Layout
from doublesix_service.rules.play.match import Match
from doublesix_service.rules.play.referee import awaits_choice
from doublesix_service.rules.ruleset import LegalMove, Ruleset
from doublesix_service.rules.table.state import Event, Table
from doublesix_service.rules.tiles import Tiles


class Sight(NamedTuple):
    """All that one seat, or a watcher (`seat` None), could see at a real table.

    Views and bots are given this and never the `Match`, so a hidden tile has no way to them.
    `forced_opening` is whether the rules chose this hand's first tile, and `ends` are
    those open to the seat that is to act.
    """

    ruleset: Ruleset
    seat: int | None
    layout: Layout
    counts: tuple[int, ...]
    scores: tuple[int, ...]
    bonus: tuple[int, ...]
    stake: int = 1
    hand_number: int = 0
    turn: int = 1
    asked: int | None = None
    boneyard: int = 0
    forced_opening: bool = True
    actions: tuple[Action, ...] = ()
    tiles: Tiles = ()
    legal_moves: tuple[LegalMove, ...] = ()
    ends: Ends = {}  # noqa: RUF012
    scores_at_deal: tuple[int, ...] = ()


def sight_of(table: Table, seat: int | None) -> Sight:
    if table.match is None:
        zeros = (0,) * table.ruleset.seats
        return Sight(table.ruleset, seat, table.ruleset.parts.layout, zeros, zeros, zeros)
    return sight_in(table.match, seat)


def holding(table: Table, seat: int) -> tuple[Tiles, tuple[LegalMove, ...]]:
    """All that a seat sees and a watcher does not."""
    return ((), ()) if table.match is None else _holding(table.match, seat)


def _holding(match: Match, seat: int) -> tuple[Tiles, tuple[LegalMove, ...]]:
    is_asked = seat == match.hand.seat and awaits_choice(match)
    return match.hand.held[seat], match.legal_moves(seat) if is_asked else ()


def tiles_shown(event: Event, ruleset: Ruleset, seat: int) -> Tiles:
    """The tiles that an event shows to this seat alone."""
    if isinstance(event, HandStarted):
        return ruleset.hands_of(event.to_deal)[seat]
    if isinstance(event, TileDrawn) and event.seat == seat:
        return (event.tile,)
    return ()


def sight_in(match: Match, seat: int | None) -> Sight:
    hand = match.hand
    asked = hand.seat if awaits_choice(match) else None
    tiles, legal_moves = ((), ()) if seat is None else _holding(match, seat)
    return Sight(
        ruleset=match.ruleset,
        seat=seat,
        layout=hand.layout,
        counts=tuple(map(len, hand.held)),
        scores=match.scores,
        bonus=match.past.bonus,
        stake=match.stake,
        hand_number=hand.number,
        turn=match.turn,
        asked=asked,
        boneyard=len(hand.boneyard),
        forced_opening=match.opening_is_forced,
        actions=hand.actions,
        tiles=tiles,
        legal_moves=legal_moves,
        ends=hand.layout.ends(hand.seat),
        scores_at_deal=match.scores_at_deal,
    )
