def as_superuser(sql, statement, parameters):
    """Runs a statement with the events' append-only trigger switched off."""
    with sql.transaction():
        sql.execute("SET LOCAL session_replication_role = replica")
        assert sql.execute(statement, parameters).rowcount


def shift_time(sql, table_id, seq):
    """Breaks the chain at an event, which still keeps the rules."""
    change = "UPDATE events SET at = at + interval '1 ms' WHERE table_id = %s AND seq = %s"
    as_superuser(sql, change, [table_id, seq])
