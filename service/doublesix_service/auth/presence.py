"""Who is here: the players who hold a stream or a long poll, at any web process.

A process writes only who came and who went, and one heartbeat of its own for all who stay.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import orjson

from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import new_id

WRITE_SECONDS = 0.5
# A gap this short, as between two long polls, is never written.
GAP_SECONDS = 1.5
BEAT_SECONDS, DEAD_SECONDS = 5, 15
# So that a friend who reconnects does not flicker.
LINGER_SECONDS = 4
KEPT_SECONDS = 300


def was_here(player: str, since: str = f"now() - interval '{LINGER_SECONDS} seconds'") -> str:
    """SQL, from that of a player's id and of a time."""
    return f"""EXISTS (
        SELECT FROM presence JOIN web_processes ON web_processes.id = process_id
        WHERE presence.player_id = {player} AND coalesce(
            left_at > {since}, seen_at > now() - interval '{DEAD_SECONDS} seconds'))"""


class Presence:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._id = new_id()
        self._lock = threading.Lock()
        self._holds: Counter[str] = Counter()
        self._changed_at: dict[str, float] = {}
        self._written: set[str] = set()
        self._beat_at = 0.0

    @contextmanager
    def holding(self, player_id: str | None) -> Iterator[Callable[[], None]]:
        """It gives a function that lets go early, for when the client hangs up."""
        held = [player_id] if player_id else []

        def let_go() -> None:
            while held:
                self._count(held.pop(), -1)

        if player_id:
            self._count(player_id, 1)
        try:
            yield let_go
        finally:
            let_go()

    def write(self) -> None:
        if time.monotonic() > self._beat_at + BEAT_SECONDS:
            self._beat()
        now = time.monotonic()
        with self._lock:
            changed = dict(self._changed_at)
            came = {id_ for id_ in changed if id_ in self._holds and id_ not in self._written}
            gone = {id_: now - at for id_, at in changed.items() if id_ not in self._holds}
        in_a_gap = {id_ for id_, seconds in gone.items() if seconds < GAP_SECONDS}
        came |= in_a_gap - self._written
        gone = {id_: seconds for id_, seconds in gone.items() if id_ not in in_a_gap}
        if came or gone:
            self._database.run(
                """INSERT INTO presence
                   SELECT key::uuid, %s, now() - make_interval(secs => value::float)
                   FROM json_each_text(%s::json)
                   ON CONFLICT (player_id, process_id) DO UPDATE
                   SET left_at = excluded.left_at""",
                [self._id, orjson.dumps(dict.fromkeys(came) | gone).decode()],
            )
        self._written |= came
        self._written.difference_update(gone)
        with self._lock:
            for player_id in changed.keys() - in_a_gap:
                if self._changed_at[player_id] == changed[player_id]:
                    del self._changed_at[player_id]

    def _count(self, player_id: str, change: int) -> None:
        with self._lock:
            self._changed_at[player_id] = time.monotonic()
            self._holds[player_id] += change
            if not self._holds[player_id]:
                del self._holds[player_id]

    def _beat(self) -> None:
        with self._database.connection() as connection:
            query = "UPDATE web_processes SET seen_at = now() WHERE id = %s"
            if not connection.execute(query, [self._id]).rowcount:
                with self._lock:
                    self._changed_at |= dict.fromkeys(self._holds, time.monotonic())
                self._written.clear()
                connection.execute("INSERT INTO web_processes VALUES (%s, now())", [self._id])
        self._beat_at = time.monotonic()


def forget_old(connection: Connection) -> None:
    long_ago = f"now() - interval '{KEPT_SECONDS} seconds'"
    connection.execute(f"DELETE FROM web_processes WHERE seen_at < {long_ago}")
    connection.execute(
        f"""DELETE FROM presence WHERE (player_id, process_id) IN (
                SELECT player_id, process_id FROM presence
                WHERE left_at < {long_ago} OR process_id NOT IN (SELECT id FROM web_processes)
                FOR UPDATE SKIP LOCKED)"""
    )
