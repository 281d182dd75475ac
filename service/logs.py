"""Logging, as a line of JSON for each record on standard error."""

import logging
import sys
import threading
import warnings
from contextvars import ContextVar
from datetime import UTC, datetime
from traceback import format_tb
from types import TracebackType
from typing import Any

import orjson

from service.chain.entries import timestamp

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
            "message": _message(record, error).encode(errors="backslashreplace").decode(),
            **getattr(record, "fields", {}),
        }
        if error:
            line["traceback"] = _traceback(error)
        return orjson.dumps(line).decode()


def configure(level: str) -> None:
    # kombu hides this notice of pgmq's in a way that other threads can undo.
    warnings.filterwarnings("ignore", r"list_queues\(\) now returns")
    handler = logging.StreamHandler()
    handler.setFormatter(AsJson())
    logging.basicConfig(level=max(logging.WARNING, _number(level)), handlers=[handler], force=True)
    logging.getLogger("service").setLevel(_number(level))
    logging.captureWarnings(True)
    sys.excepthook = _uncaught
    threading.excepthook = lambda death: _uncaught(*death[:3])


def _number(level: str) -> int:
    return logging.getLevelNamesMapping()[level.upper()]


def _message(record: logging.LogRecord, error: BaseException | None) -> str:
    """A library that logs an exception may have put its text among the arguments."""
    is_ours = record.name.startswith(("service.", "__main__"))
    return record.getMessage() if is_ours or error is None else str(record.msg)


def _traceback(error: BaseException) -> str:
    """Where, and of what type, but not an exception's own text, which could name a hidden tile."""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    kind = f"{type(error).__module__}.{type(error).__qualname__}"
    own = f"Traceback:\n{''.join(format_tb(error.__traceback__))}{kind}"
    return f"{_traceback(cause)}\n{own}" if cause else own


def _uncaught(kind: type[BaseException], error: Any, trace: TracebackType | None) -> None:
    logging.getLogger(__name__).critical("Nothing caught this", exc_info=(kind, error, trace))
