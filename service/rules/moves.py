"""Judging a move."""

from dataclasses import dataclass

from service.rules import referee
from service.rules.events import By, TilePlayed
from service.rules.layout import End, Layout
from service.rules.match import Match
from service.rules.refusals import Code, Refusal
from service.rules.table import Event, Table
from service.rules.tiles import Tile


@dataclass(frozen=True, slots=True)
class Move:
    turn: int
    tile: Tile
    end: End | None = None


@dataclass(frozen=True, slots=True)
class Play:
    """`seat` is None for a caller who has none, and `former_seat` one that they left in play."""

    seat: int | None
    move: Move
    by: By = By.PLAYER
    former_seat: int | None = None


def play(table: Table, command: Play) -> list[Event]:
    """The move's events: none if this very move was already made."""
    seat, move, match = command.seat, command.move, table.match
    if match and _already_made(match, command.former_seat if seat is None else seat, move):
        return []
    if seat is None:
        raise Refusal(Code.NOT_SEATED, "You have no seat at this table. Join it first.")
    if match is None:
        cure = "It was cancelled." if table.cancelled else "Fill the seats or start it."
        raise Refusal(Code.NOT_STARTED, f"The match has not started. {cure}")
    if match.past.result is not None:
        raise Refusal(Code.MATCH_OVER, "The match is over. Read the table for its result.")
    if move.turn != match.turn:
        detail = f"The table is at turn {match.turn}, not {move.turn}. Read it and choose again."
        raise Refusal(Code.STALE_TURN, detail)
    if seat != match.hand.seat:
        detail = f"Turn {match.turn} is seat {match.hand.seat}'s, and you are seat {seat}. Wait."
        raise Refusal(Code.NOT_YOUR_TURN, detail)
    if move.tile not in match.hand.held[seat]:
        raise not_in_hand(move.tile)
    end = end_for(match.hand.layout, move.tile, move.end)
    points = match.ruleset.points_for(match.hand.layout, move.tile, end)
    played = TilePlayed(seat, move.tile, end, points, command.by)
    return list(referee.follow(match, played, table.deal_for))


def not_in_hand(tile: Tile) -> Refusal:
    return Refusal(Code.TILE_NOT_IN_HAND, f"You do not hold {tile}. Choose from you.legal_moves.")


def end_for(layout: Layout, tile: Tile, asked: End | None) -> End | None:
    """The end on which the tile goes: None for an opening."""
    ends = layout.ends()
    if not ends:
        return None
    if asked is not None:
        if asked not in ends:
            detail = f"The {asked} end is not open. The open ends are {', '.join(ends)}."
            raise Refusal(Code.END_NOT_OPEN, detail)
        ends = {asked: ends[asked]}
    fitting = [end for end, number in ends.items() if number in tile]
    if not fitting:
        showing = " or ".join(f"the {number} on the {end}" for end, number in ends.items())
        detail = f"{tile} does not match {showing}. Choose from you.legal_moves."
        raise Refusal(Code.TILE_DOES_NOT_FIT, detail)
    if len(fitting) > 1:
        detail = f"{tile} fits on {' and '.join(fitting)}. Say which in end."
        raise Refusal(Code.END_REQUIRED, detail)
    return fitting[0]


def _already_made(match: Match, seat: int | None, move: Move) -> bool:
    made = match.play_at(move.turn)
    if made is None or (made.seat, made.tile) != (seat, move.tile):
        return False
    return made.end is None or move.end in (None, made.end)
