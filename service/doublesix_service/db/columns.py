from collections.abc import Iterable, Sequence
from typing import Any


def columns_of(rows: Iterable[Sequence[Any]], count: int) -> list[list[Any]]:
    """As the parameters of `unnest`, which makes rows of them again."""
    return list(map(list, zip(*rows, strict=True))) or [[]] * count
