"""Making an ended match stop counting. Its log never changes."""

from doublesix_api_spec.moderation import Action
from doublesix_service.auth import callers, staff_actions
from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Database
from doublesix_service.ledger import reads
from doublesix_service.messages.message import Message
from doublesix_service.ratings import ratings
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Refusal
from doublesix_service.rules.table.state import Status
from doublesix_service.tables import access, terms
from doublesix_service.tables.read_models import results
from doublesix_service.tables.store import Store
from doublesix_service.tables.view import View, Views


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
            raise Refusal(ServiceCode.MATCH_NOT_OVER, Message("void_before_end"))
        with self._database.connection() as connection:
            is_ready = ratings.can_take_back(connection, table_id)
        if not is_ready:
            ratings.rebuild(self._database)
        with self._database.transaction() as connection:
            reads.head(connection, table_id, lock=True)
            if not terms.of(connection, table_id).voided:
                results.void(connection, table_id)
                now.policy.when_settled(connection, now)
                staff_actions.record(connection, caller, Action.VOID, None, table_id, reason=reason)
        return self._views.of(caller, now)
