"""Players' reports of offensive names, for the operator to look at."""

from datetime import datetime

from doublesix_api_spec.names import shown
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Database, take_turns
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.messages.message import Message
from doublesix_service.players.profiles import profile_of
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Code, Refusal

MAX_OPEN_REPORTS = 100


class NameReports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def report(self, reporter_id: str, player_id: str) -> None:
        with self._database.transaction() as connection:
            name = profile_of(connection, player_id, lock=True)["name"]
            take_turns(connection, f"name reports {reporter_id}")
            query = "SELECT count(*) FROM name_reports WHERE reporter_id = %s AND player_id <> %s"
            [(count,)] = connection.execute(query, [reporter_id, player_id])
            if count >= MAX_OPEN_REPORTS:
                raise TooMany(Message("too_many_reports", {"count": count}))
            connection.execute(
                """INSERT INTO name_reports VALUES (%s, %s, %s, %s)
                   ON CONFLICT (player_id, reporter_id) DO UPDATE SET name = excluded.name""",
                [new_id(), player_id, reporter_id, name],
            )

    def listed(self, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT created_at, id, player_id, reporter_id, name FROM name_reports
                   WHERE (created_at, id) > (%(after_time)s, %(after_id)s)
                   ORDER BY 1, 2 LIMIT %(limit)s""",
                paging.parameters(),
            ).fetchall()
        return paging.listing(rows, _report)

    def dismiss(self, report_id: str) -> None:
        with self._database.connection() as connection:
            query = "DELETE FROM name_reports WHERE id = %s"
            if not (is_id(report_id) and connection.execute(query, [report_id]).rowcount):
                raise Refusal(Code.NOT_FOUND, Message("no_such_report"))


def _report(
    at: datetime, report_id: str, player_id: str, reporter_id: str, name: str
) -> dict[str, str]:
    people = {"player_id": player_id, "reporter_id": reporter_id}
    return {"created_at": timestamp(at), "id": report_id, **people, "name": shown(name)}
