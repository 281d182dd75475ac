"""Background loops. Each survives any error, logs and counts it, and says when it last worked."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import kombu.exceptions
import psycopg

from doublesix_service import metrics
from doublesix_service.variables import SetupError

RETRY_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Loop:
    """Calls `step` again and again, resting `seconds` between, until `stop` is set.

    A step that waits for work must return every few seconds, or the loop looks stalled.
    """

    def __init__(
        self,
        name: str,
        step: Callable[[], object],
        seconds: float = 0,
        stop: threading.Event | None = None,
    ) -> None:
        self._name = name
        self._step = step
        self._seconds = seconds
        self._stop = stop or threading.Event()
        self._succeeded_at = metrics.LOOP_SUCCEEDED_AT.labels(name)
        self._succeeded_at.set_to_current_time()
        metrics.LOOP_FAILURES.labels(name)

    def start(self) -> None:
        threading.Thread(target=self.run, name=self._name, daemon=True).start()

    def run(self) -> None:
        while not self._stop.is_set():
            if rest := self._seconds if self.run_once() else RETRY_SECONDS:
                self._stop.wait(rest)

    def run_once(self) -> bool:
        """Whether the step worked."""
        with surviving(self._name):
            self._step()
            self._succeeded_at.set_to_current_time()
            return True
        return False


@contextmanager
def surviving(name: str) -> Iterator[None]:
    """For one piece of a loop's work that runs outside its step."""
    try:
        yield
    except Exception as error:
        report(name, error)


def report(name: str, error: Exception) -> None:
    """Only these kinds have their text logged. Any other's could name a hidden tile."""
    metrics.LOOP_FAILURES.labels(name).inc()
    extra = {"fields": {"loop": name}}
    if isinstance(error, SetupError):
        logger.error("%s", error, extra=extra)
    elif isinstance(error, psycopg.OperationalError):
        logger.warning("%s: the database is unavailable: %s", name, error, extra=extra)
    elif isinstance(error, kombu.exceptions.OperationalError):
        logger.warning("%s: the broker is unavailable: %s", name, error, extra=extra)
    else:
        logger.error("%s failed, and will be tried again", name, exc_info=error, extra=extra)
