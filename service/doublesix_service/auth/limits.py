"""Rates and caps. They are counted in PostgreSQL, so they hold across processes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import orjson

from doublesix_service.auth import places
from doublesix_service.batcher import Batcher
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.ids import NO_ID
from doublesix_service.messages.message import Message
from doublesix_service.refusals import TooMany
from doublesix_service.variables import Allowances

STREAM_LEASE_SECONDS = 150
COUNT_LATER_SECONDS = 0.5
RETRY_CAP_SECONDS = 15


class Rate(NamedTuple):
    """`name` is that of its allowance."""

    name: str
    seconds: int
    of_what: Message

    def key(self, subject: str) -> str:
        return f"{self.name} {subject}"


REQUESTS = Rate("requests", 60, Message("rate_of_requests"))
AUDITS = Rate("audits", 60, Message("rate_of_audits"))
GUESTS = Rate("guests", 600, Message("rate_of_guests"))
NEW_BOTS = Rate("new_bots", 24 * 3600, Message("rate_of_bots"))
WRONG_CODES = Rate("wrong_codes", 600, Message("rate_of_wrong_codes"))
SIGN_INS = Rate("sign_ins", 600, Message("rate_of_sign_ins"))
FRIEND_REQUESTS = Rate("friend_requests", 3600, Message("rate_of_friend_requests"))
EMOTES = Rate("emotes", 30, Message("rate_of_emotes"))
EXPORTS = Rate("exports", 3600, Message("rate_of_exports"))


class Limits:
    def __init__(self, database: Database, allowances: Allowances) -> None:
        self._database = database
        self.most = allowances
        self._uncounted = Batcher("rates", self._count, lambda _: COUNT_LATER_SECONDS)
        self._closed_streams = Batcher("leases", self._give_up)

    def close(self) -> None:
        self._uncounted.close()
        self._closed_streams.close()

    def spend(self, rate: Rate, subject: str | None) -> None:
        """A `subject` of None, such as a staff key's credential, has no limit."""
        if (most := getattr(self.most, rate.name)) and subject is not None:
            [(wait,)] = self._database.run(
                "SELECT spend(%s, %s, %s)", [rate.key(subject), most, rate.seconds]
            )
            self.check(rate, wait)

    def check(self, rate: Rate, wait: int) -> None:
        """`wait` is the answer of the SQL function `spend`."""
        if wait:
            most = getattr(self.most, rate.name)
            facts = {"most": most, "what": rate.of_what, "seconds": rate.seconds, "wait": wait}
            raise TooMany(Message("rate_passed", facts), wait)

    def count_request_later(self, credential: str) -> None:
        """For a move. Counted in its own commit, it would hold up all its token's requests."""
        if self.most.requests:
            self._uncounted.send(REQUESTS.key(credential))

    def _count(self, keys: list[str]) -> None:
        # Sorted, so that two processes lock the counts in the same order.
        counts = orjson.dumps(Counter(keys), option=orjson.OPT_SORT_KEYS).decode()
        self._database.run(
            "SELECT count(spend(key, %s, %s, value::integer)) FROM json_each_text(%s::json)",
            [self.most.requests, REQUESTS.seconds, counts],
        )

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Counts a wrong code unless the block ends well. Counting first stops parallel guesses."""
        self.spend(WRONG_CODES, address)
        yield
        if self.most.wrong_codes:
            query = "UPDATE rate_counts SET count = count - 1 WHERE key = %s AND count > 0"
            self._database.run(query, [WRONG_CODES.key(address)])

    def check_live_tables(
        self,
        connection: Connection,
        player_id: str | None,
        bot_ids: Iterable[str] = (),
        besides: str = NO_ID,
    ) -> None:
        """For a player who would sit down, and the bots that would accept their invitation.

        Call it in the transaction that seats them. See `places`.
        """
        if (most := self.most.live_tables) is None or player_id is None:
            return
        asked = {places.person_behind(connection, each): each for each in (*bot_ids, player_id)}
        for person_id, subject in sorted(asked.items()):
            take_turns(connection, f"live tables {person_id}")
            count = places.held(connection, person_id, subject, besides)
            if subject == player_id and count >= most:
                raise TooMany(Message("too_many_tables", {"most": most}))
            if subject != player_id and count >= (share := places.open_to_others(most)):
                raise TooMany(Message("bot_at_too_many_tables", {"bot_id": subject, "most": share}))

    def has_room_for(self, connection: Connection, maker_id: str) -> bool:
        """For a table that the service would give to one of their bots."""
        most = self.most.live_tables
        return not most or places.held(connection, maker_id, NO_ID) < places.open_to_others(most)

    def open_stream(self, credential: str | None) -> str | None:
        """A lease to renew while the stream lasts, or None if no limit applies."""
        if (most := self.most.streams) is None or credential is None:
            return None
        [(lease,)] = self._database.run(
            "SELECT open_stream(%s, %s, %s)", [credential, most, STREAM_LEASE_SECONDS]
        )
        if lease is None:
            raise TooMany(Message("too_many_streams", {"most": most}), RETRY_CAP_SECONDS)
        return str(lease)

    def renew_streams(self, leases: Iterable[str]) -> None:
        self._database.run(
            """UPDATE open_streams SET expires_at = now() + make_interval(secs => %s)
               WHERE id = ANY (string_to_array(%s, ' ')::uuid[])""",
            [STREAM_LEASE_SECONDS, " ".join(leases)],
        )

    def close_stream(self, lease: str | None) -> None:
        """In a batch, since thousands close together when a network fails."""
        if lease is not None:
            self._closed_streams.send(lease)

    def _give_up(self, leases: list[str]) -> None:
        self._database.run(
            "DELETE FROM open_streams WHERE id = ANY (string_to_array(%s, ' ')::uuid[])",
            [" ".join(leases)],
        )


def forget_expired(connection: Connection) -> None:
    connection.execute("DELETE FROM rate_counts WHERE expires_at <= now()")
    connection.execute("DELETE FROM open_streams WHERE expires_at <= now()")
