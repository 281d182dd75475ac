"""Checking a tournament's export, and its results against the logs of its tables."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from doublesix_service.audit.contents import ending_in
from doublesix_service.audit.failures import Check, Failure, shown
from doublesix_service.audit.files import Log, TournamentLog
from doublesix_service.audit.replay import Replay
from doublesix_service.audit.signatures import check_chain
from doublesix_service.audit.verification import verify
from doublesix_service.chain.entries import Entry
from doublesix_service.chain.public_keys import KeySet
from doublesix_service.messages.message import Message, Params
from doublesix_service.rules.games.catalogue import UnknownGame
from doublesix_service.rules.refusals import Refusal
from doublesix_service.rules.tournament import rounds
from doublesix_service.rules.tournament.checks import MAX_SWISS_ROUNDS, check
from doublesix_service.rules.tournament.events import (
    MALFORMED,
    Event,
    RoundStarted,
    TournamentCreated,
    decode,
)
from doublesix_service.rules.tournament.outcomes import outcome_of
from doublesix_service.rules.tournament.standings import standings
from doublesix_service.rules.tournament.state import Tournament, begun, fold, players_by_seat


class TournamentVerification(NamedTuple):
    """`results` are those that name a table's log, and `tables` the logs that were given."""

    complete: bool
    keys_trusted: bool
    events: int
    results: int
    rulings: int
    tables: int
    failure: Failure | None

    def as_json(self) -> dict[str, Any]:
        failure = self.failure and self.failure.as_json()
        return {"valid": self.failure is None, **self._asdict(), "failure": failure}


def verify_tournament(
    export: TournamentLog, trusted: KeySet | None = None, tables: Iterable[Log] = ()
) -> TournamentVerification:
    """Without `trusted` keys, each file's own are used. Raises `UnknownGame`."""
    log, checked, failure = export.log, set(), None
    types = [entry.type for entry in log.entries]
    try:
        check_chain(log.table_id, log.entries, log.keys if trusted is None else trusted)
        state = _replayed(log.entries, export.standings)
        for table in tables:
            _check_table(state, log.entries, table, trusted)
            checked.add(table.table_id)
    except Failure as found:
        failure = found
    return TournamentVerification(
        complete="tournament_finished" in types or "tournament_cancelled" in types,
        keys_trusted=trusted is not None,
        events=len(types),
        results=types.count("table_ended"),
        rulings=types.count("result_ruled"),
        tables=len(checked),
        failure=failure,
    )


def _replayed(entries: Sequence[Entry], claimed: list[Any] | None) -> Tournament:
    reached = entries[0]

    def later() -> Iterable[Event]:
        nonlocal reached
        for reached in entries[1:]:
            yield decode(reached.type, reached.data)

    try:
        state = fold(later(), _begun(entries[0]), _check_event)
        are_true = claimed in (None, [row._asdict() for row in standings(state)])
    except UnknownGame:
        raise
    except Refusal as refusal:
        raise Failure(reached.seq, Check.RULES, refusal.message) from None
    except MALFORMED:
        raise Failure(reached.seq, Check.RULES, Message("tournament_event_malformed")) from None
    if not are_true:
        raise Failure(reached.seq, Check.RULES, Message("standings_differ"))
    return state


def _begun(first: Entry) -> Tournament:
    created = decode(first.type, first.data)
    if not isinstance(created, TournamentCreated) or (created.rounds or 0) > MAX_SWISS_ROUNDS:
        raise ValueError("it is not how a tournament begins")
    return begun(created)


def _check_event(state: Tournament, event: Event) -> None:
    check(state, event)
    if isinstance(event, RoundStarted):
        boards = {pairing["board"]: tuple(pairing["entry_ids"]) for pairing in event.pairings}
        if len(boards) != len(event.pairings) or not rounds.are_right(state, boards):
            fault = Message("round_wrongly_paired", {"round": event.round})
            raise Failure(state.seq + 1, Check.RULES, fault)


def _check_table(
    state: Tournament, entries: Sequence[Entry], log: Log, trusted: KeySet | None
) -> None:
    name = shown(log.table_id)
    pairing = next((each for each in state.pairings() if each.table_id == log.table_id), None)
    if pairing is None or (ending := pairing.ending) is None:
        raise Failure(len(entries), Check.RECEIPT, Message("table_without_result", {"table": name}))
    seq = next(
        e.seq for e in entries if e.type == "table_ended" and e.data["table_id"] == log.table_id
    )
    verification, last = verify(log, trusted), ending_in(log.entries)
    if failure := verification.failure:
        facts: Params = {"table": name, "seq": failure.seq, "fault": failure.message}
        raise Failure(seq, failure.check, Message("table_log_false", facts))
    if last is None or (last.seq, last.hash) != (ending.seq, ending.hash):
        raise Failure(seq, Check.RECEIPT, Message("table_log_differs", {"table": name}))
    table = deque(Replay(log.entries).steps(log.entries[1:]), maxlen=1)[0].after
    recorded = (ending.basis, ending.winner, ending.scores, ending.at_fault)
    if (
        table.ruleset != state.ruleset
        or table.setup.fixed_deals
        or not (table.setup.is_format_1 or table.setup.tournament_id == entries[0].table_id)
        or list(table.setup.reserved) != players_by_seat(state, pairing.entry_ids)
        or outcome_of(table, last.data["reason"]) != recorded
    ):
        raise Failure(seq, Check.RULES, Message("table_result_differs", {"table": name}))
