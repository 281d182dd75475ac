"""Rates and caps. They are counted in PostgreSQL, so they hold across processes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import orjson

from service.ledger.courier import Courier
from service.ledger.database import Connection, Database, take_turns
from service.ledger.ids import new_id
from service.rules.refusals import TooMany

MAX_LIVE_TABLES = 200
MAX_STREAMS = 100
STREAM_LEASE_SECONDS = 150
COUNT_LATER_SECONDS = 0.5


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int
    of_what: str

    def key(self, subject: str) -> str:
        return f"{self.name} {subject}"

    def check(self, wait: int) -> None:
        if wait:
            limit = f"{self.most} {self.of_what} in {self.seconds} s"
            raise TooMany(f"The limit is {limit}. Try again in {wait} s.", wait)


REQUESTS = Rate("requests", 30_000, 60, "requests with one token")
AUDITS = Rate("audits", 300, 60, "exports, hand reports and disputes with one token")
GUESTS = Rate("guests", 1000, 600, "new guests from one address")
NEW_BOTS = Rate("bots", 1000, 24 * 3600, "new bots from one player")
WRONG_CODES = Rate("codes", 100, 600, "wrong codes from one address")


class Limits:
    def __init__(self, database: Database, *, enabled: bool) -> None:
        self._database = database
        self.enabled = enabled
        self._uncounted = Courier("rates", self._count, lambda _: COUNT_LATER_SECONDS)

    def close(self) -> None:
        self._uncounted.close()

    def spend(self, rate: Rate, subject: str | None) -> None:
        """A `subject` of None, such as a staff key's credential, has no limit."""
        if self.enabled and subject is not None:
            with self._database.connection() as connection:
                [(wait,)] = connection.execute(
                    "SELECT spend(%s, %s, %s)", [rate.key(subject), rate.most, rate.seconds]
                )
            rate.check(wait)

    def count_request_later(self, credential: str) -> None:
        """For a move. Counted in its own commit, it would hold up all its token's requests."""
        if self.enabled:
            self._uncounted.send(REQUESTS.key(credential))

    def _count(self, keys: list[str]) -> None:
        # Sorted, so that two processes lock the counts in the same order.
        counts = orjson.dumps(Counter(keys), option=orjson.OPT_SORT_KEYS).decode()
        with self._database.connection() as connection:
            connection.execute(
                "SELECT count(spend(key, %s, %s, value::integer)) FROM json_each_text(%s::json)",
                [REQUESTS.most, REQUESTS.seconds, counts],
            )

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Counts a wrong code unless the block ends well. Counting first stops parallel guesses."""
        self.spend(WRONG_CODES, address)
        yield
        if self.enabled:
            with self._database.connection() as connection:
                query = "UPDATE rate_counts SET count = count - 1 WHERE key = %s AND count > 0"
                connection.execute(query, [WRONG_CODES.key(address)])

    def check_live_tables(
        self, connection: Connection, player_id: str | None, bot_ids: Iterable[str] = ()
    ) -> None:
        """For a player who would sit down, and the bots that would accept their invitation."""
        if not self.enabled or player_id is None:
            return
        for subject in sorted({player_id, *bot_ids}):
            take_turns(connection, f"live tables {subject}")
            query = "SELECT count(*) FROM table_members WHERE player_id = %s AND standing = 'in'"
            [(count,)] = connection.execute(query, [subject])
            if count >= MAX_LIVE_TABLES and subject == player_id:
                raise TooMany(f"You are at {MAX_LIVE_TABLES} live tables. Finish or leave one.")
            if count >= MAX_LIVE_TABLES:
                raise TooMany(f"Bot {subject} is at {MAX_LIVE_TABLES} live tables. Ask it later.")

    def open_stream(self, credential: str | None) -> str | None:
        """A lease to renew while the stream lasts, or None if no limit applies."""
        if not self.enabled or credential is None:
            return None
        lease = new_id()
        with self._database.transaction() as connection:
            take_turns(connection, f"streams {credential}")
            opened = connection.execute(
                """INSERT INTO open_streams
                   SELECT %(id)s, %(credential)s, now() + make_interval(secs => %(seconds)s)
                   WHERE %(most)s > (SELECT count(*) FROM open_streams
                                     WHERE credential = %(credential)s AND expires_at > now())""",
                {
                    "id": lease,
                    "credential": credential,
                    "seconds": STREAM_LEASE_SECONDS,
                    "most": MAX_STREAMS,
                },
            )
        if not opened.rowcount:
            raise TooMany(f"This token has {MAX_STREAMS} streams open. Close one.", 15)
        return lease

    def renew_stream(self, lease: str | None, seconds: int = STREAM_LEASE_SECONDS) -> None:
        """With 0 seconds, this gives the lease up."""
        if lease is not None:
            with self._database.connection() as connection:
                connection.execute(
                    """UPDATE open_streams SET expires_at = now() + make_interval(secs => %s)
                       WHERE id = %s""",
                    [seconds, lease],
                )


def forget_expired(connection: Connection) -> None:
    connection.execute("DELETE FROM rate_counts WHERE expires_at <= now()")
    connection.execute("DELETE FROM open_streams WHERE expires_at <= now()")
