"""Auditing what is added up from many results: ratings, leaderboards and the ladder."""

from collections.abc import Iterator

from doublesix_service.db.database import Database
from doublesix_service.ladder import policy as ladder
from doublesix_service.ratings import rankings, replay
from doublesix_service.upkeep.passes import Batch, Fault, Pass
from doublesix_service.upkeep.scratch import rows_of, scratch

_ON_THE_LADDER = """SELECT player_id, ruleset, rating, deviation, matches FROM ladder_ratings
    FULL JOIN (SELECT DISTINCT player_id, ruleset FROM ladder_matches
               JOIN http_bots USING (player_id) WHERE bouts IS NOT NULL) AS played
    USING (player_id, ruleset)"""
_CHECKS = {
    "result: It has a stored result, but no log.": """
        (SELECT table_id FROM results UNION SELECT table_id FROM ladder_matches)
        EXCEPT SELECT table_id FROM logs""",
    "rating: Its result or its void is wrongly in, or left out of, the order of ratings.": f"""
        SELECT table_id FROM ({replay.UNORDERED}) AS lost
        UNION SELECT table_id {replay.FALSE_VOIDS}""",
    "rating: What it did to a rating is not what the logs give.": f"""
        SELECT DISTINCT table_id
        FROM rating_changes AS old FULL JOIN new_changes AS new USING (table_id, player_id)
        WHERE ((old.rating_before, old.rating_after) = (new.rating_before, new.rating_after)
               AND {replay.NEAR.format("mu_change")} AND {replay.NEAR.format("sigma_change")}
        ) IS NOT true""",
    "rating: This player's is not what the logs give.": replay.MISRATED,
    "standing: This player's row on a leaderboard is not what the ratings give.": (
        rankings.MISRANKED
    ),
}


def audit(database: Database) -> Pass:
    """A rating follows from every earlier result, so this pass is always whole."""

    def batches(cursor: str | None) -> Iterator[Batch]:
        with scratch(database) as (connection, _):
            replay.begin(connection)
            yield from (Batch(None, steps, []) for steps, _ in replay.replay(connection))
            for text, query in _CHECKS.items():
                for (subject,) in rows_of(connection, query):
                    yield Batch(None, 0, [Fault(subject, text)])
            for bot_id, ruleset, *stored in rows_of(connection, _ON_THE_LADDER):
                if tuple(stored) != ladder.rating_of(connection, bot_id, ruleset):
                    text = f"rating: This bot's on the {ruleset} ladder is not what the logs give."
                    yield Batch(None, 0, [Fault(bot_id, text)])

    with database.connection() as connection:
        return Pass("Ratings", replay.count(connection), batches)
