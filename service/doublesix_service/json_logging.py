"""Logging, as a line of JSON for each record on standard error."""

import logging
import sys
import threading
from contextvars import ContextVar
from datetime import UTC, datetime
from time import monotonic
from traceback import format_tb
from types import TracebackType
from typing import Any

import orjson
from cachetools import LRUCache

from doublesix_service.chain.entries import timestamp
from doublesix_service.variables import SetupError

QUIET_SECONDS = 30

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class AsJson(logging.Formatter):
    """A record's `fields`, if it has them, become members of the line."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        line: dict[str, Any] = {
            "at": timestamp(datetime.fromtimestamp(record.created, UTC)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "request_id": request_id.get(),
            "message": _encodable(_message(record, error)),
            **getattr(record, "fields", {}),
        }
        if error:
            line["traceback"] = _traceback(error)
        if isinstance(error, SetupError):
            line["cause"] = _encodable(str(error))
        if repeats := getattr(record, "repeats", 0):
            line["repeats"] = repeats
        return orjson.dumps(line).decode()


class Throttle(logging.Filter):
    """Lets a background warning through once in `QUIET_SECONDS`, and counts the `repeats`."""

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.RLock()
        self._seen: LRUCache[object, tuple[float, int]] = LRUCache(1000)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING or request_id.get():
            return True
        # A library's arguments may differ each time, as a count of attempts does.
        text = record.getMessage() if _is_ours(record) else str(record.msg)
        key, now = (record.name, text, record.exc_info and record.exc_info[0]), monotonic()
        with self._lock:
            quiet_until, repeats = self._seen.get(key, (now, 0))
            is_due = now >= quiet_until
            self._seen[key] = (now + QUIET_SECONDS, 0) if is_due else (quiet_until, repeats + 1)
        record.repeats = repeats
        return is_due


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(AsJson())
    handler.addFilter(Throttle())
    logging.basicConfig(level=max(logging.WARNING, _number(level)), handlers=[handler], force=True)
    logging.getLogger("doublesix_service").setLevel(_number(level))
    logging.captureWarnings(True)
    sys.excepthook = _uncaught
    threading.excepthook = lambda death: _uncaught(*death[:3])


def _number(level: str) -> int:
    return logging.getLevelNamesMapping()[level.upper()]


def _message(record: logging.LogRecord, error: BaseException | None) -> str:
    """A library that logs an exception may have put its text among the arguments."""
    return record.getMessage() if _is_ours(record) or error is None else str(record.msg)


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.startswith("doublesix_service.")


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _traceback(error: BaseException) -> str:
    """Where, and of what type, but not an exception's own text, which could name a hidden tile."""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    kind = f"{type(error).__module__}.{type(error).__qualname__}"
    own = f"Traceback:\n{''.join(format_tb(error.__traceback__))}{kind}"
    return f"{_traceback(cause)}\n{own}" if cause else own


def _uncaught(kind: type[BaseException], error: Any, trace: TracebackType | None) -> None:
    logging.getLogger(__name__).critical("Nothing caught this", exc_info=(kind, error, trace))
