"""Sends calls, and sends them again until they are answered."""

import logging
import random
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any, Literal, NamedTuple
from urllib.parse import quote

import requests
import urllib3

from doublesix.problem import Problem

WAIT_SECONDS = 25

_ANSWER_SECONDS = 10
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 5
# A 500 may be a fault that no other try will mend, so this many in a row end the trying.
_MOST_FAULTS = 6
# The 429s that pass by waiting. Any other, on a change, is a cap on what a player may have.
_RATES = ("", "rate_passed", "too_many_at_once")

_log = logging.getLogger("doublesix")


class Call(NamedTuple):
    """`key` is its `Idempotency-Key`, or True for a new one. One that `is_once` makes something
    each time that it arrives, so a lost answer must not be asked for again."""

    method: str
    path: str
    query: Mapping[str, Any] = {}
    body: Mapping[str, Any] | None = None
    key: str | Literal[True] | None = None
    is_once: bool = False
    is_file: bool = False


def path(template: str, *parts: object) -> str:
    return template.format(*(quote(str(part), safe="") for part in parts))


class Clock:
    """The service's time, learnt from the `Date` of its answers."""

    _ahead = 0.0

    def now(self) -> float:
        return time.time() + self._ahead

    def learn(self, date: str, asked_at: float) -> None:
        """A `Date` is in whole seconds, and was written at some time between asking and hearing.
        So each answer only bounds the difference."""
        second = parsedate_to_datetime(date).timestamp()
        self._ahead = min(max(self._ahead, second - time.time()), second + 1 - asked_at)


class Retries:
    """The failures in a row of one call, and the pauses between them."""

    def __init__(self, call: Call, patience: float) -> None:
        self._call, self._patience = call, patience
        self._since = 0.0
        self.count = self._faults = 0

    def after(self, problem: Problem) -> None:
        """Waits until it is time for another try, or raises what no other try would mend."""
        self._faults = self._faults + 1 if problem.status == 500 else 0
        self._since = self._since if self.count else time.monotonic()
        backoff = min(_FIRST_PAUSE * 2 ** min(self.count, 8), _LONGEST_PAUSE)
        pause = max(backoff, problem.retry_after)
        if not self._may_pass(problem) or time.monotonic() + pause > self._since + self._patience:
            raise problem
        self.count += 1
        _log.log(logging.WARNING if self.count == 2 else logging.INFO, "%s Trying again.", problem)
        time.sleep(pause + min(pause, _LONGEST_PAUSE) * random.SystemRandom().random() / 2)

    def end(self) -> None:
        self.count = self._faults = 0

    def _may_pass(self, problem: Problem) -> bool:
        if problem.status == 429:
            return self._call.method == "GET" or problem.message_key in _RATES
        if self._call.is_once:
            return problem.code == "unavailable"
        is_fault = problem.status >= 500 and self._faults < _MOST_FAULTS
        return is_fault or problem.code == "unreachable"


@dataclass(frozen=True)
class Transport:
    url: str
    token: str | None = field(repr=False)
    language: str | None
    patience: float
    session: requests.Session = field(default_factory=requests.Session)
    clock: Clock = field(default_factory=Clock)

    def send(self, call: Call) -> Any:
        call = call._replace(key=secrets.token_hex()) if call.key is True else call
        retries = Retries(call, self.patience)
        while True:
            # Each later try is given longer, in case the network is only slow.
            seconds = (call.query.get("wait") or 0) + _ANSWER_SECONDS * min(retries.count + 1, 6)
            try:
                with self.opened(call, seconds) as answer:
                    if call.is_file:
                        return answer.content
                    return None if answer.status_code == 204 else answer.json()
            except Problem as problem:
                # An earlier try got through, and its answer was lost.
                if problem.code == "not_found" and call.method == "DELETE" and retries.count:
                    return None
                retries.after(problem)

    @contextmanager
    def opened(self, call: Call, seconds: float) -> Iterator[requests.Response]:
        """One try. A failure while the answer is read is `unreachable` too."""
        headers = {
            # No token has such characters, but a header cannot carry them to be refused.
            "Authorization": self.token and f"Bearer {re.sub('[^ -~]', '?', self.token.strip())}",
            # A stream is read raw, so no proxy may compress it.
            "Accept-Encoding": "identity" if call.path.endswith("/stream") else "gzip",
            "Accept-Language": self.language,
            "Idempotency-Key": call.key and str(call.key),
        }
        asked_at = time.time()
        try:
            with self.session.request(
                call.method,
                self.url + call.path,
                params=call.query,
                json=call.body or None,
                headers={name: value for name, value in headers.items() if value},
                timeout=seconds,
                stream=True,
            ) as answer:
                if date := answer.headers.get("Date"):
                    self.clock.learn(date, asked_at)
                if not answer.ok:
                    raise _problem_in(answer)
                yield answer
        except requests.exceptions.InvalidURL:
            raise
        except (requests.RequestException, urllib3.exceptions.HTTPError) as cause:
            raise self.unreachable() from cause

    def unreachable(self) -> Problem:
        return Problem("unreachable", f"No answer came from {self.url}.")


def _problem_in(answer: requests.Response) -> Problem:
    """A proxy may answer with a page of its own."""
    wait = answer.headers.get("Retry-After", "")
    retry_after = int(wait) if wait.isdecimal() else 0
    if answer.headers.get("Content-Type", "").startswith("application/problem+json"):
        details = answer.json()
        return Problem(details["code"], details["detail"], details, retry_after)
    detail = f"{answer.url} answered {answer.status_code}, and not as doublesix does."
    return Problem("unexpected_answer", detail, {"status": answer.status_code}, retry_after)
