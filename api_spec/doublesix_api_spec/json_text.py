import json
import math
from typing import Any, NoReturn

from doublesix_service.messages.errors import Explained
from doublesix_service.messages.message import Message


class BadJson(Explained, ValueError):
    pass


def parse(text: bytes) -> Any:
    """JSON that can be read only one way, in UTF-8, -16 or -32. Raises `BadJson`."""
    try:
        return json.loads(
            text, object_pairs_hook=_members, parse_constant=_not_a_number, parse_float=_number
        )
    except RecursionError:
        raise BadJson(Message("json_too_deep")) from None
    except json.JSONDecodeError as error:
        where = Message("json_syntax", {"line": error.lineno, "column": error.colno})
        raise BadJson(where) from None
    except UnicodeDecodeError:
        raise BadJson(Message("json_not_unicode")) from None
    except BadJson:
        raise
    except ValueError:
        # Python reads no integer of over 4,300 digits.
        raise BadJson(Message("json_number_too_large")) from None


def _members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise BadJson(Message("json_member_twice", {"name": ascii(name[:64])}))
        members[name] = value
    return members


def _number(text: str) -> int | float:
    """JSON has one kind of number, so 5.0 is 5."""
    number = float(text)
    if math.isinf(number):
        raise BadJson(Message("json_number_too_large"))
    return int(number) if number.is_integer() else number


def _not_a_number(constant: str) -> NoReturn:
    raise BadJson(Message("json_constant", {"constant": constant}))
