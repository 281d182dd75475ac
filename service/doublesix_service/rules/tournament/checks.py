"""Whether an event may come next. The service asks before it appends, and the verifier after."""

from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Code, Invalid, Refusal
from doublesix_service.rules.tournament import events, rounds
from doublesix_service.rules.tournament.events import Event
from doublesix_service.rules.tournament.state import (
    EntryStatus,
    Pairing,
    Stage,
    Tournament,
    commitment_to,
)

MAX_ENTRIES = 512
# These count withdrawn entries too, and so bound the log.
MAX_ENTRIES_EVER, MAX_ENTRIES_A_PLAYER = 4 * MAX_ENTRIES, 10
MAX_RULINGS = 10
MAX_SWISS_ROUNDS = 30


def check(state: Tournament, event: Event) -> None:
    """Raises `Refusal`. Whether a round's pairings are the right ones is `rounds.are_right`."""
    may_follow_the_end = isinstance(event, events.AboutAPairing)
    if state.stage is Stage.CANCELLED or (state.is_over and not may_follow_the_end):
        raise Refusal(Code.MATCH_OVER, Message("tournament_over"))
    match event:
        case events.EntryProposed() | events.EntryMade():
            _check_entry(state, event)
        case events.EntryWithdrawn(entry_id):
            _expect(state.entries[entry_id].status is not EntryStatus.WITHDRAWN)
        case events.TournamentStarted(seed):
            _expect(state.stage is Stage.OPEN and commitment_to(seed) == state.setup.commitment)
            if len(state.entered) < 2:
                few = Message("tournament_too_few", {"count": len(state.entered)})
                raise Refusal(Code.TOO_FEW_ENTRIES, few)
        case events.RoundStarted(number, pairings):
            _expect(_is_between_rounds(state) and rounds.has_next(state))
            _expect(number == state.round + 1)
            _expect(all(len(p["entry_ids"]) == 1 + bool(p["table_id"]) for p in pairings))
        case events.TableEnded():
            pairing = pairing_in(state, event.pairing_id)
            _expect(pairing.ending is None and pairing.table_id == event.table_id)
        case events.ResultRuled():
            _check_ruling(state, pairing_in(state, event.pairing_id), event.winner_entry_id)
        case events.ResultVoided():
            pairing = pairing_in(state, event.pairing_id)
            _expect(pairing.ending is not None and not pairing.voided)
        case events.TournamentFinished():
            _expect(_is_between_rounds(state) and not rounds.has_next(state))
        case _:
            _expect(isinstance(event, events.TournamentCancelled))


def pairing_in(state: Tournament, pairing_id: str) -> Pairing:
    if (pairing := state.pairing(pairing_id)) is None:
        raise Refusal(Code.NOT_FOUND, Message("no_such_pairing"))
    return pairing


def takes_entries(state: Tournament) -> bool:
    """A Swiss takes them while it has a round to come."""
    is_late_swiss = state.stage is Stage.RUNNING and state.setup.format == events.Format.SWISS
    return state.stage is Stage.OPEN or (is_late_swiss and state.round != state.last_round)


def _check_entry(state: Tournament, event: events.EntryProposed | events.EntryMade) -> None:
    if not takes_entries(state):
        raise Refusal(Code.ALREADY_STARTED, Message("entries_closed"))
    players, entered = event.player_ids, state.entered
    _expect(event.entropy is None or (state.stage is Stage.OPEN and event.entropy.isalnum()))
    _expect(len(players) == len(set(players)) == state.side_size)
    if any(player in entry.player_ids for entry in entered for player in players):
        raise Invalid.field("partner_id", Message("partner_entered"))
    if len(entered) >= MAX_ENTRIES:
        raise Refusal(Code.TOURNAMENT_FULL, Message("tournament_full"))
    if proposed := state.entries.get(event.entry_id):
        _expect(proposed.status is EntryStatus.PENDING and proposed.player_ids == players)
        _expect(isinstance(event, events.EntryMade))
        return
    _expect(isinstance(event, events.EntryProposed) == (len(players) > 1))
    if len(state.entries) >= MAX_ENTRIES_EVER:
        raise Refusal(Code.TOURNAMENT_FULL, Message("tournament_full"))
    if sum(e.player_ids[0] == players[0] for e in state.entries.values()) >= MAX_ENTRIES_A_PLAYER:
        raise Refusal(Code.PAST_LIMIT, Message("entered_too_often", {"most": MAX_ENTRIES_A_PLAYER}))


def _check_ruling(state: Tournament, pairing: Pairing, winner: str) -> None:
    if pairing.table_id is None:
        raise Refusal(Code.ALREADY_RESOLVED, Message("ruling_on_bye"))
    if winner not in pairing.entry_ids:
        raise Invalid.field("winner_entry_id", Message("winner_not_paired"))
    if state.setup.format == events.Format.KNOCKOUT and pairing.round < state.round:
        raise Refusal(Code.ALREADY_RESOLVED, Message("ruling_too_late"))
    if len(pairing.rulings) >= MAX_RULINGS:
        raise Refusal(Code.PAST_LIMIT, Message("too_many_rulings", {"most": MAX_RULINGS}))


def _is_between_rounds(state: Tournament) -> bool:
    return state.stage is Stage.RUNNING and rounds.is_decided(state)


def _expect(holds: bool) -> None:
    """For what no request can cause, and only a false log has."""
    if not holds:
        raise Refusal(Code.UNREADABLE_LOG, Message("tournament_event_out_of_place"))
