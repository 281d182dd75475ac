"""A player's finished matches, from a read model, so that listing them replays no log."""

from collections.abc import Mapping
from typing import Any

import orjson

from doublesix_api_spec.names import name_shown
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.players.players import Players
from doublesix_service.ratings import ratings
from doublesix_service.rules.table.sight import sight_of
from doublesix_service.rules.table.state import Seat
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.view import dates_of, standings_shown

Outcome = dict[str, Any]
"""All of a history row that the log decides. Names and ratings are added when it is read."""


def record(connection: Connection, ended: Snapshot) -> None:
    connection.execute(
        """INSERT INTO match_history VALUES (%s, %s)
           ON CONFLICT (table_id) DO UPDATE SET outcome = excluded.outcome""",
        [ended.id, orjson.dumps(_outcome_of(ended)).decode()],
    )


class History:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    def page(self, player_id: str, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            page = paging.listing(_find(connection, player_id, paging), _match)
            changes = ratings.changes_at(connection, [each["table_id"] for each in page["items"]])
        # One who left before the start sat at the table, and had no part in its match.
        played = [match for match in page["items"] if player_id in _players_in(match)]
        names = self._players.names({id_ for match in played for id_ in _players_in(match)})
        rows = [_row(match, player_id, names, changes[match["table_id"]]) for match in played]
        return page | {"items": rows}


def _match(_: object, table_id: str, rated: bool, voided: bool, outcome: Outcome) -> Outcome:
    return {"table_id": table_id, "rated": rated, "voided": voided, **outcome}


def _players_in(match: Outcome) -> list[str]:
    return [seat["player_id"] for seat in match["seats"] if seat["player_id"]]


def _find(connection: Connection, player_id: str, paging: Paging) -> list[tuple[Any, ...]]:
    return connection.execute(
        """SELECT member.created_at, table_id, coalesce(results.rated, false),
                  summary.voided, outcome
           FROM table_members AS member JOIN table_summaries AS summary USING (table_id)
           JOIN match_history USING (table_id) LEFT JOIN results USING (table_id, player_id)
           WHERE player_id = %(player)s AND sat
             AND (member.created_at, table_id) < (%(after_time)s, %(after_id)s)
             AND NOT EXISTS (SELECT FROM tutorials WHERE tutorials.table_id = member.table_id)
           ORDER BY 1 DESC, 2 DESC LIMIT %(limit)s""",
        paging.parameters(newest_first=True) | {"player": player_id},
    ).fetchall()


def _outcome_of(ended: Snapshot) -> Outcome:
    table = ended.table
    return {
        "ruleset": table.ruleset.name,
        "origin": table.setup.origin,
        "practice": table.setup.fixed_deals > 0,
        **dates_of(ended),
        "seats": [_whose(number, seat) for number, seat in enumerate(table.seats)],
        "scores": sight_of(table, None).scores,
        "standings": standings_shown(ended, ()),
    }


def _whose(number: int, seat: Seat) -> dict[str, Any]:
    """A seat is its player's, even if they left it to a bot."""
    kind, level = (seat.departed.kind, None) if seat.departed else (seat.kind, seat.level)
    return {"seat": number, "kind": kind, "player_id": seat.owner, "level": level}


def _row(
    row: Outcome, player_id: str, names: Mapping[str, str | None], changes: list[ratings.Change]
) -> dict[str, Any]:
    [standing] = [each for each in row.pop("standings") if each["player_id"] == player_id]
    for change in changes:
        if change.player_id == player_id:
            standing |= {"rating_before": change.before, "rating_after": change.after}
    seats = [
        seat | {"name": name_shown(names.get(seat["player_id"]), seat["level"])}
        for seat in row["seats"]
    ]
    return row | {"seats": seats, "standing": standing}
