"""A tournament's export, written a page at a time. A round robin's can pass 100 MB."""

from collections.abc import Iterator
from itertools import chain, islice

import orjson

from doublesix_api_spec.tournaments import TOURNAMENT_FORMAT
from doublesix_service import bulkheads
from doublesix_service.auth import rotations
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import Database
from doublesix_service.ledger import reads
from doublesix_service.rules.tournament.standings import standings
from doublesix_service.tournaments.snapshots import TournamentSnapshot


class TournamentExports:
    def __init__(self, database: Database, keys: KeysFile) -> None:
        self._database = database
        self._keys = keys
        # A download outlasts its request's turn, so all of them take turns at each page.
        self._pages = bulkheads.Bulkhead(1)

    def pieces(self, now: TournamentSnapshot) -> Iterator[bytes]:
        """Together they are one JSON object. It lists only the keys that its events use."""
        with self._database.connection() as connection:
            known = rotations.public_keys(connection, self._keys.current())
            used = reads.key_ids(connection, now.id, now.head.seq)
        keys = [key.jwk() for key_id, key in known.items() if key_id in used]
        start = orjson.dumps({"format": TOURNAMENT_FORMAT, "tournament_id": now.id, "keys": keys})
        end = orjson.dumps({"standings": [row._asdict() for row in standings(now.state)]})
        return chain([start[:-1] + b',"events":['], self._events(now), [b"]," + end[1:]])

    def _events(self, now: TournamentSnapshot) -> Iterator[bytes]:
        rows, comma = reads.in_pages(self._database, now.id, last=now.head.seq), b""
        while True:
            with bulkheads.through(self._pages):
                page = [row.entry(now.id)._asdict() for row in islice(rows, reads.PAGE)]
            if not page:
                return
            yield comma + orjson.dumps(page)[1:-1]
            comma = b","
