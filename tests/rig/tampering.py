def as_superuser(sql, statement, parameters):
    """Runs a statement with the events' append-only trigger switched off."""
    with sql.transaction():
        sql.execute("SET LOCAL session_replication_role = replica")
        assert sql.execute(statement, parameters).rowcount
