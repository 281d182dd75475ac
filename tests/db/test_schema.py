from concurrent.futures import ThreadPoolExecutor, wait

import psycopg
import pytest

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.cli import parts
from doublesix_service.db import schema
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.settings import Settings
from tests.rig.api import in_process
from tests.rig.waiting import until

COLUMNS = """SELECT table_name::text, column_name::text FROM information_schema.columns
             WHERE table_schema = current_schema()"""


@pytest.fixture
def empty(installation):
    variables = installation(migrated=False)
    KeysFile.create(Settings.read(variables).keys_file)
    return variables


def test_migrations_run_once_however_many_ask_at_the_same_time(empty):
    with ThreadPoolExecutor() as pool:
        applied = sorted(pool.map(parts.migrate, [Settings.read(empty)] * 4))
    assert applied[:3] == [[], [], []]
    assert applied[3][0] == "0001_ledger.sql"


def test_a_migration_that_fails_leaves_nothing_behind(empty):
    settings = Settings.read(empty)
    with connect(settings.database) as sql:
        sql.execute("CREATE TABLE room_codes ()")
        with pytest.raises(psycopg.errors.DuplicateTable):
            parts.migrate(settings)
        assert schema.is_empty(sql)
        assert sql.execute("SELECT to_regclass('events')").fetchone() == (None,)


def test_a_migration_numbered_below_one_that_is_applied_is_still_applied(empty):
    settings = Settings.read(empty)
    parts.migrate(settings)
    with connect(settings.database) as sql:
        sql.execute("DELETE FROM migrations WHERE name LIKE '0008%'")
    assert parts.migrate(settings) == ["0008_spending_many.sql"]


def test_a_migration_waits_for_a_backup_without_holding_up_play(empty, caplog):
    settings = Settings.read(empty)
    parts.migrate(settings)
    with connect(settings.database) as sql, connect(settings.database) as backup:
        sql.execute("DELETE FROM migrations WHERE name LIKE '0010%'")
        sql.execute("ALTER TABLE serving DROP COLUMN resumed_at")
        with ThreadPoolExecutor() as pool:
            with backup.transaction():
                backup.execute("LOCK serving IN ACCESS SHARE MODE")
                migrating = pool.submit(parts.migrate, settings)
                until(lambda: "waiting for a table" in caplog.text)
                sql.execute("DELETE FROM serving")
            assert migrating.result() == ["0010_lost_time.sql"]


def test_a_migration_gets_its_locks_between_moves_that_take_them_in_another_order(
    empty, monkeypatch
):
    settings, shipped = Settings.read(empty), sorted(schema.shipped())
    monkeypatch.setattr(schema, "RETRY_SECONDS", 0.05)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "shipped", lambda: set(shipped[:20]))
        schema.migrate(settings.database, KeysFile(settings.keys_file).current())
    with connect(settings.database) as sql, ThreadPoolExecutor() as pool:
        migrating, moves = pool.submit(parts.migrate, settings), 0
        while not wait([migrating], 0.005).done and (moves := moves + 1) < 5000:
            with sql.transaction():
                sql.execute("LOCK tokens, players, events, due IN ROW EXCLUSIVE MODE")
        assert migrating.done()
    assert migrating.result() == shipped[20:]


def test_the_slow_part_goes_ahead_and_resumes_from_any_step(empty, monkeypatch):
    settings, shipped = Settings.read(empty), sorted(schema.shipped())
    with monkeypatch.context() as patch:
        patch.setattr(schema, "shipped", lambda: set(shipped[:20]))
        schema.migrate(settings.database, KeysFile(settings.keys_file).current())
    with connect(settings.database) as sql:
        released = set(sql.execute(COLUMNS))
        for _ in range(2):
            sql.execute("DELETE FROM migrations WHERE name = %s", shipped[20:21])
            assert parts.migrate_ahead(settings) == shipped[20:21]
            assert parts.migrate_ahead(settings) == []
            assert sql.execute("SELECT FROM pg_index WHERE NOT indisvalid").rowcount == 0
            # As a build that was cut off leaves it.
            sql.execute(
                "UPDATE pg_index SET indisvalid = false WHERE indexrelid = 'reviews_age'::regclass"
            )
        tables = {table for table, _ in released}
        added = [name for table, name in set(sql.execute(COLUMNS)) - released if table in tables]
        assert added and all(name.startswith("new_") for name in added)
        # The version before ends a match meanwhile.
        sql.execute(
            "INSERT INTO events VALUES "
            "(gen_random_uuid(), now(), 7, 'match_ended', '{}', '', 'h', '', '')"
        )
        assert parts.migrate(settings) == shipped[21:]
        assert sql.execute("SELECT seq, hash FROM leaves").fetchall() == [(7, b"h")]
        assert [name for _, name in sql.execute(COLUMNS) if name.startswith("new_")] == []


def test_the_service_is_ready_only_once_migrated(empty, wire):
    api = in_process(create_app(wire(empty)))
    assert api.get("/healthz").ok() == {"status": "ok"}
    assert api.get("/readyz").refusal == (503, "unavailable")
    parts.migrate(Settings.read(empty))
    assert api.get("/readyz").ok() == {"status": "ok"}
