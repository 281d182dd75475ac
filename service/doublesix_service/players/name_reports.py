"""Players' reports of offensive names, for the operator to look at."""

from doublesix_service.db.database import Database, take_turns
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.messages.message import Message
from doublesix_service.players.profiles import names_shown, profile_of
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
            query = "SELECT count(*) FROM name_reports WHERE reporter_id = %s"
            query += " AND (player_id, name) <> (%s, %s)"
            [(count,)] = connection.execute(query, [reporter_id, player_id, name])
            if count >= MAX_OPEN_REPORTS:
                raise TooMany(Message("too_many_reports", {"count": count}))
            connection.execute(
                "INSERT INTO name_reports VALUES (%s, %s, %s, %s) ON CONFLICT DO NOTHING",
                [new_id(), player_id, reporter_id, name],
            )

    def listed(self, paging: Paging) -> Listing:
        query = "SELECT created_at, id, player_id, reporter_id, name FROM name_reports"
        return paging.read(self._database, query, item=names_shown)

    def dismiss(self, report_id: str) -> None:
        query = "DELETE FROM name_reports WHERE id = %s RETURNING id"
        if not (is_id(report_id) and self._database.run(query, [report_id])):
            raise Refusal(Code.NOT_FOUND, Message("no_such_report"))
