"""Players' reports of each other's conduct, and support's queue of them."""

from collections.abc import Mapping
from typing import Any

from doublesix_api_spec.disputes import MAX_TEXT
from doublesix_api_spec.staff import Action
from doublesix_service.auth import callers, staff_actions
from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.ids import new_id
from doublesix_service.db.items import by_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.messages.message import Message
from doublesix_service.players.name_reports import MAX_OPEN_REPORTS
from doublesix_service.players.profiles import names_shown, profile_of
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Code, Invalid, Refusal
from doublesix_service.tables.read_models import summaries

MAX_ALL_TEXT = 5 * MAX_TEXT

Report = dict[str, Any]

_SELECT = """SELECT created_at, id, player_id, reporter_id, kind, table_id, text, status,
                    (SELECT name FROM players WHERE id = player_id) AS player_name
             FROM conduct_reports"""


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def file(
        self, caller: Caller, player_id: str, kind: str, table_id: str | None, text: str | None
    ) -> Report:
        """While one is open, the same report again only adds to its text."""
        reporter_id = callers.player_id_of(caller)
        if reporter_id == player_id:
            raise Invalid.field("player_id", Message("report_yourself"))
        given = {"id": new_id(), "player": player_id, "reporter": reporter_id, "kind": kind}
        with self._database.transaction() as connection:
            profile_of(connection, player_id, lock=True)
            if table_id is not None:
                summaries.check_sees(connection, caller, table_id)
                if not summaries.sat_at(connection, player_id, table_id):
                    raise Invalid.field("table_id", Message("disputer_did_not_sit"))
            take_turns(connection, f"conduct reports {reporter_id}")
            waiting = connection.execute(
                """SELECT player_id, kind, table_id, id FROM conduct_reports
                   WHERE reporter_id = %s AND status = 'open'""",
                [reporter_id],
            )
            ids = {tuple(about): report_id for *about, report_id in waiting}
            if report_id := ids.get((player_id, kind, table_id)):
                given["id"] = report_id
                text = _added_to(_read(connection, report_id)["text"], text)
            elif len(ids) >= MAX_OPEN_REPORTS:
                raise TooMany(Message("too_many_reports", {"count": len(ids)}))
            connection.execute(
                """INSERT INTO conduct_reports
                   VALUES (%(id)s, %(player)s, %(reporter)s, %(kind)s, %(table)s, %(text)s)
                   ON CONFLICT (id) DO UPDATE SET text = excluded.text""",
                given | {"table": table_id, "text": text or None},
            )
            return _read(connection, given["id"])

    def read(self, report_id: str) -> Report:
        with self._database.connection() as connection:
            return _read(connection, report_id)

    def listed(self, wanted: Mapping[str, str], paging: Paging) -> Listing:
        given = {name: wanted[name] for name in ("status", "kind", "player_id") if name in wanted}
        return paging.read(self._database, _SELECT, item=names_shown, where=given)

    def resolve(self, caller: Caller, report_id: str, outcome: str) -> Report:
        with self._database.transaction() as connection:
            report = _read(connection, report_id, lock=True)
            if report["status"] == "open":
                query = "UPDATE conduct_reports SET status = %s WHERE id = %s"
                connection.execute(query, [outcome, report_id])
                about = report["player_id"], report["table_id"]
                staff_actions.record(
                    connection, caller, Action.RESOLVE_REPORT, *about, subject_id=report_id
                )
            elif report["status"] != outcome:
                said = Message("report_already_resolved", {"status": report["status"]})
                raise Refusal(Code.ALREADY_RESOLVED, said)
        return report | {"status": outcome}


def _added_to(old: str | None, new: str | None) -> str | None:
    if not (old and new) or f"\n\n{new}\n\n" in f"\n\n{old}\n\n":
        return old or new
    if len(both := f"{old}\n\n{new}") > MAX_ALL_TEXT:
        raise TooMany(Message("report_too_long", {"most": MAX_ALL_TEXT}))
    return both


def _read(connection: Connection, report_id: str, *, lock: bool = False) -> Report:
    query = f"{_SELECT} WHERE id = %s" + " FOR UPDATE" * lock
    if report := by_id(connection, query, report_id):
        return names_shown(report)
    raise Refusal(Code.NOT_FOUND, Message("no_such_report"))
