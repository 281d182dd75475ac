"""Ratings, by OpenSkill's Plackett-Luce model, from the results of rated matches."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from service.ledger.database import Connection
from service.rules.placings import LAST_PLACE

FIRST_RATING = 1000
_SCALE = 40
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What the player is almost sure to be worth, so that it must be earned."""
        return round(FIRST_RATING + _SCALE * (self.mu - 3 * self.sigma))


class Standing(NamedTuple):
    player_id: str
    side: int
    place: int


def rated(before: Mapping[str, Skill], standings: Sequence[Standing]) -> dict[str, Skill]:
    """A side has its best player's place. One who left is rated as if their side came last."""
    by_side = sorted(standings, key=lambda standing: standing.side)
    sides = [list(side) for _, side in groupby(by_side, key=lambda standing: standing.side)]
    places = [min(standing.place for standing in side) for side in sides]
    after = {}
    for n, side in enumerate(sides):
        for m, standing in enumerate(side):
            own = LAST_PLACE if standing.place == LAST_PLACE else places[n]
            teams = [[_MODEL.rating(*before[s.player_id]) for s in team] for team in sides]
            new = _MODEL.rate(teams, ranks=[*places[:n], own, *places[n + 1 :]])[n][m]
            after[standing.player_id] = Skill(new.mu, new.sigma)
    return after


def apply(connection: Connection, table_id: str) -> None:
    """Rate a table's results, if they are rated ones, and record that they came next."""
    rows = connection.execute(
        """SELECT ruleset, player_id, side, place FROM results WHERE table_id = %s AND rated
           ORDER BY player_id""",
        [table_id],
    ).fetchall()
    if not rows:
        return
    ruleset, before = rows[0][0], {}
    # In id order, so that two matches that end at once cannot wait on each other.
    for _, player_id, _, _ in rows:
        [skill] = connection.execute(
            """INSERT INTO ratings AS old VALUES (%s, %s, %s, %s, %s, 1)
               ON CONFLICT (player_id, ruleset) DO UPDATE SET matches = old.matches + 1
               RETURNING mu, sigma""",
            [player_id, ruleset, *Skill(), FIRST_RATING],
        )
        before[player_id] = Skill(*skill)
    connection.execute(
        """INSERT INTO rating_order (table_id) SELECT %(id)s
           WHERE NOT EXISTS (SELECT FROM rating_order WHERE table_id = %(id)s)""",
        {"id": table_id},
    )
    for player_id, after in rated(before, [Standing(*row[1:]) for row in rows]).items():
        connection.execute(
            """UPDATE ratings SET mu = %s, sigma = %s, rating = %s
               WHERE player_id = %s AND ruleset = %s""",
            [*after, after.rating, player_id, ruleset],
        )


def rebuild(connection: Connection) -> None:
    """In a transaction: rate every result again, in order. Rated matches wait to end meanwhile."""
    connection.execute("LOCK TABLE ratings IN EXCLUSIVE MODE")
    connection.execute("DELETE FROM ratings")
    with connection.cursor("rated_tables") as tables:
        tables.execute(
            """SELECT table_id FROM (SELECT DISTINCT table_id FROM results WHERE rated) AS rated
               JOIN table_summaries USING (table_id) LEFT JOIN rating_order USING (table_id)
               ORDER BY position, created_at"""
        )
        for (table_id,) in tables:
            apply(connection, table_id)


def rating_of(connection: Connection, player_id: str, ruleset: str) -> int:
    query = "SELECT rating FROM ratings WHERE player_id = %s AND ruleset = %s"
    row = connection.execute(query, [player_id, ruleset]).fetchone()
    return FIRST_RATING if row is None else int(row[0])
