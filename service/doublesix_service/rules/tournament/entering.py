"""Entering a tournament, and being taken out of one."""

from collections import Counter
from collections.abc import Collection

from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.tournament import events
from doublesix_service.rules.tournament.checks import takes_entries
from doublesix_service.rules.tournament.events import Event
from doublesix_service.rules.tournament.state import Entry, EntryStatus, Stage, Tournament

MAX_ABSENCES = 2


def enter(
    state: Tournament, player_id: str, partner_id: str | None, new_id: str, entropy: str | None
) -> list[Event]:
    """None for a repeat. A pair is entered once each has named the other."""
    if (partner_id is not None) != (state.side_size == 2):
        why = Message("partner_not_in_game") if partner_id else Message("partner_needed")
        raise Invalid.field("partner_id", why)
    if partner_id == player_id:
        raise Invalid.field("partner_id", Message("partner_is_yourself"))
    players = [player_id, partner_id] if partner_id else [player_id]
    if own := entry_of(state, player_id):
        if set(own.player_ids) == set(players):
            return []
        if own.status is EntryStatus.ENTERED:
            raise Invalid.field("partner_id", Message("entered_with_another"))
    entropy = entropy if state.stage is Stage.OPEN else None
    if partner_id is None:
        return [events.EntryMade(new_id, players, entropy)]
    asked = entry_of(state, partner_id)
    if asked and asked.player_ids == players[::-1]:
        others = [e for e in _pending(state) if e != asked and set(e.player_ids) & set(players)]
        return [*_unconfirmed(others), events.EntryMade(asked.id, asked.player_ids, entropy)]
    return [*_unconfirmed([own] if own else []), events.EntryProposed(new_id, players, entropy)]


def entry_of(state: Tournament, player_id: str | None) -> Entry | None:
    """The one that the player is in or has proposed. Being named by another does not count."""
    for entry in state.entries_of(player_id):
        is_proposer = entry.status is EntryStatus.PENDING and entry.player_ids[0] == player_id
        if is_proposer or entry.status is EntryStatus.ENTERED:
            return entry
    return None


def withdrawals(state: Tournament, closed_accounts: Collection[str]) -> list[Event]:
    """Those that the service makes by itself."""
    absences, is_too_late = _absences_in_a_row(state), not takes_entries(state)
    found: list[Event] = []
    for entry in state.entries.values():
        if entry.status is EntryStatus.WITHDRAWN:
            continue
        if any(player_id in closed_accounts for player_id in entry.player_ids):
            found.append(events.EntryWithdrawn(entry.id, events.Withdrawal.ACCOUNT_CLOSED))
        elif absences[entry.id] >= MAX_ABSENCES:
            found.append(events.EntryWithdrawn(entry.id, events.Withdrawal.ABSENT))
        elif entry.status is EntryStatus.PENDING and is_too_late:
            found += _unconfirmed([entry])
    return found


def _absences_in_a_row(state: Tournament) -> Counter[str]:
    """In the latest rounds. One that the organiser has ruled on is excused."""
    return Counter(
        pairing.entry_ids[side]
        for pairings in state.rounds[-MAX_ABSENCES:]
        for pairing in pairings.values()
        if pairing.ending and pairing.ending.basis == events.Basis.WALKOVER and not pairing.rulings
        for side in pairing.ending.at_fault
    )


def _pending(state: Tournament) -> list[Entry]:
    return [entry for entry in state.entries.values() if entry.status is EntryStatus.PENDING]


def _unconfirmed(entries: list[Entry]) -> list[Event]:
    return [events.EntryWithdrawn(entry.id, events.Withdrawal.UNCONFIRMED) for entry in entries]
