"""Making an ended match stop counting. Its log never changes."""

from api_spec.desk import Action
from service.auth import callers, staff_actions
from service.auth.callers import Caller
from service.db.database import Database
from service.ledger import log
from service.messages.message import Message
from service.ratings import ratings
from service.rules.refusals import Code, Refusal
from service.rules.table.state import Status
from service.tables import access, results, terms
from service.tables.store import Store
from service.tables.view import View, Views


class Voids:
    def __init__(self, database: Database, store: Store, views: Views) -> None:
        self._database = database
        self._store = store
        self._views = views

    def void(self, caller: Caller, table_id: str, reason: str) -> View:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        callers.check_staff(caller)
        if now.table.status is not Status.FINISHED:
            raise Refusal(Code.MATCH_NOT_OVER, Message("void_before_end"))
        with self._database.connection() as connection:
            is_ready = ratings.can_take_back(connection, table_id)
        if not is_ready:
            ratings.rebuild(self._database)
        with self._database.transaction() as connection:
            log.head(connection, table_id, lock=True)
            if not terms.of(connection, table_id).voided:
                results.void(connection, table_id)
                now.policy.when_settled(connection, now)
                staff_actions.record(connection, caller, Action.VOID, None, table_id, reason=reason)
        return self._views.of(caller, now)
