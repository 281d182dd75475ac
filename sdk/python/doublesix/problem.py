from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any


class Problem(Exception):
    """A refusal, or a call that got no answer. Branch on `code`.

    `status` is 0 unless the service said this itself. For `invalid_request`, `errors` says what is
    wrong by field. `retry_after` is in seconds.
    """

    def __init__(
        self, code: str, detail: str, more: Mapping[str, Any] = {}, retry_after: float = 0
    ) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.status: int = more.get("status", 0)
        self.message_key: str = more.get("message_key", "")
        self.params: dict[str, Any] = more.get("params", {})
        self.errors: dict[str, list[str]] = more.get("errors", {})
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.detail


@contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        if problem.code not in codes:
            raise
