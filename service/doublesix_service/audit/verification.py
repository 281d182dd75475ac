from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from doublesix_service.audit.contents import ended_hands, ending_in, entropy_in, setup_of
from doublesix_service.audit.deals import check_deals
from doublesix_service.audit.failures import Failure
from doublesix_service.audit.files import Log
from doublesix_service.audit.replay import Replay
from doublesix_service.audit.signatures import check_chain, check_receipt
from doublesix_service.chain.entries import Entry, Receipt
from doublesix_service.chain.public_keys import KeySet
from doublesix_service.messages.message import Message
from doublesix_service.rules.games.catalogue import MAX_SEATS

# Wraps each long pass over the events. A server uses it to let other requests run.
Pace = Callable[[Iterable[Entry]], Iterable[Entry]]


@dataclass(frozen=True)
class Verification:
    complete: bool
    keys_trusted: bool
    events: int
    hands: int
    entropy_seats: tuple[int, ...]
    failure: Failure | None

    def vouches_for(self, seq: int) -> bool:
        """Nothing from the failing event on can be believed, even if it keeps the rules."""
        return self.failure is None or seq < self.failure.seq

    def as_json(self) -> dict[str, Any]:
        failure, seats = self.failure and self.failure.as_json(), list(self.entropy_seats)
        return {"valid": failure is None, **vars(self), "entropy_seats": seats, "failure": failure}


def verify(
    log: Log, trusted: KeySet | None = None, receipt: Receipt | None = None, pace: Pace = iter
) -> Verification:
    """Without `trusted` keys, the log's own are used. Raises `UnknownGame`."""
    keys, entries = log.keys if trusted is None else trusted, log.entries
    failure = None
    try:
        check_chain(log.table_id, pace(entries), keys)
        check_deals(setup_of(entries[0]), entries)
        deque(Replay(entries).steps(pace(entries[1:])), maxlen=0)
        if receipt:
            check_receipt(log, receipt, keys)
    except Failure as found:
        failure = found
    return Verification(
        complete=ending_in(entries) is not None,
        keys_trusted=trusted is not None,
        events=len(entries),
        hands=len(ended_hands(entries)),
        entropy_seats=tuple(seat for seat in sorted(entropy_in(entries)) if 0 <= seat < MAX_SEATS),
        failure=failure,
    )


def verified_hands(entries: Sequence[Entry], verification: Verification) -> int:
    """How many hands, from the first, can be believed to their end, and the match's if it came."""
    ends = [
        entry.seq + any(then.type == "match_ended" for then in entries[n + 1 : n + 2])
        for n, entry in enumerate(entries)
        if entry.type == "hand_ended"
    ]
    return sum(map(verification.vouches_for, ends))


def unproved(log: Log, verification: Verification, with_receipt: bool) -> Iterator[Message]:
    """What a log that verifies still does not prove."""
    if not verification.keys_trusted:
        yield Message("unproved_signer")
    if not verification.complete:
        yield Message("unproved_ending")
    if fixed := setup_of(log.entries[0]).fixed_deals:
        yield Message("unproved_fixed_deals", {"hands": fixed})
    if verification.entropy_seats:
        yield Message("unproved_last_entropy", {"seat": list(entropy_in(log.entries))[-1]})
    else:
        yield Message("unproved_without_entropy")
    if not with_receipt:
        yield Message("unproved_only_log")
    yield Message("unproved_by_any_log")
