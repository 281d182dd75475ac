"""Deciding every move of a log again, and comparing what follows with what the log says."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from service.audit.commentary import called
from service.audit.contents import is_same, setup_of, well_formed
from service.audit.deals import RevealedDealer
from service.audit.face_down import FaceDownHand
from service.audit.failures import Check, Failure, shown
from service.audit.seats import command_behind, fault_in_mover, fault_in_seating
from service.chain.entries import Entry
from service.rules.codec.decoder import decode
from service.rules.codec.encoder import public_part
from service.rules.events import By, HandEnd, HandStarted, TilePlayed
from service.rules.play import referee
from service.rules.refusals import Code, Refusal
from service.rules.ruleset import plain_choice
from service.rules.table.decide import decide
from service.rules.table.departures import Stop
from service.rules.table.events import Leaving, PlayerLeft, PlayerSeated, SeatKind, TableCancelled
from service.rules.table.moves import Move, Play
from service.rules.table.state import Event, Table, evolve


class Step(NamedTuple):
    entry: Entry
    event: Event
    before: Table
    after: Table


class Replay:
    def __init__(self, entries: Sequence[Entry]) -> None:
        setup = setup_of(entries[0])
        _compare(entries[0], setup)
        self._dealer = RevealedDealer(setup.ruleset, entries)
        self._table = evolve(None, replace(setup, dealer=self._dealer))
        self._expected: deque[Event] = deque()
        self._face_down: FaceDownHand | None = None

    def steps(self, later: Iterable[Entry]) -> Iterator[Step]:
        """A step for each event after the first whose hand is revealed. Raises `Failure`."""
        for entry in later:
            if self._face_down:
                self._watch(self._face_down, entry)
                continue
            if not self._expected:
                self._expected.extend(self._decided(entry))
            event = self._expected.popleft()
            if isinstance(event, HandStarted) and event.hand not in self._dealer.deals:
                self._turn_face_down(entry, event)
                continue
            _compare(entry, event)
            before, self._table = self._table, evolve(self._table, event)
            yield Step(entry, event, before, self._table)

    def _decided(self, entry: Entry) -> list[Event]:
        """The events that the choice recorded in `entry` must cause, itself first."""
        table, data = self._table, well_formed(entry)
        if table.is_over:
            raise _broken(entry, "The match was over, but the log goes on.")
        if entry.type in ("player_left", "table_cancelled"):
            event = decode(entry.type, data)
            assert isinstance(event, PlayerLeft | TableCancelled)
            command = command_behind(table, event)
            if not (events := decide(table, command) if command else []):
                raise _broken(
                    entry, f'Nothing gave cause for {called(entry.type)} as "{event.reason}".'
                )
            return events
        if table.match is None:
            return self._before_play(entry, data)
        if entry.type == "hand_ended" and data["reason"] == HandEnd.STOPPED:
            return decide(table, Stop())
        if entry.type != "tile_played":
            fault = (
                f"It was seat {table.asked}'s turn to play, but the log has {called(entry.type)}."
            )
            raise _broken(entry, fault)
        seat, tile, end = (played := _played(entry)).seat, played.tile, played.end
        try:
            events = decide(table, Play(seat, Move(table.match.turn, tile, end), played.by))
        except Refusal as refusal:
            fault = {
                Code.NOT_YOUR_TURN: f"It was seat {table.asked}'s turn, not seat {seat}'s.",
                Code.TILE_NOT_IN_HAND: f"Seat {seat} played {tile}, which it did not hold.",
            }.get(refusal.code, f"Seat {seat} played {tile} where it does not go.")
            raise _broken(entry, fault) from None
        _refuse(entry, fault_in_mover(table, played))
        if played.by is By.CLOCK and (tile, end) != plain_choice(table.match.legal_moves(seat))[:2]:
            raise _broken(entry, f"The clock played {tile}, which is not the move that it must.")
        return events

    def _before_play(self, entry: Entry, data: dict[str, Any]) -> list[Event]:
        table = self._table
        if entry.type in ("player_seated", "entropy_added"):
            event = decode(entry.type, data)
            _refuse(entry, fault_in_seating(table, event))
            return [event]
        if entry.type != "hand_started":
            raise _broken(entry, f"The match had not begun, but the log has {called(entry.type)}.")
        if any(seat.kind is SeatKind.OPEN for seat in table.seats):
            raise _broken(entry, "The match began with an empty seat.")
        return list(referee.begin(table.ruleset, table.deal_for))

    def _turn_face_down(self, entry: Entry, started: HandStarted) -> None:
        table, following = self._table, self._expected[0] if self._expected else None
        forced = isinstance(following, TilePlayed) and following.by is By.RULES
        if forced and entry.type == "hand_started":
            # Who holds the opening tile depends on the deal, so any seat may.
            started = replace(started, opener=well_formed(entry)["opener"] % len(table.seats))
        _compare(entry, started)
        scores = table.match.scores if table.match else (0,) * len(table.seats)
        self._face_down = FaceDownHand(table.ruleset, started.opener, forced, scores)
        # With the stand-in deal, and from here on only for who sits where.
        self._table = evolve(table, started)

    def _watch(self, hand: FaceDownHand, entry: Entry) -> None:
        data = well_formed(entry)
        if entry.type == "tile_played":
            played = _played(entry)
            _compare(entry, played)
            forced = hand.awaits_forced_opening
            fault = hand.play(played) or (None if forced else fault_in_mover(self._table, played))
        elif entry.type in ("tile_drawn", "turn_passed"):
            _compare_data(entry, data)
            fault = (hand.draw if entry.type == "tile_drawn" else hand.pass_turn)(data["seat"])
        elif entry.type in ("player_left", "player_seated"):
            fault = self._reseat(decode(entry.type, data), data["seat"])
        else:
            fault = f"The log has {called(entry.type)}, but never reveals the hand in play."
        _refuse(entry, fault)

    def _reseat(self, event: Event, seat: int) -> str | None:
        """In a hand that is face down, only that the seat was there to be left or taken."""
        if isinstance(event, PlayerSeated):
            fault = fault_in_seating(self._table, event)
        else:
            assert isinstance(event, PlayerLeft)
            possible = event.reason is not Leaving.DECLINED and any(
                held.level if event.reason is Leaving.REPLACED else held.player_id
                for held in self._table.seats[seat : seat + 1]
            )
            fault = None if possible else f'Nobody could leave seat {seat} as "{event.reason}".'
        if fault is None:
            self._table = evolve(self._table, event)
        return fault


def _played(entry: Entry) -> TilePlayed:
    played = decode(entry.type, entry.data)
    assert isinstance(played, TilePlayed)
    return played


def _compare(entry: Entry, event: Event) -> None:
    kind, data = public_part(event)
    if entry.type != kind:
        fault = f"The rules give {called(kind)} here, but the log has {called(entry.type)}."
        raise _broken(entry, fault)
    _compare_data(entry, data)


def _compare_data(entry: Entry, data: dict[str, Any]) -> None:
    if is_same(entry.data, data):
        return
    well_formed(entry)
    for name, value in data.items():
        if (logged := entry.data.get(name)) != value:
            said = f"the log has {name} {shown(logged)}, but the rules give {shown(value)}"
            raise _broken(entry, f"In {called(entry.type)}, {said}.")
    raise _broken(entry, f"It has fields that {called(entry.type)} does not.")


def _refuse(entry: Entry, fault: str | None) -> None:
    if fault:
        raise _broken(entry, fault)


def _broken(entry: Entry, detail: str) -> Failure:
    return Failure(entry.seq, Check.RULES, detail)
