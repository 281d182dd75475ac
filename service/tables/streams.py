"""A table's events as they happen."""

import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any

import psycopg

from service.ledger.news import News
from service.players.callers import Caller
from service.players.limits import STREAM_LEASE_SECONDS, Limits
from service.players.tokens import Tokens
from service.rules.refusals import Refusal
from service.tables.feed import Feed

PAGE = 200
QUIET_SECONDS = 12.0
RECHECK_SECONDS = STREAM_LEASE_SECONDS / 2.5

Events = list[dict[str, Any]]


class Streams:
    def __init__(self, feed: Feed, news: News, tokens: Tokens, limits: Limits) -> None:
        self._feed = feed
        self._news = news
        self._tokens = tokens
        self._limits = limits

    def has_more(self, caller: Caller, table_id: str, after: int) -> bool:
        page = self._feed.read(caller, table_id, after, 0)
        return page.next is not None or not page.table_is_over

    def follow(
        self, caller: Caller, table_id: str, after: int, lease: str | None
    ) -> Generator[Events, None, None]:
        """Pages of events, or an empty one after each quiet spell, until the table is over.

        The next page is read only when the last was taken, so a slow reader costs one page. It
        ends early if the token does or the database is away, and the client then resumes.
        """
        topics = filter(None, (table_id, caller.credential))
        with self._news.subscription(*topics) as woken, suppress(Refusal, psycopg.OperationalError):
            woken.set()
            renewed = time.monotonic()
            while not self._news.closing:
                if time.monotonic() > renewed + RECHECK_SECONDS:
                    renewed = time.monotonic()
                    self._tokens.check_again(caller)
                    self._limits.renew_stream(lease)
                if not woken.wait(QUIET_SECONDS):
                    yield []
                    continue
                woken.clear()
                page = self._feed.read(caller, table_id, after, PAGE)
                self._tokens.check_again(caller)
                after += len(page.items)
                yield page.items
                if page.next is not None:
                    woken.set()
                elif page.table_is_over:
                    return
                del page
