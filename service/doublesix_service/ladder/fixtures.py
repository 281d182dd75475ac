"""Giving matches to the ladder's bots, with capacity that nobody else wants."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from doublesix_service.auth.limits import Limits
from doublesix_service.db.database import Connection, Database, try_turn
from doublesix_service.db.ids import new_id
from doublesix_service.jobs import due, outages
from doublesix_service.jobs.due import Lane
from doublesix_service.ladder.performance import LEVEL_RATINGS, Strength
from doublesix_service.players import blocks
from doublesix_service.players.http_bots import IS_ONLINE
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted
from doublesix_service.rules.table.events import Origin
from doublesix_service.tables.commands.new_tables import first_events
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.store import Store

TURN_SECONDS = 10
# A bot that has this many matches in each of its games rests between them.
SETTLED_MATCHES, REST_SECONDS = 50, 300
# Until it has this many in a game it meets only levels, whose ratings are known.
FIRST_MATCHES = 5
NEAREST = 3
MOST_AT_A_TIME = 10
LATE_SECONDS = 1
# Push bots that are not known to answer: how many are looked at, how long one that failed waits,
# and how often those go ahead of the bots that are online.
DOUBTED_AT_A_TIME, RETRY_MINUTES, RETRIES_FIRST = 20, 5, 0.1

_LAST_MATCH = """(SELECT max((SELECT max(created_at) FROM ladder_matches
                              WHERE player_id = players.id AND ruleset = game))
                  FROM unnest(rulesets) AS game)"""
_PUSHED = """SELECT player_id FROM http_bots WHERE ladder AND webhook_url IS NOT NULL
    AND NOT (SELECT banned FROM players WHERE id = player_id)"""
# Of the bots that are offline, it reads only the few that are due a try.
_CANDIDATES = f"""
    SELECT player_id FROM presence
    WHERE (SELECT ladder AND webhook_url IS NULL AND {IS_ONLINE} FROM http_bots
           WHERE player_id = presence.player_id)
    UNION {_PUSHED} AND answered
    UNION ({_PUSHED} AND answered IS NULL ORDER BY doubted_at DESC LIMIT {DOUBTED_AT_A_TIME})
    UNION ({_PUSHED} AND NOT answered AND doubted_at < now() - interval '{RETRY_MINUTES} minutes'
           ORDER BY doubted_at LIMIT {DOUBTED_AT_A_TIME})"""
_BOTS = f"""
    SELECT id, maker_id, coalesce(extract(epoch FROM now() - {_LAST_MATCH})::float, 'inf'),
           rulesets, (SELECT json_object_agg(ruleset, ARRAY[matches, rating, deviation])
                      FROM ladder_ratings WHERE player_id = players.id),
           NOT EXISTS (
               SELECT FROM table_members JOIN ladder_matches USING (table_id, player_id)
               WHERE player_id = players.id AND standing = 'in'),
           webhook_url IS NOT NULL AND answered IS false
    FROM http_bots JOIN players ON id = player_id
    WHERE id = ANY (ARRAY ({_CANDIDATES})) AND NOT banned"""


class Climber(NamedTuple):
    """`records` are the matches and strength of each game that it lists."""

    id: str
    maker_id: str
    rested: float
    records: dict[str, tuple[int, Strength]]
    is_free: bool
    has_failed: bool

    @property
    def fewest(self) -> int:
        return min(matches for matches, _ in self.records.values())


class Fixtures:
    """`budget` is the most matches to begin in a minute."""

    def __init__(
        self, database: Database, store: Store, limits: Limits, budget: int, random: Random
    ) -> None:
        self._database = database
        self._store = store
        self._limits = limits
        self._budget = budget
        self._random = random

    def make_some(self) -> None:
        made = []
        with self._database.transaction() as connection:
            if not try_turn(connection, "ladder"):
                return
            room = min(self._budget - _begun_this_minute(connection), MOST_AT_A_TIME)
            if room > 0 and _has_spare_capacity(connection):
                chosen = islice(self._choose(connection, _climbers(connection)), room)
                made = [self._table(connection, *match) for match in chosen]
        for table in made:
            self._store.committed(table)

    def _choose(
        self, connection: Connection, climbers: Sequence[Climber]
    ) -> Iterator[tuple[str, list[Climber]]]:
        """Makers take turns, so that many bots of one cannot use up the budget."""
        free = {bot.id: bot for bot in climbers if bot.is_free}
        last_served = {
            bot.maker_id: bot.rested for bot in sorted(climbers, key=lambda b: -b.rested)
        }
        wanting = [
            b for b in free.values() if b.fewest < SETTLED_MATCHES or b.rested > REST_SECONDS
        ]
        wanting.sort(key=lambda bot: (-last_served[bot.maker_id], -bot.rested))
        if self._random.random() > RETRIES_FIRST:
            wanting.sort(key=lambda bot: bot.has_failed)
        served = set()
        for bot in wanting:
            if bot.id not in free or bot.maker_id in served:
                continue
            served.add(bot.maker_id)
            if not self._limits.has_room_for(connection, bot.maker_id):
                continue
            games = [game for game, record in bot.records.items() if record[0] == bot.fewest]
            game = self._random.choice(games)
            meeting = [bot, *self._rival(connection, bot, game, list(free.values()))]
            for each in meeting:
                served.add(free.pop(each.id).maker_id)
            yield game, meeting

    def _rival(
        self, connection: Connection, bot: Climber, game: str, free: Sequence[Climber]
    ) -> list[Climber]:
        """Half the time, one of the nearest in strength, if there is any."""
        matches, strength = bot.records[game]
        if matches < FIRST_MATCHES or self._random.random() < 0.5:
            return []
        others = [
            b for b in free if b.maker_id != bot.maker_id and game in b.records and not b.has_failed
        ]
        known = [other for other in others if other.records[game][0] >= FIRST_MATCHES]
        known.sort(key=lambda other: abs(other.records[game][1].rating - strength.rating))
        if not known:
            return []
        rival = self._random.choice(known[:NEAREST])
        theirs = [rival.id, rival.maker_id]
        is_blocked = any(blocks.stands_between(connection, id_, theirs) for id_ in bot[:2])
        return (
            [rival]
            if not is_blocked and self._limits.has_room_for(connection, rival.maker_id)
            else []
        )

    def _table(self, connection: Connection, game: str, bots: list[Climber]) -> Snapshot:
        """Each bot is on a side of its own, and one level has every other seat."""
        ruleset, rating = RULESETS[game](), bots[0].records[game][1].rating
        nearest = sorted(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))
        level = self._random.choice(nearest[:NEAREST])
        seats = [SeatPlan(Wanted.BOT, level)] * ruleset.seats
        strengths = [Strength(LEVEL_RATINGS[level], 0)] * ruleset.seats
        for bot, side in zip(bots, self._random.sample(ruleset.sides, len(bots)), strict=True):
            seat = self._random.choice(side)
            seats[seat] = SeatPlan(Wanted.PLAYER, player_id=bot.id)
            strengths[seat] = bot.records[game][1]
        plan = TablePlan(
            ruleset,
            tuple(seats),
            turn_seconds=TURN_SECONDS,
            origin=Origin.LADDER,
            http_bots={bot.id: True for bot in bots},
            strengths=tuple(strengths),
        )
        return self._store.create(connection, new_id(), first_events(plan, None))


def _climbers(connection: Connection) -> list[Climber]:
    found = []
    for bot_id, maker_id, rested, games, rated, *state in connection.execute(_BOTS):
        records = {
            game: (matches, Strength(*strength))
            for game in games
            if game in RULESETS
            for matches, *strength in [(rated or {}).get(game, [0])]
        }
        found += [Climber(bot_id, maker_id, rested, records, *state)] if records else []
    return found


def _begun_this_minute(connection: Connection) -> int:
    [(count,)] = connection.execute(
        """SELECT count(DISTINCT table_id) FROM ladder_matches
           WHERE created_at > now() - interval '1 minute'"""
    )
    return int(count)


def _has_spare_capacity(connection: Connection) -> bool:
    waits = [
        seconds for work, seconds in due.overdue(connection).items() if work.lane != Lane.ANALYSIS
    ]
    return outages.is_at_ease(connection) and max(waits, default=0) < LATE_SECONDS
