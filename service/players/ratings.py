"""Ratings, from the results of rated matches.

The model is OpenSkill's Bradley-Terry. Its Plackett-Luce can give third place more than a shared
first, and shared places are common in cutthroat.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from service.ledger.database import Connection, Database
from service.rules.table.placings import LAST_PLACE

FIRST_RATING = 1000
_SCALE = 40
_LOCK = "LOCK TABLE ratings IN EXCLUSIVE MODE"
_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What the player is almost sure to be worth, so that it must be earned."""
        return round(FIRST_RATING + _SCALE * (self.mu - 3 * self.sigma))


_Tally = dict[tuple[str, str], tuple[Skill, int]]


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
    connection.execute("INSERT INTO rating_order (table_id) VALUES (%s)", [table_id])
    for player_id, after in rated(before, [Standing(*row[1:]) for row in rows]).items():
        connection.execute(
            """UPDATE ratings SET mu = %s, sigma = %s, rating = %s
               WHERE player_id = %s AND ruleset = %s""",
            [*after, after.rating, player_id, ruleset],
        )


def rebuild(database: Database) -> None:
    """Rate every result again, in order. Rated matches wait to end only at its start and finish."""
    tally: _Tally = {}
    with database.transaction() as connection:
        connection.execute(_LOCK)
        connection.execute(
            """INSERT INTO rating_order (table_id) SELECT table_id FROM table_summaries
               WHERE table_id IN (SELECT table_id FROM results WHERE rated
                                  EXCEPT SELECT table_id FROM rating_order) ORDER BY created_at"""
        )
        [(settled,)] = connection.execute("SELECT coalesce(max(position), 0) FROM rating_order")
    with database.transaction() as connection:
        _rate_again(connection, tally, 0, settled)
        connection.execute(_LOCK)
        _rate_again(connection, tally, settled, 2**63 - 1)
        connection.execute("DELETE FROM ratings")
        with connection.cursor().copy("COPY ratings FROM STDIN") as copy:
            for key, (skill, matches) in tally.items():
                copy.write_row((*key, *skill, skill.rating, matches))


def _rate_again(connection: Connection, tally: _Tally, after: int, last: int) -> None:
    with connection.cursor("rated_results") as rows:
        rows.execute(
            """SELECT position, ruleset, player_id, side, place
               FROM rating_order JOIN results USING (table_id)
               WHERE position > %s AND position <= %s ORDER BY position, player_id""",
            [after, last],
        )
        for (_, ruleset), match in groupby(rows, key=lambda row: row[:2]):
            standings = [Standing(*row[2:]) for row in match]
            old = {s.player_id: tally.get((s.player_id, ruleset), (Skill(), 0)) for s in standings}
            before = {player_id: skill for player_id, (skill, _) in old.items()}
            for player_id, skill in rated(before, standings).items():
                tally[player_id, ruleset] = skill, old[player_id][1] + 1


def rating_of(connection: Connection, player_id: str, ruleset: str) -> int:
    query = "SELECT rating FROM ratings WHERE player_id = %s AND ruleset = %s"
    row = connection.execute(query, [player_id, ruleset]).fetchone()
    return FIRST_RATING if row is None else int(row[0])
