"""Rates and caps. They are counted in PostgreSQL, so they hold across processes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import orjson

from service.batcher import Batcher
from service.db.database import Connection, Database, take_turns
from service.db.ids import new_id
from service.messages.message import Message
from service.rules.refusals import TooMany

MAX_LIVE_TABLES = 200
MAX_STREAMS = 100
STREAM_LEASE_SECONDS = 150
COUNT_LATER_SECONDS = 0.5


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int
    of_what: Message

    def key(self, subject: str) -> str:
        return f"{self.name} {subject}"

    def check(self, wait: int) -> None:
        if wait:
            passed = Message(
                "rate_passed",
                {"most": self.most, "what": self.of_what, "seconds": self.seconds, "wait": wait},
            )
            raise TooMany(passed, wait)


REQUESTS = Rate("requests", 30_000, 60, Message("rate_of_requests"))
AUDITS = Rate("audits", 300, 60, Message("rate_of_audits"))
GUESTS = Rate("guests", 1000, 600, Message("rate_of_guests"))
NEW_BOTS = Rate("bots", 1000, 24 * 3600, Message("rate_of_bots"))
WRONG_CODES = Rate("codes", 100, 600, Message("rate_of_wrong_codes"))


class Limits:
    def __init__(self, database: Database, *, enabled: bool) -> None:
        self._database = database
        self.enabled = enabled
        self._uncounted = Batcher("rates", self._count, lambda _: COUNT_LATER_SECONDS)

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
                raise TooMany(Message("too_many_tables", {"most": MAX_LIVE_TABLES}))
            if count >= MAX_LIVE_TABLES:
                raise TooMany(
                    Message("bot_at_too_many_tables", {"bot_id": subject, "most": MAX_LIVE_TABLES})
                )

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
            raise TooMany(Message("too_many_streams", {"most": MAX_STREAMS}), 15)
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
