"""The entropy in a table's deals, and whether a player's own is there. The SDK imports this."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from doublesix_service.audit.failures import Check, Failure
from doublesix_service.messages.message import Message


class Logged(Protocol):
    @property
    def seq(self) -> int: ...
    @property
    def type(self) -> str: ...
    @property
    def data(self) -> dict[str, Any]: ...


class OwnEntropy(NamedTuple):
    """What a player sent, and the commitment that they had seen by then."""

    seat: int
    value: str
    commitment: str


def up_to_the_deal(entries: Iterable[Logged]) -> Iterator[Logged]:
    for entry in entries:
        yield entry
        if entry.type == "hand_started":
            return


def entropy_in(entries: Iterable[Logged]) -> dict[int, str]:
    """By seat, in the order given, as at the first deal. What is malformed is passed over."""
    entropy = {}
    for entry in up_to_the_deal(entries):
        match entry.type, entry.data:
            case "entropy_added", {"seat": int(seat), "value": str(value)}:
                entropy[seat] = value
            case "player_left", {"seat": int(seat)}:
                entropy.pop(seat, None)
    return entropy


def check_entropy(entries: Iterable[Logged], own: OwnEntropy) -> None:
    """A table that never dealt has only its commitment to answer for."""
    opening = list(up_to_the_deal(entries))
    first, last = opening[0], opening[-1]
    if first.data.get("commitment") != own.commitment:
        raise Failure(1, Check.ENTROPY, Message("entropy_other_commitment"))
    if first.data.get("fixed_deals") != 0:
        raise Failure(1, Check.ENTROPY, Message("entropy_deals_fixed"))
    if last.type == "hand_started" and (fault := _fault_in_mix(opening, own)):
        raise Failure(last.seq, Check.ENTROPY, fault)


def _fault_in_mix(opening: list[Logged], own: OwnEntropy) -> Message | None:
    mix, sitters, was_given = entropy_in(opening), {}, False
    for entry in opening:
        match entry.type, entry.data:
            case "player_seated", {"seat": int(seat)}:
                sitters[seat] = entry.data.get("kind")
            case "entropy_added", {"seat": own.seat, "value": own.value}:
                was_given = True
    if mix.get(own.seat) != own.value:
        if was_given:
            return Message("entropy_cleared", {"seat": own.seat})
        return Message("entropy_not_in_mix", {"seat": own.seat})
    if houses := [seat for seat in mix if sitters.get(seat) not in ("player", "http_bot")]:
        return Message("entropy_from_bot", {"seat": houses[0]})
    return None
