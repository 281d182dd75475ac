"""One stream of notices for a player's home screen. Each names what to read, and is not stored."""

import time
from collections.abc import Generator
from contextlib import ExitStack

from doublesix_api_spec.home_stream import ALL_IDS, IDS_OF, NoticeType
from doublesix_service.auth import callers
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.readers import Reader, Readers
from doublesix_service.ledger.notifications import Notifications

# A stream that ends makes its app read its lists again, which mends any notice that was lost.
LONGEST_SECONDS, LONGEST_WITHOUT_NOTES_SECONDS = 600, 10

Notices = list[dict[str, str | None]]


def notify(
    notifications: Notifications, player_id: str, kind: NoticeType, *ids: str | None
) -> None:
    """Call it after the commit. `ids` are those of `IDS_OF`, in order."""
    notifications.tell(player_id, ":".join((kind, *(id_ or "" for id_ in ids))))


class HomeStreams:
    def __init__(self, notifications: Notifications, readers: Readers) -> None:
        self._notifications = notifications
        self._readers = readers
        self._ends_at: dict[Reader, float] = {}

    def open(self, caller: Caller) -> Reader:
        reader, notifications = Reader(caller), self._notifications
        seconds = LONGEST_SECONDS if notifications.carries_notes else LONGEST_WITHOUT_NOTES_SECONDS
        with ExitStack() as cleanup:
            cleanup.enter_context(notifications.notes(reader.hear, callers.player_id_of(caller)))
            self._ends_at[reader] = time.monotonic() + seconds
            cleanup.callback(self._ends_at.pop, reader)
            self._readers.admit(reader, cleanup)
        return reader

    def follow(self, reader: Reader) -> Generator[Notices, None, None]:
        def read() -> tuple[Notices, bool]:
            if reader.is_doubted:
                self._readers.check_again(reader)
            notes = [note.split(":") for note in dict.fromkeys(reader.take_notes())]
            return [_notice(*note) for note in notes if note[0] in IDS_OF], reader.missed_notes

        return self._readers.follow(reader, read, [])

    def end_old(self) -> None:
        for reader, ends_at in list(self._ends_at.items()):
            if ends_at < time.monotonic():
                reader.hear(None)


def _notice(kind: str, *ids: str) -> dict[str, str | None]:
    named = zip(IDS_OF[kind], ids, strict=False)
    return {"type": kind, **dict.fromkeys(ALL_IDS), **{name: id_ or None for name, id_ in named}}
