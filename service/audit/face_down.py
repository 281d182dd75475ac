"""What an onlooker can check of a hand whose deal is not yet revealed."""

from service.audit.commentary import either
from service.rules.events import By, TilePlayed
from service.rules.layouts.layout import Layout
from service.rules.refusals import Refusal
from service.rules.ruleset import Ruleset, opening_rank
from service.rules.table.moves import end_for
from service.rules.tiles import Tile


class FaceDownHand:
    """Each method takes the next action, and returns what is wrong with it, if anything."""

    def __init__(self, ruleset: Ruleset, opener: int, forced: bool, scores: tuple[int, ...]):
        self._ruleset = ruleset
        self._seat = opener
        self._forced = forced
        self._scores = list(scores)
        self._layout = Layout(ruleset.has_spinner)
        self._unplayed = set(ruleset.tiles)
        self._counts = [ruleset.hand_size] * ruleset.seats
        self._boneyard = len(ruleset.boneyard_of(ruleset.tiles))
        self._passes = 0
        # For each seat, the tiles that it has shown itself not to hold.
        self._lacks: list[set[Tile]] = [set() for _ in range(ruleset.seats)]

    @property
    def awaits_forced_opening(self) -> bool:
        return self._forced and self._layout.centre is None

    def play(self, played: TilePlayed) -> str | None:
        seat, tile = played.seat, played.tile
        if fault := self._out_of_turn(seat) or self._bad_opening(played):
            return fault
        if tile not in self._unplayed:
            return f"{tile} is already on the table."
        if tile in self._lacks[seat]:
            return f"Seat {seat} cannot hold {tile}: it would have had to play it earlier."
        try:
            fits = end_for(self._layout, tile, played.end) is played.end
        except Refusal:
            fits = False
        if not fits:
            return f"{tile} does not go on that end."
        points = self._ruleset.points_for(self._layout, tile, played.end)
        if played.points != points:
            return f"{tile} scores {points} there, not {played.points}."
        if self.awaits_forced_opening:
            for lacks in self._lacks:
                lacks.update(self._outranking(tile))
        self._layout = self._layout.with_tile(tile, played.end)
        self._unplayed.remove(tile)
        self._counts[seat] -= 1
        self._scores[seat] += points
        self._seat, self._passes = (seat + 1) % len(self._counts), 0
        return None

    def draw(self, seat: int) -> str | None:
        if fault := self._cannot_be_stuck(seat):
            return fault
        if not self._boneyard:
            return f"Seat {seat} drew, but there was no tile to draw."
        self._boneyard -= 1
        self._counts[seat] += 1
        self._lacks[seat].clear()
        return None

    def pass_turn(self, seat: int) -> str | None:
        if fault := self._cannot_be_stuck(seat):
            return fault
        if self._boneyard:
            return f"Seat {seat} passed with tiles left to draw."
        ends = set(self._layout.ends().values())
        self._lacks[seat].update(tile for tile in self._unplayed if ends & set(tile))
        if len(self._unplayed - self._lacks[seat]) < self._counts[seat]:
            return f"Seat {seat} passed, but must hold a {either(ends)}."
        self._seat, self._passes = (seat + 1) % len(self._counts), self._passes + 1
        return None

    def _out_of_turn(self, seat: int) -> str | None:
        blocked = self._passes == len(self._counts)
        if blocked or not all(self._counts) or self._ruleset.won_mid_hand(tuple(self._scores)):
            return "The hand was over, but play goes on."
        return None if seat == self._seat else f"It was seat {self._seat}'s turn, not {seat}'s."

    def _cannot_be_stuck(self, seat: int) -> str | None:
        unopened = "The hand has not been opened." if self._layout.centre is None else None
        return self._out_of_turn(seat) or unopened

    def _bad_opening(self, played: TilePlayed) -> str | None:
        if (played.by is By.RULES) != self.awaits_forced_opening:
            return "The rules play a forced opening, and no other tile."
        if self.awaits_forced_opening:
            undealt = len(self._unplayed) - sum(self._counts)
            needs_double = self._ruleset.has_spinner and not played.tile.is_double
            if needs_double or len(self._outranking(played.tile)) > undealt:
                return f"{played.tile} cannot be the forced opening."
        return None

    def _outranking(self, opening: Tile) -> list[Tile]:
        return [tile for tile in self._unplayed if opening_rank(tile) > opening_rank(opening)]
