from collections.abc import Sequence

from service.db.database import Database
from service.jobs import due
from service.ledger import log
from service.rules.table.state import Status
from service.tables import results, summaries
from service.tables.changes import Subscriber
from service.tables.schedule import work_at
from service.tables.store import Store


def rebuild_table(
    database: Database, store: Store, subscribers: Sequence[Subscriber], table_id: str
) -> None:
    """Make a table's read models again from its log. Its moves wait meanwhile."""
    with database.transaction() as connection:
        log.head(connection, table_id, lock=True)
        snapshot = store.replayed(connection, table_id)
        summaries.erase(connection, table_id)
        summaries.write(connection, snapshot)
        results.erase(connection, table_id)
        for subscriber in subscribers if snapshot.table.status is Status.FINISHED else ():
            subscriber(connection, snapshot)
        if snapshot.table.is_over:
            snapshot.policy.when_settled(connection, snapshot)
        if work := work_at(snapshot):
            due.restore(connection, table_id, snapshot.head.seq, work)
