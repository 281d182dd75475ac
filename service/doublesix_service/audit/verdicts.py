"""What checking a log comes to."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from doublesix_service.audit.failures import Failure
from doublesix_service.messages.message import Message


class Verdict(StrEnum):
    VERIFIED = auto()
    FAILED = auto()
    UNKNOWN = auto()
    UNPROVEN = auto()


class Unchecked(NamedTuple):
    """A check could not run here, from this event on. That accuses nobody."""

    seq: int
    message: Message
    is_newer: bool = False


@dataclass(frozen=True, kw_only=True)
class Findings:
    complete: bool = False
    keys_trusted: bool
    events: int = 0
    failure: Failure | None = None
    unchecked: Unchecked | None = None

    @property
    def fault(self) -> Failure | Unchecked | None:
        return self.failure or self.unchecked

    @property
    def verdict(self) -> Verdict:
        if self.failure:
            return Verdict.FAILED
        if self.unchecked and self.unchecked.is_newer:
            return Verdict.UNKNOWN
        is_proved = self.complete and self.keys_trusted and not self.unchecked
        return Verdict.VERIFIED if is_proved else Verdict.UNPROVEN

    def vouches_for(self, seq: int) -> bool:
        """Nothing from such an event on can be believed, even if it keeps the rules."""
        return all(seq < fault.seq for fault in (self.failure, self.unchecked) if fault)

    def as_json(self) -> dict[str, Any]:
        gap = self.unchecked
        return {
            "verdict": self.verdict,
            "valid": self.fault is None,
            **vars(self),
            "failure": self.failure and self.failure.as_json(),
            "unchecked": gap and {"seq": gap.seq, **gap.message.as_field("detail")},
        }
