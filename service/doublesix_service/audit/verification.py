from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from doublesix_service.audit.contents import ended_hands, ending_in, setup_of
from doublesix_service.audit.deals import check_deals
from doublesix_service.audit.entropy import check_entropy, entropy_in
from doublesix_service.audit.failures import Failure, NewerFormat
from doublesix_service.audit.files import Inclusion, KeptReceipt, Log
from doublesix_service.audit.inclusion import check_inclusion
from doublesix_service.audit.replay import Replay
from doublesix_service.audit.signatures import check_chain, check_receipt
from doublesix_service.audit.verdicts import Findings, Unchecked
from doublesix_service.chain.entries import Entry
from doublesix_service.chain.public_keys import KeySet
from doublesix_service.messages.message import Message
from doublesix_service.rules.games.catalogue import MAX_SEATS, UnknownGame

# Wraps each long pass over the events. A server uses it to let other requests run.
Pace = Callable[[Iterable[Entry]], Iterable[Entry]]


@dataclass(frozen=True, kw_only=True)
class Verification(Findings):
    hands: int = 0
    entropy_seats: Sequence[int] = ()


def verify(
    log: Log,
    trusted: KeySet | None = None,
    receipt: KeptReceipt | None = None,
    inclusion: Inclusion | None = None,
    *,
    pace: Pace = iter,
    keys_may_lag: bool = False,
) -> Verification:
    """Without `trusted` keys, the log's own are used.

    A game that this release lacks escapes only the checks of its deals and its rules.
    """
    keys, entries = log.keys if trusted is None else trusted, log.entries
    ending, failure, unchecked = ending_in(entries), None, None
    try:
        unchecked = check_chain(log.table_id, pace(entries), keys, keys_may_lag=keys_may_lag)
        if receipt and receipt.entropy and receipt.signed.table_id == log.table_id:
            check_entropy(entries, receipt.entropy)
        try:
            check_deals(setup_of(entries[0]), entries)
            deque(Replay(entries).steps(pace(entries[1:])), maxlen=0)
        except UnknownGame as unknown:
            unchecked = Unchecked(1, unknown.message, is_newer=True)
        if receipt:
            check_receipt(log, receipt.signed, keys)
        if inclusion:
            unsigned = check_inclusion(log, ending.seq if ending else None, inclusion, trusted)
            unchecked = unchecked or unsigned
    except Failure as found:
        failure = found
    return Verification(
        complete=ending is not None,
        keys_trusted=trusted is not None,
        events=len(entries),
        failure=failure,
        unchecked=unchecked,
        hands=len(ended_hands(entries)),
        entropy_seats=[seat for seat in sorted(entropy_in(entries)) if 0 <= seat < MAX_SEATS],
    )


def of_a_newer_format(newer: NewerFormat, trusted: KeySet | None) -> Verification:
    unchecked = Unchecked(1, newer.message, is_newer=True)
    return Verification(keys_trusted=trusted is not None, unchecked=unchecked)


def verified_hands(entries: Sequence[Entry], verification: Verification) -> int:
    """How many hands, from the first, can be believed to their end, and the match's if it came."""
    ends = [
        entry.seq + any(then.type == "match_ended" for then in entries[n + 1 : n + 2])
        for n, entry in enumerate(entries)
        if entry.type == "hand_ended"
    ]
    return sum(map(verification.vouches_for, ends))


def unproved(
    log: Log,
    verification: Verification,
    receipt: KeptReceipt | None = None,
    inclusion: Inclusion | None = None,
) -> Iterator[Message]:
    """What a log that has failed no check still does not prove."""
    if not verification.keys_trusted:
        yield Message("unproved_signer")
    if not verification.complete:
        yield Message("unproved_ending")
    if fixed := setup_of(log.entries[0]).fixed_deals:
        yield Message("unproved_fixed_deals", {"hands": fixed})
    if not verification.entropy_seats:
        yield Message("unproved_without_entropy")
    elif not (receipt and receipt.entropy):
        yield Message("unproved_whose_entropy")
    elif len(verification.entropy_seats) > 1:
        yield Message("unproved_other_seats")
    if not (receipt or inclusion):
        yield Message("unproved_only_log")
    yield Message("unproved_by_any_log")
