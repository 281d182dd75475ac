"""Giving each request an id, and timing and logging it."""

import logging
import re
import time
from collections.abc import Iterable
from functools import cache
from random import getrandbits
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import Histogram

from doublesix_service import json_logging, metrics
from doublesix_service.db.ids import is_id
from doublesix_service.http.context import this_call

_REQUEST_ID = re.compile(r"[\w.=-]{1,64}", re.ASCII)

logger = logging.getLogger(__name__)


def observed(app: WSGIApplication) -> WSGIApplication:
    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _REQUEST_ID.fullmatch(given) else f"{getrandbits(64):016x}"
        json_logging.request_id.set(request_id)

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            route, table_id = _route()
            seconds = time.perf_counter() - began
            _timer(route, status[:3]).observe(seconds)
            if logger.isEnabledFor(logging.INFO):
                # Not the path or the query, which are the client's text and may hold a room code.
                fields = {"status": int(status[:3]), "ms": round(1000 * seconds, 1)}
                table = {"table_id": table_id if is_id(table_id) else None}
                logger.info(route, extra={"fields": fields | table})
            return start_response(status, [*headers, ("X-Request-Id", request_id)], *error)

        return app(environ, start)

    return observe


def _route() -> tuple[str, str]:
    call = this_call()
    if call.url_rule is None:
        return "unknown", ""
    return f"{call.method} {call.url_rule.rule}", (call.view_args or {}).get("table_id", "")


@cache
def _timer(route: str, status: str) -> Histogram:
    return metrics.REQUEST_SECONDS.labels(route, status)
