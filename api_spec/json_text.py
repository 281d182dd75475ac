import json
import math
from typing import Any, NoReturn


def parse(text: bytes) -> Any:
    """JSON that can be read only one way, in UTF-8, -16 or -32. Raises ValueError."""
    try:
        return json.loads(
            text, object_pairs_hook=_members, parse_constant=_not_a_number, parse_float=_number
        )
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise ValueError(f"the member {name[:64]!a} is given twice")
        members[name] = value
    return members


def _number(text: str) -> int | float:
    """JSON has one kind of number, so 5.0 is 5."""
    number = float(text)
    if math.isinf(number):
        raise ValueError("a number in it is too large")
    return int(number) if number.is_integer() else number


def _not_a_number(constant: str) -> NoReturn:
    raise ValueError(f"JSON has no {constant}")
