from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from service.audit.contents import ended_hands, entropy_in, setup_of
from service.audit.deals import check_deals
from service.audit.failures import Failure
from service.audit.files import Log
from service.audit.replay import Replay
from service.audit.signatures import check_chain, check_receipt
from service.chain.entries import Entry, Receipt
from service.chain.public_keys import KeySet
from service.rules.games.catalogue import MAX_SEATS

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

    def as_json(self) -> dict[str, Any]:
        failure = self.failure
        return {
            "valid": failure is None,
            "complete": self.complete,
            "keys_trusted": self.keys_trusted,
            "events": self.events,
            "hands": self.hands,
            "entropy_seats": list(self.entropy_seats),
            "failure": failure
            and {"seq": failure.seq, "check": failure.check, "detail": failure.detail},
        }


def verify(
    log: Log, trusted: KeySet | None = None, receipt: Receipt | None = None, pace: Pace = iter
) -> Verification:
    """Without `trusted` keys, the log's own are used. Raises `Unusable` for unknown rules."""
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
        complete=entries[-1].type in ("match_ended", "table_cancelled"),
        keys_trusted=trusted is not None,
        events=len(entries),
        hands=len(ended_hands(entries)),
        entropy_seats=tuple(seat for seat in sorted(entropy_in(entries)) if 0 <= seat < MAX_SEATS),
        failure=failure,
    )


def unproved(log: Log, verification: Verification, with_receipt: bool) -> list[str]:
    """What a log that verifies still does not prove."""
    setup = setup_of(log.entries[0])
    limits = []
    if not verification.keys_trusted:
        limits.append(
            "Who signed it. The keys came from the file itself, and anyone can make such a file. "
            "Save the service's /v1/keys and give it with --keys."
        )
    if not verification.complete:
        limits.append(
            "How it ends. The log stops before the table does, and a hand that has not ended "
            "was checked only as far as an onlooker could."
        )
    if setup.fixed_deals:
        fixed = "Hand 1" if setup.fixed_deals == 1 else f"Hands 1 to {setup.fixed_deals}"
        limits.append(f"That every deal was fair. {fixed} had fixed deals, set by the creator.")
    if not verification.entropy_seats:
        limits.append(
            "That the house could not choose the deals: no seat gave entropy. They were settled "
            "before play, and did not change."
        )
    else:
        last = list(entropy_in(log.entries))[-1]
        limits.append(
            f"That the house could not choose the deals, unless you trust seat {last}. Its entropy "
            "came last, so it must be honest and have seen the commitment first."
        )
    if not with_receipt:
        limits.append("That it is the only log of this table. A receipt (--receipt) checks that.")
    return [
        *limits,
        "That the times are true, that each player chose what the house signed for them, or that "
        "the house kept the tiles to itself. No log can.",
    ]
