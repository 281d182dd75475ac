import pytest
from prometheus_client import REGISTRY

from doublesix_service.db.ids import new_id
from doublesix_service.jobs import due
from doublesix_service.jobs.dispatcher import Dispatcher
from doublesix_service.jobs.runner import Runner
from tests.rig.due import calling_loopback, dispatching
from tests.rig.waiting import at_once, until

LANE = due.Outbound.WEBHOOKS
ANA, BO = new_id(), new_id()


@pytest.fixture(scope="module")
def emptied(installation):
    with calling_loopback(installation) as emptied:
        yield emptied


@pytest.fixture
def sql(emptied):
    return emptied()[2]


def ask(sql, owner, *subjects):
    for subject in subjects:
        due.enqueue(sql, "note", subject, lane=LANE, owner=owner)


def leased(sql, under_way=None, share=8, most=500):
    jobs = due.lease_shares(sql, LANE, under_way or {}, share, most, seconds=600)
    return sorted(job.subject for job in jobs)


def test_a_new_kind_of_job_is_a_handler_and_is_tried_again_if_it_fails(emptied, monkeypatch):
    services, _, sql = emptied()
    attempts = []

    def note(job):
        attempts.append((job.subject, job.owner, job.attempt))
        assert job.attempt > 1

    def failures():
        return REGISTRY.get_sample_value("doublesix_loop_failures_total", {"loop": "webhooks"})

    runner = Runner(services.database, {"note": note})
    dispatcher = Dispatcher(services.database, runner, LANE, share=1, lease_seconds=600)
    monkeypatch.setattr(services, "dispatchers", [dispatcher])
    with dispatching(services):
        before = failures()
        ask(sql, ANA, "a")
        until(lambda: not sql.execute("SELECT FROM due").rowcount)
    assert attempts == [("a", ANA, 1), ("a", ANA, 2)]
    assert failures() == before + 1


def test_a_pause_holds_back_one_owners_jobs_and_is_never_cut_short(sql):
    ask(sql, ANA, "before")
    for seconds in (600, 0):
        due.pause(sql, ANA, seconds)
    ask(sql, ANA, "after")
    ask(sql, BO, "other")
    assert leased(sql) == ["other"]
    sql.execute("UPDATE pauses SET until = now()")
    assert leased(sql) == ["after", "before"]


def test_no_job_is_leased_twice_by_sweepers_that_race(emptied):
    services, _, sql = emptied()
    ask(sql, ANA, *(subjects := [f"{n:02}" for n in range(40)]))

    def drain():
        with services.database.connection() as connection:
            return [subject for _ in subjects for subject in leased(connection, share=3)]

    assert sorted(subject for taken in at_once([drain] * 3) for subject in taken) == subjects


@pytest.mark.parametrize("plan", ["force_custom_plan", "force_generic_plan"])
def test_a_long_backlog_hides_no_other_owners_job_and_is_not_read(sql, plan, monkeypatch):
    sql.execute(
        """INSERT INTO due (table_id, seq, lane, kind, owner, due_at)
           SELECT gen_random_uuid(), 1, %s, 'note', %s, now() - n * interval '1 second'
           FROM generate_series(1, 5000) AS n""",
        [LANE.value, ANA],
    )
    sql.execute("ANALYZE due")
    ask(sql, BO, "last")
    read = """SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables
              WHERE relname = 'due'"""
    with sql.transaction():
        sql.execute(f"SET LOCAL plan_cache_mode = {plan}")
        [(before,)] = sql.execute(read)
        monkeypatch.setattr(sql, "prepare_threshold", 0)
        assert leased(sql, {ANA: 7}) == ["", "last"]
        [(after,)] = sql.execute(read)
    assert after - before < 100
