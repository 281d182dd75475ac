from typing import Any

import orjson


def canonical(value: Any) -> bytes:
    """The RFC 8785 form of a value with no fractions and ASCII member names, as all of ours are.

    The tests hold it to the rfc8785 package, which takes fifty times as long.
    """
    try:
        return orjson.dumps(value, option=orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER)
    except orjson.JSONEncodeError as error:
        raise ValueError(f"it has no canonical form: {error}") from None
