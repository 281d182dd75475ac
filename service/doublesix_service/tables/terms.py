"""A table's terms: facts that decide how its result counts, and that its log cannot hold.

An older verifier refuses any new field or event, so these are rows beside the log. They are not a
read model: `doublesix rebuild` reads them and leaves them alone.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from doublesix_service.db.database import Connection
from doublesix_service.ratings.skill import NEWEST_RULES


class Contest(StrEnum):
    """The log calls these tables `custom`, since older programs know no other word for them."""

    TOURNAMENT = auto()
    LADDER = auto()


class Occasion(NamedTuple):
    """What a table was made for. It never changes, so it is kept with the table's state."""

    mode: str | None = None
    contest: Contest | None = None
    tournament_id: str | None = None


NO_OCCASION = Occasion()
_OCCASION = ", ".join(Occasion._fields)


class Terms(NamedTuple):
    """The defaults are for a table that is older than its row would be."""

    rating_rules: int = 1
    no_show: bool = False
    creator_left: bool = False
    failed_bots: Sequence[int] = ()
    voided: bool = False
    time_is_up: bool = False


def of_each(connection: Connection, table_ids: Sequence[str]) -> Mapping[str, Terms]:
    rows = connection.execute(
        """SELECT table_id, rating_rules, no_show, creator_left, failed_bots,
                  void_position IS NOT NULL, time_is_up
           FROM table_terms WHERE table_id = ANY (%s::uuid[])""",
        [list(table_ids)],
    )
    return defaultdict(Terms, {row[0]: Terms(*row[1:]) for row in rows})


def of(connection: Connection, table_id: str) -> Terms:
    return of_each(connection, [table_id])[table_id]


def begin(connection: Connection, table_id: str, occasion: Occasion) -> None:
    query = f"""INSERT INTO table_terms (table_id, rating_rules, {_OCCASION})
                VALUES (%s, %s{", %s" * len(occasion)})"""
    connection.execute(query, [table_id, NEWEST_RULES, *occasion])


def code_and_occasion(connection: Connection, table_id: str) -> tuple[str, Occasion] | None:
    """All of a table's state that is not in its log. None if there is no such table."""
    row = connection.execute(
        f"""SELECT code, {_OCCASION} FROM room_codes LEFT JOIN table_terms USING (table_id)
            WHERE table_id = %s""",
        [table_id],
    ).fetchone()
    return None if row is None else (row[0], Occasion(*row[1:]))


def voided_in(connection: Connection, tournament_id: str) -> set[str]:
    query = (
        "SELECT table_id FROM table_terms WHERE tournament_id = %s AND void_position IS NOT NULL"
    )
    return {table_id for (table_id,) in connection.execute(query, [tournament_id])}


def note_no_show(connection: Connection, table_id: str) -> None:
    _note(connection, table_id, "no_show = true")


def note_creator_left(connection: Connection, table_id: str) -> None:
    _note(connection, table_id, "creator_left = true")


def note_failed_bot(connection: Connection, table_id: str, seat: int) -> None:
    _note(connection, table_id, f"failed_bots = array_remove(failed_bots, {seat:d}) || {seat:d}")


def note_void(connection: Connection, table_id: str, position: int) -> None:
    _note(connection, table_id, f"void_position = {position:d}")


def note_time_is_up(connection: Connection, table_ids: Sequence[str]) -> None:
    connection.execute(
        """UPDATE table_terms SET time_is_up = true
           WHERE table_id = ANY (%s::uuid[]) AND NOT time_is_up""",
        [list(table_ids)],
    )


def _note(connection: Connection, table_id: str, assignment: str) -> None:
    connection.execute("INSERT INTO table_terms VALUES (%s) ON CONFLICT DO NOTHING", [table_id])
    connection.execute(f"UPDATE table_terms SET {assignment} WHERE table_id = %s", [table_id])
