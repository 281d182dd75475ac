from collections.abc import Sequence

from doublesix_service.db.database import Database
from doublesix_service.jobs import due
from doublesix_service.ledger import reads
from doublesix_service.rules.table.state import Status
from doublesix_service.tables.changes import Subscriber
from doublesix_service.tables.read_models import results, summaries
from doublesix_service.tables.schedule import work_at
from doublesix_service.tables.store import Store


def rebuild_table(
    database: Database, store: Store, subscribers: Sequence[Subscriber], table_id: str
) -> None:
    """Make a table's read models again from its log. Its moves wait meanwhile."""
    with database.transaction() as connection:
        reads.head(connection, table_id, lock=True)
        snapshot = store.replayed(connection, table_id)
        summaries.erase(connection, table_id)
        summaries.write(connection, snapshot)
        results.erase(connection, table_id)
        for subscriber in subscribers if snapshot.table.status is Status.FINISHED else ():
            subscriber(connection, snapshot)
        snapshot.policy.at_milestone(connection, snapshot)
        if work := work_at(snapshot):
            due.restore(connection, table_id, snapshot.head.seq, work)
