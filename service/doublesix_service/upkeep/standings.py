"""Auditing what is added up from many results: ratings and leaderboards."""

from collections.abc import Iterator

from doublesix_service.db.database import Database
from doublesix_service.ratings import rankings, replay
from doublesix_service.upkeep.passes import Batch, Fault, Pass
from doublesix_service.upkeep.scratch import differing, scratch, subjects

# Another machine's arithmetic can differ in the last places.
_NEAR = "abs(old.{0} - new.{0}) < 1e-6"
_SHOWN = """SELECT * FROM {}.rankings WHERE list <> 'unlisted'
    AND period IN ('all', period_of('week', now()), period_of('month', now()))"""
_CHECKS = {
    "result: It has a stored result, but no log.": """
        SELECT DISTINCT table_id FROM results LEFT JOIN logs USING (table_id) WHERE seq IS NULL""",
    "rating: Its result or its void is wrongly in, or left out of, the order of ratings.": f"""
        SELECT table_id FROM ({replay.UNORDERED}) AS lost
        UNION SELECT table_id {replay.FALSE_VOIDS}""",
    "rating: What it did to a rating is not what the logs give.": f"""
        SELECT DISTINCT table_id
        FROM rating_changes AS old FULL JOIN new_changes AS new USING (table_id, player_id)
        WHERE ((old.rating_before, old.rating_after) = (new.rating_before, new.rating_after)
               AND {_NEAR.format("mu_change")} AND {_NEAR.format("sigma_change")}) IS NOT true""",
    "rating: This player's is not what the logs give.": f"""
        SELECT DISTINCT player_id FROM ratings AS old
        FULL JOIN (SELECT * FROM new_ratings WHERE matches > 0) AS new USING (player_id, ruleset)
        WHERE ((old.rating, old.matches) = (new.rating, new.matches)
               AND {_NEAR.format("mu")} AND {_NEAR.format("sigma")}) IS NOT true""",
}


def audit(database: Database) -> Pass:
    """A rating follows from every earlier result, so this pass is always whole."""

    def batches(_: str | None) -> Iterator[Batch]:
        with scratch(database, "rankings") as (connection, schema):
            replay.begin(connection)
            yield from (Batch(None, steps, []) for steps in replay.replay(connection))
            rankings.refill(connection)
            boards = differing(_SHOWN.format(schema), _SHOWN.format("pg_temp"))
            standing = "standing: This player's row on a leaderboard is not what the ratings give."
            checks = _CHECKS | {standing: f"SELECT DISTINCT player_id FROM {boards} AS rows"}
            for text, query in checks.items():
                for subject in subjects(connection, query):
                    yield Batch(None, 0, [Fault(subject, text)])

    with database.connection() as connection:
        return Pass("Ratings", replay.count(connection), batches)
