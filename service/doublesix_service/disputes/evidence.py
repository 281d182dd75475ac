"""Exports, hand reports and summaries. They read the stored events, never a cached state."""

from typing import Any

from doublesix_api_spec.names import shown
from doublesix_service.audit.contents import ending_in, first_turns
from doublesix_service.audit.files import Log
from doublesix_service.audit.report import Report
from doublesix_service.audit.sittings import Sitting, sittings_in
from doublesix_service.audit.verification import Verification, verified_hands
from doublesix_service.auth import rotations, staff_actions
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain.entries import Entry
from doublesix_service.db.database import Database
from doublesix_service.db.items import Item
from doublesix_service.db.pages import BadCursor, Listing, Paging
from doublesix_service.disputes import refusals
from doublesix_service.disputes.examinations import Examinations, paced
from doublesix_service.ledger import reads
from doublesix_service.messages.message import Message
from doublesix_service.players.players import Players
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.tables.commands import refused_moves
from doublesix_service.tables.read_models import summaries


class Evidence:
    def __init__(self, database: Database, keys: KeysFile, players: Players) -> None:
        self._database = database
        self._keys = keys
        self._players = players
        self._examinations = Examinations(database, keys)

    def export(self, caller: Caller, table_id: str) -> dict[str, Any]:
        with self._database.connection() as connection:
            summaries.check_sees(connection, caller, table_id)
        entries = [row.entry(table_id) for row in paced(reads.in_pages(self._database, table_id))]
        with self._database.connection() as connection:
            keys = rotations.public_keys(connection, self._keys.current())
        return Log.of(table_id, entries, keys).export()

    def hands(self, caller: Caller, table_id: str, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            summaries.check_sees(connection, caller, table_id)
            after = (paging.cursor or "0").removesuffix(".0")
            if not (after.isascii() and after.isdigit() and len(after) < 10):
                raise BadCursor
            rows = reads.of_type(connection, table_id, "hand_ended", int(after), paging.limit + 1)
        following = str(rows[-2][0]) if len(rows) > paging.limit else None
        return {"items": [data for _, data in rows[: paging.limit]], "next": following}

    def report(self, caller: Caller, table_id: str, hand: int) -> Report:
        with self._database.connection() as connection:
            summaries.check_sees(connection, caller, table_id)
        examined = self._examinations.of(table_id)
        entries, verification = examined.entries, examined.verification
        check_ended(hand, verification)
        report = examined.hands.report(hand)
        sittings, moves = sittings_in(entries), self._refused(table_id, entries, hand)
        steps = [s | {"verified": verification.vouches_for(s["seq"])} for s in report["steps"]]
        return {
            **report,
            **refusals.for_report(moves, sittings, verification.hands),
            "steps": steps,
            "sittings": self._named(sittings),
            "sign_ins": self._sign_ins(entries, sittings),
            "verified": hand <= verified_hands(entries, verification),
            "verification": verification.as_json(),
        }

    def summary(self, caller: Caller, table_id: str) -> dict[str, Any]:
        """What support can know of a table in any state, even one with no ended hand."""
        with self._database.connection() as connection:
            summaries.check_sees(connection, caller, table_id)
            stored = summaries.read(connection, table_id)
        if not caller.is_support:
            raise Refusal(Code.FORBIDDEN, Message("summary_is_for_support"))
        entries, verification = self.examine(table_id)
        sittings, moves = sittings_in(entries), self._refused(table_id, entries)
        return {
            "status": stored["status"],
            "voided": stored["voided"],
            "sittings": self._named(sittings),
            "sign_ins": self._sign_ins(entries, sittings),
            "refused": refusals.tally(moves, sittings, verification.hands),
            "verified_hands": verified_hands(entries, verification),
            "verification": verification.as_json(),
        }

    def examine(self, table_id: str) -> tuple[list[Entry], Verification]:
        examined = self._examinations.of(table_id)
        return examined.entries, examined.verification

    def _refused(
        self, table_id: str, entries: list[Entry], hand: int | None = None
    ) -> list[refused_moves.RefusedMove]:
        keys, firsts = self._keys.current(), first_turns(entries)
        with self._database.connection() as connection:
            return refused_moves.read(connection, keys, table_id, firsts, hand)

    def _sign_ins(self, entries: list[Entry], sittings: list[Sitting]) -> list[Item]:
        if not (start := next((each.at for each in entries if each.type == "hand_started"), None)):
            return []
        players, ending = {each.player_id or "" for each in sittings}, ending_in(entries)
        with self._database.connection() as connection:
            return staff_actions.sign_ins(connection, players, start, ending.at if ending else None)

    def _named(self, sittings: list[Sitting]) -> list[dict[str, Any]]:
        stored = self._players.names({each.player_id for each in sittings if each.player_id})
        names = {player_id: shown(name) for player_id, name in stored.items() if name}
        return [each._asdict() | {"name": names.get(each.player_id or "")} for each in sittings]


def check_ended(hand: int, verification: Verification) -> None:
    if hand > verification.hands:
        detail = Message("hand_not_ended", {"hand": hand, "ended": verification.hands})
        if failure := verification.failure:
            seq, fault = failure.seq, failure.message
            detail = Message("hand_end_missing", {"hand": hand, "seq": seq, "fault": fault})
        raise Refusal(ServiceCode.HAND_NOT_ENDED, detail)
