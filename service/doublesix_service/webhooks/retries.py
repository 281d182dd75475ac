"""When to call again after a failure, as the Standard Webhooks specification recommends."""

from datetime import datetime
from http import HTTPStatus
from typing import NamedTuple

from werkzeug.http import parse_date

RETRY_HOURS = 24
MAX_BACKOFF_SECONDS = 3600
MAX_THROTTLE_SECONDS = 30
JITTER = 0.5

_OVERLOADED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)


class Waits(NamedTuple):
    """Seconds until this delivery is tried again, and until the webhook gets any other."""

    delivery: float
    webhook: float


def waits(attempts: int, status: int | None, asked: float, chance: float) -> Waits:
    """`asked` is the answer's `Retry-After` in seconds, and `chance` is random, from 0 to 1."""
    backoff = min(2 ** (attempts - 1), MAX_BACKOFF_SECONDS / (1 + JITTER))
    throttle = min(backoff, MAX_THROTTLE_SECONDS) if status in _OVERLOADED else 0
    return Waits(
        delivery=max(backoff, asked) + backoff * JITTER * chance,
        webhook=min(asked, MAX_BACKOFF_SECONDS) or throttle,
    )


def seconds_asked(retry_after: str | None, now: datetime) -> float:
    """The header holds a number of seconds or a date. One that holds neither asks for nothing."""
    text = (retry_after or "").strip()
    if text.isascii() and text.replace(".", "", 1).isdigit():
        seconds = float(text)
    else:
        try:
            seconds = ((parse_date(text) or now) - now).total_seconds()
        except OverflowError:
            seconds = 0
    return min(max(seconds, 0), RETRY_HOURS * 3600)
