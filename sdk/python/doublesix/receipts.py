"""What a player keeps of a table, to hold the house to it later."""

from collections.abc import Iterable, Mapping
from types import SimpleNamespace
from typing import Any, NotRequired, TypedDict

from doublesix.problem import Problem
from doublesix.schemas import FeedEvent, Receipt, View


class OwnEntropy(TypedDict):
    seat: int
    value: str
    commitment: str


class KeptReceipt(Receipt):
    """The service's receipt, with the `entropy` that this player put into the deals, if any."""

    entropy: NotRequired[OwnEntropy]


def own_entropy(seen: Mapping[str, Any], value: str, answer: View) -> OwnEntropy | None:
    """`seen` is the table as it was read before `value` was sent."""
    if answer["commitment"] != seen["commitment"]:
        detail = "The table's commitment changed once it had your entropy."
        raise Problem("commitment_changed", detail)
    if seen["practice"] or answer.get("entropy_refused") or not answer["you"]:
        return None
    return {"seat": answer["you"]["seat"], "value": value, "commitment": seen["commitment"]}


def is_in_the_deals(own: OwnEntropy, events: Iterable[FeedEvent]) -> bool:
    # Here, so that importing the client loads nothing of the service.
    from doublesix_service.audit import entropy
    from doublesix_service.audit.failures import Failure

    logged = (SimpleNamespace(**event) for event in events)
    try:
        entropy.check_entropy(logged, entropy.OwnEntropy(**own))
    except Failure:
        return False
    return True
