"""A tournament's whole state, which is its events folded."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

from doublesix_service.rules.games.catalogue import stored_ruleset
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.tournament import events
from doublesix_service.rules.tournament.events import Event


class Stage(StrEnum):
    OPEN = auto()
    RUNNING = auto()
    FINISHED = auto()
    CANCELLED = auto()


class EntryStatus(StrEnum):
    PENDING = auto()
    ENTERED = auto()
    WITHDRAWN = auto()


class Entry(NamedTuple):
    """`number` counts from 1, in the order in which entries were first named."""

    id: str
    number: int
    player_ids: list[str]
    status: EntryStatus
    withdrawal: str | None = None


class Pairing(NamedTuple):
    """A bye has one entry and no table. `rulings` are the seq and winner of each, in order.

    One that was `voided_late` was in a knockout that had gone on, so its winner stays.
    """

    round: int
    board: int
    entry_ids: list[str]
    table_id: str | None
    ending: events.TableEnded | None = None
    rulings: tuple[tuple[int, str], ...] = ()
    voided: bool = False
    voided_late: bool = False

    @property
    def id(self) -> str:
        return f"{self.round}-{self.board}"


@dataclass
class Tournament:
    """Only `fold` changes one, and only a copy. `seeded` is the entries at the start, by lot.

    `entropy` is all that entrants gave, even those who withdrew, so that none can be taken out.
    The first `carried_rounds` may lack their pairings, whose totals are then `carried`.
    """

    setup: events.TournamentCreated
    ruleset: Ruleset
    seq: int = 1
    stage: Stage = Stage.OPEN
    entries: dict[str, Entry] = field(default_factory=dict)
    rounds: list[dict[str, Pairing]] = field(default_factory=list)
    entropy: tuple[str, ...] = ()
    draw: str | None = None
    seeded: tuple[str, ...] = ()
    called_off: str | None = None
    carried_rounds: int = 0
    carried: Mapping[str, Sequence[int]] = field(default_factory=dict)

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def last_round(self) -> int | None:
        """None until the start, unless the organiser chose it."""
        count = len(self.seeded)
        if self.setup.rounds or not count:
            return self.setup.rounds
        if self.setup.format == events.Format.ROUND_ROBIN:
            return count - 1 + count % 2
        return (count - 1).bit_length()

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def side_size(self) -> int:
        return len(self.ruleset.sides[0])

    @property
    def entered(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.status is EntryStatus.ENTERED]

    @property
    def latest(self) -> list[Pairing]:
        """The pairings of the round that began last."""
        return list(self.rounds[-1].values()) if self.rounds else []

    def pairings(self) -> Iterator[Pairing]:
        return chain.from_iterable(each.values() for each in self.rounds)

    def pairing(self, pairing_id: str) -> Pairing | None:
        number, _ = place_of(pairing_id)
        return self.rounds[number - 1].get(pairing_id) if 0 < number <= self.round else None

    def has_carried(self, pairing_id: str) -> bool:
        return 0 < place_of(pairing_id)[0] <= self.carried_rounds and not self.pairing(pairing_id)

    def entries_of(self, player_id: str | None) -> list[Entry]:
        return [entry for entry in self.entries.values() if player_id in entry.player_ids]

    def is_entered(self, entry_id: str) -> bool:
        return self.entries[entry_id].status is EntryStatus.ENTERED

    def lot(self, entry_id: str) -> str:
        """The lower comes first."""
        number = self.entries[entry_id].number
        return sha256(f"{self.draw}:{number}".encode()).hexdigest() if self.draw else f"{number:09}"


def place_of(pairing_id: str) -> tuple[int, int]:
    """Its round and board, which are 0 if it is no pairing's id."""
    found = re.fullmatch("([1-9][0-9]{0,3})-([1-9][0-9]{0,3})", pairing_id)
    return (int(found[1]), int(found[2])) if found else (0, 0)


def players_by_seat(state: Tournament, entry_ids: Sequence[str]) -> list[str]:
    seated = {
        seat: player_id
        for seats, entry_id in zip(state.ruleset.sides, entry_ids, strict=True)
        for seat, player_id in zip(seats, state.entries[entry_id].player_ids, strict=True)
    }
    return [seated[seat] for seat in sorted(seated)]


def commitment_to(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def begun(created: events.TournamentCreated) -> Tournament:
    ruleset = stored_ruleset(created.ruleset, created.options, created.rules_version)
    return Tournament(created, ruleset)


def fold(
    later: Iterable[Event],
    before: Tournament,
    check: Callable[[Tournament, Event], None] | None = None,
) -> Tournament:
    """`check` is shown each event, with the state before it, which it must not keep."""
    state = replace(before, entries=dict(before.entries), rounds=list(before.rounds))
    for event in later:
        if check:
            check(state, event)
        state.seq += 1
        _apply(state, event)
    return state


def _apply(state: Tournament, event: Event) -> None:
    match event:
        case events.EntryProposed(entry_id, player_ids) | events.EntryMade(entry_id, player_ids):
            known = state.entries.get(entry_id)
            number = known.number if known else len(state.entries) + 1
            is_made = isinstance(event, events.EntryMade)
            status = EntryStatus.ENTERED if is_made else EntryStatus.PENDING
            state.entries[entry_id] = Entry(entry_id, number, player_ids, status)
            state.entropy += (event.entropy,) if event.entropy else ()
        case events.EntryWithdrawn(entry_id, reason):
            entry = state.entries[entry_id]
            state.entries[entry_id] = entry._replace(
                status=EntryStatus.WITHDRAWN, withdrawal=reason
            )
        case events.TournamentStarted(seed):
            state.stage = Stage.RUNNING
            mix = ",".join(state.entropy)
            state.draw = sha256(f"{seed}:{mix}".encode()).hexdigest() if mix else seed
            state.seeded = tuple(sorted((entry.id for entry in state.entered), key=state.lot))
        case events.RoundStarted(number, listed):
            made = (Pairing(number, p["board"], p["entry_ids"], p["table_id"]) for p in listed)
            state.rounds.append({pairing.id: pairing for pairing in made})
        case events.TableEnded() | events.ResultRuled() | events.ResultVoided():
            if (pairing := state.pairing(event.pairing_id)) is None:
                assert state.has_carried(event.pairing_id)
                return
            changed = {pairing.id: _after(state, pairing, event)}
            state.rounds[pairing.round - 1] = state.rounds[pairing.round - 1] | changed
        case events.TournamentFinished():
            state.stage = Stage.FINISHED
        case events.TournamentCancelled(reason):
            state.stage, state.called_off = Stage.CANCELLED, reason


def _after(state: Tournament, pairing: Pairing, event: events.AboutAPairing) -> Pairing:
    if isinstance(event, events.TableEnded):
        return pairing._replace(ending=event)
    if isinstance(event, events.ResultRuled):
        return pairing._replace(rulings=(*pairing.rulings, (state.seq, event.winner_entry_id)))
    is_late = state.setup.format == events.Format.KNOCKOUT and pairing.round < state.round
    return pairing._replace(voided=True, voided_late=is_late)
