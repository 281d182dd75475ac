"""Deciding every move of a log again, and comparing what follows with what the log says."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any, NamedTuple

from doublesix_service.audit.contents import called, is_same, setup_of, well_formed
from doublesix_service.audit.deals import RevealedDealer
from doublesix_service.audit.failures import Check, Failure, shown
from doublesix_service.audit.seats import command_behind, fault_in_mover, fault_in_seating
from doublesix_service.audit.stand_in_deal import stand_in
from doublesix_service.chain.entries import Entry
from doublesix_service.messages.message import Message
from doublesix_service.rules.codec.decoder import decode
from doublesix_service.rules.codec.encoder import public_part
from doublesix_service.rules.events import By, HandEnd, HandStarted, TilePlayed
from doublesix_service.rules.play import referee
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.ruleset import plain_choice
from doublesix_service.rules.table.decide import decide
from doublesix_service.rules.table.departures import Stop
from doublesix_service.rules.table.events import SeatKind
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.state import Event, Table, evolve

_AFTER_A_REVEAL = ("hand_ended", "hand_started", "match_ended")
_COMMANDED = (
    *("player_left", "creator_left", "table_cancelled"),
    *("bot_failed", "time_called", "match_voided"),
)


class Step(NamedTuple):
    entry: Entry
    event: Event
    before: Table
    after: Table


class Replay:
    def __init__(self, entries: Sequence[Entry]) -> None:
        first, setup = entries[0], setup_of(entries[0])
        data = public_part(setup).data
        _compare_data(first, data | {"options": _as_logged(data["options"], first.data["options"])})
        self._entries = entries
        self._dealer = RevealedDealer(setup.ruleset, entries)
        self._table = evolve(None, replace(setup, dealer=self._dealer))
        self._is_face_down = False

    def steps(self, later: Iterable[Entry]) -> Iterator[Step]:
        """A step for each event after the first whose hand is revealed. Raises `Failure`."""
        expected: deque[Event] = deque()
        for position, entry in enumerate(later, 2):
            if self._is_face_down and entry.type in _AFTER_A_REVEAL:
                raise _broken(entry, Message("hand_never_revealed", {"logged": called(entry.type)}))
            if not expected:
                choice = self._table, entry
                expected.extend(self._decided(*choice))
            if isinstance(expected[0], HandStarted) and self._turns_face_down(
                expected[0], position
            ):
                expected = deque(_from_hand(expected[0].hand, self._decided(*choice)))
            self._compare(entry, event := expected.popleft())
            before, self._table = self._table, evolve(self._table, event)
            if not self._is_face_down:
                yield Step(entry, event, before, self._table)

    def _turns_face_down(self, started: HandStarted, position: int) -> bool:
        """If this hand is not revealed, give the dealer a stand-in for it."""
        if self._is_face_down or started.hand in self._dealer.deals:
            return False
        table, entry = self._table, self._entries[position - 1]
        last_hand = table.match.past.last_hand if table.match else None
        ruleset, opener = table.ruleset, started.opener
        forced = ruleset.parts.lead.is_forced(last_hand, ruleset.sides)
        if forced and entry.type == "hand_started":
            # Who holds the opening tile depends on the deal, so any seat may.
            opener = well_formed(entry)["opener"] % len(table.seats)
        deal = stand_in(ruleset, started.hand, opener, forced, self._entries[position:])
        self._dealer.deals[started.hand], self._is_face_down = deal, True
        return True

    def _decided(self, table: Table, entry: Entry) -> list[Event]:
        """The events that the choice recorded in `entry` must cause, itself first."""
        data, logged = well_formed(entry), called(entry.type)
        if table.is_over and entry.type != "match_voided":
            raise _broken(entry, Message("log_goes_on"))
        if entry.type in _COMMANDED:
            command = command_behind(table, decode(entry.type, data))
            if not (events := decide(table, command) if command else []):
                facts = {"logged": logged, "reason": data.get("reason")}
                raise _broken(entry, Message("event_without_cause", facts))
            return events
        if table.match is None:
            return _before_play(table, entry, data)
        if entry.type == "hand_ended" and data["reason"] == HandEnd.STOPPED:
            return decide(table, Stop())
        if entry.type != "tile_played":
            raise _broken(entry, Message("play_missing", {"seat": table.asked, "logged": logged}))
        played = decode(entry.type, entry.data)
        assert isinstance(played, TilePlayed)
        seat, tile, end = played.seat, played.tile, played.end
        try:
            events = decide(table, Play(seat, Move(table.match.turn, tile, end), played.by))
        except Refusal as refusal:
            raise _broken(entry, self._refused(refusal.code, played, table)) from None
        _refuse(entry, fault_in_mover(table, played))
        # What the clock had to play depends on tiles that a stand-in only makes up.
        is_bound = played.by is By.CLOCK and not self._is_face_down
        if is_bound and (tile, end) != plain_choice(table.match.legal_moves(seat))[:2]:
            raise _broken(entry, Message("clock_played_otherwise", {"tile": str(tile)}))
        return events

    def _refused(self, code: str, played: TilePlayed, table: Table) -> Message:
        seat, tile = played.seat, str(played.tile)
        if code is Code.NOT_YOUR_TURN:
            return Message("played_out_of_turn", {"asked": table.asked, "seat": seat})
        if code is not Code.TILE_NOT_IN_HAND:
            return Message("played_misfit", {"seat": seat, "tile": tile})
        if self._is_face_down:
            return Message("played_impossible_tile", {"seat": seat, "tile": tile})
        return Message("played_tile_not_held", {"seat": seat, "tile": tile})

    def _compare(self, entry: Entry, event: Event) -> None:
        kind, data = public_part(event)
        if entry.type != kind:
            fault = Message("wrong_event", {"expected": called(kind), "logged": called(entry.type)})
            raise _broken(entry, fault)
        is_made_up = self._is_face_down and data.get("by") is By.RULES
        if is_made_up and (tile := str(well_formed(entry)["tile"])) != data["tile"]:
            raise _broken(entry, Message("impossible_opening", {"tile": tile}))
        _compare_data(entry, data)


def _before_play(table: Table, entry: Entry, data: dict[str, Any]) -> list[Event]:
    if entry.type in ("player_seated", "entropy_added"):
        event = decode(entry.type, data)
        _refuse(entry, fault_in_seating(table, event))
        return [event]
    if entry.type != "hand_started":
        raise _broken(entry, Message("event_before_start", {"logged": called(entry.type)}))
    if any(seat.kind is SeatKind.OPEN for seat in table.seats):
        raise _broken(entry, Message("began_with_empty_seat"))
    return list(referee.begin(table.ruleset, table.deal_for).events)


def _from_hand(hand: int, events: list[Event]) -> Iterable[Event]:
    return dropwhile(lambda e: not (isinstance(e, HandStarted) and e.hand == hand), events)


def _as_logged(options: Any, logged: Any) -> Any:
    """Only the options that the log has, since a game may have gained some after it was written."""
    if not isinstance(options, dict) or not isinstance(logged, dict):
        return options
    return {name: _as_logged(options[name], logged[name]) for name in options if name in logged}


def _compare_data(entry: Entry, data: dict[str, Any]) -> None:
    if is_same(entry.data, data):
        return
    well_formed(entry)
    event = called(entry.type)
    for name, value in data.items():
        if (logged := entry.data.get(name)) != value:
            fault = Message(
                "wrong_value",
                {"event": event, "field": name, "logged": shown(logged), "expected": shown(value)},
            )
            raise _broken(entry, fault)
    raise _broken(entry, Message("extra_fields", {"event": event}))


def _refuse(entry: Entry, fault: Message | None) -> None:
    if fault:
        raise _broken(entry, fault)


def _broken(entry: Entry, fault: Message) -> Failure:
    return Failure(entry.seq, Check.RULES, fault)
