"""Who plays with whom, and whether a pair plays as if they saw each other's tiles."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from psycopg.types.json import Json

from api_spec.names import shown
from service.auth.callers import Caller
from service.auth.keys_file import KeysFile
from service.bots.findings import FEWEST_HANDS, FLAGGED_FROM, Analyst, Choice
from service.db.database import Connection, Database
from service.db.pages import Listing, Paging
from service.fair_play import deals
from service.fair_play.choices import choices_at
from service.fair_play.errands import Errand, Errands
from service.jobs.due import Job
from service.messages.message import Message
from service.players.profiles import profile_of
from service.rules.events import By
from service.rules.games.catalogue import UnknownGame
from service.rules.refusals import Invalid
from service.tables.snapshots import DamagedLog

COLLUSION = "collusion"
# The error rates were measured up to this many. A small bias would grow with more.
LATEST_HANDS = 200
MOST_EVIDENCE = 10
MOST_PARTNERS, HANDS_FOR_PARTNERS = 200, 10_000

_NOTHING = {"hands": 0, "choices": 0, "score": 0.0, "flagged": False, "evidence": []}


class Pair(NamedTuple):
    player_id: str
    partner_id: str
    with_practice: bool


class Together(NamedTuple):
    """A hand in which the two were partners. `side` is the lower of their seats."""

    table_id: str
    hand: int
    side: int


class Pairs:
    def __init__(self, database: Database, keys: KeysFile, errands: Errands) -> None:
        self._database = database
        self._keys = keys
        self._errands = errands

    def partners(self, player_id: str, with_practice: bool, paging: Paging) -> Listing:
        self._catch_up(player_id)
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT other.player_id, name, count(*), count(DISTINCT table_id)
                   FROM (SELECT * FROM deals WHERE player_id = %s AND (%s OR NOT practice)
                         ORDER BY at DESC LIMIT %s) AS own
                   JOIN deals AS other USING (table_id, hand, side)
                   JOIN players ON id = other.player_id
                   WHERE other.player_id <> own.player_id AND name IS NOT NULL
                   GROUP BY 1, 2 ORDER BY 3 DESC, 1 LIMIT %s""",
                [player_id, with_practice, HANDS_FOR_PARTNERS, MOST_PARTNERS],
            )
            items = [
                {"player_id": partner_id, "name": shown(name), "hands": hands, "matches": matches}
                for partner_id, name, hands, matches in rows
            ]
        return paging.of_few(items, "player_id")

    def collusion(self, caller: Caller, asked: Pair, wait: float) -> dict[str, Any]:
        if asked.player_id == asked.partner_id:
            raise Invalid.field("partner_id", Message("own_partner"))
        self._catch_up(asked.player_id, asked.partner_id)
        pair = Pair(min(asked[:2]), max(asked[:2]), asked.with_practice)

        def kept(connection: Connection) -> Any:
            if not (hands := _hands_of(connection, pair)):
                return _NOTHING
            row = connection.execute(
                """SELECT finding FROM pair_findings
                   WHERE (player_id, partner_id, with_practice, of_hands) = (%s, %s, %s, %s)""",
                [*pair, _digest(hands)],
            ).fetchone()
            return row and row[0]

        errand = Errand(COLLUSION, " ".join(map(str, pair)))
        finding = self._errands.answer(caller, errand, kept, wait)
        status = "pending" if finding is None else "ready"
        return {"status": status, **(finding or _NOTHING), **_said(finding).as_field("explanation")}

    def examine(self, analyst: Analyst, job: Job) -> None:
        player_id, partner_id, with_practice = job.subject.split()
        pair = Pair(player_id, partner_id, with_practice == str(True))
        with self._database.connection() as connection:
            hands = _hands_of(connection, pair)
        read = list(self._choices_in(hands))
        found = analyst.suspicion([list(choices.values()) for _, choices in read])
        evidence: dict[int, dict[str, Any]] = {}
        for number, choice in found.telling if found.is_flagged else ():
            (table_id, hand, _), choices = read[number]
            evidence.setdefault(
                number, {"table_id": table_id, "hand": hand, "seq": [*choices][choice]}
            )
        finding = {"hands": found.hands, "choices": found.choices, "score": found.score}
        shown_too = {"flagged": found.is_flagged, "evidence": [*evidence.values()][:MOST_EVIDENCE]}
        with self._database.connection() as connection:
            connection.execute(
                """INSERT INTO pair_findings SELECT %s, %s, %s, %s, %s
                   WHERE 2 = (SELECT count(name) FROM players WHERE id IN (%s, %s))
                   ON CONFLICT (player_id, partner_id, with_practice) DO UPDATE
                   SET of_hands = excluded.of_hands, finding = excluded.finding""",
                [*pair, _digest(hands), Json(finding | shown_too), player_id, partner_id],
            )
        self._errands.done(job)

    def _catch_up(self, *player_ids: str) -> None:
        with self._database.connection() as connection:
            for player_id in player_ids:
                profile_of(connection, player_id)
        deals.catch_up(self._database, player_ids[0])

    def _choices_in(
        self, hands: Sequence[Together]
    ) -> Iterator[tuple[Together, dict[int, Choice]]]:
        """The pair's own: not the clock's, nor those of a bot that took over a seat."""
        tables: dict[str, dict[int, Together]] = defaultdict(dict)
        for each in hands:
            tables[each.table_id][each.hand] = each
        for table_id, wanted in tables.items():
            with suppress(DamagedLog, UnknownGame):
                for hand, choices in choices_at(
                    self._database, self._keys.current(), table_id, wanted
                ):
                    yield wanted[hand], _made_by(wanted[hand].side, choices)


def _made_by(side: int, choices: Mapping[int, Choice]) -> dict[int, Choice]:
    return {
        seq: Choice(match, played)
        for seq, (match, played) in choices.items()
        if played.by is By.PLAYER and side in match.ruleset.side_of(played.seat)
    }


def _hands_of(connection: Connection, pair: Pair) -> list[Together]:
    rows = connection.execute(
        """SELECT table_id, hand, side
           FROM deals AS own JOIN deals AS other USING (table_id, hand, side)
           WHERE own.player_id = %s AND other.player_id = %s AND (%s OR NOT own.practice)
           ORDER BY own.at DESC, table_id, hand DESC LIMIT %s""",
        [*pair, LATEST_HANDS],
    )
    return list(map(Together._make, rows))


def _digest(hands: Sequence[Together]) -> bytes:
    return sha256(repr(hands).encode()).digest()


def _said(finding: Mapping[str, Any] | None) -> Message:
    if finding is None:
        return Message("collusion_pending")
    if finding["hands"] < FEWEST_HANDS:
        return Message("collusion_too_few", {"hands": finding["hands"], "least": FEWEST_HANDS})
    facts = {name: finding[name] for name in ("hands", "choices", "score")} | {"bar": FLAGGED_FROM}
    return Message("collusion_flagged" if finding["flagged"] else "collusion_not_found", facts)
