from service.ledger import due, log
from service.ledger.database import Database
from service.players import results
from service.tables import summaries
from service.tables.schedule import work_at
from service.tables.store import Store


def rebuild_table(database: Database, store: Store, table_id: str) -> None:
    """Make a table's read models again from its log. Its moves wait meanwhile."""
    with database.transaction() as connection:
        log.head(connection, table_id, lock=True)
        snapshot = store.replayed(connection, table_id)
        summaries.erase(connection, table_id)
        summaries.write(connection, snapshot)
        results.erase(connection, table_id)
        results.write(connection, table_id, snapshot.table)
        if work := work_at(snapshot):
            due.restore(connection, table_id, snapshot.head.seq, work)
