import pytest

from doublesix_service.db.ids import NO_ID
from doublesix_service.jobs import due, nudges
from doublesix_service.jobs.runner import Runner
from tests.rig.due import calling_loopback
from tests.rig.waiting import until


@pytest.fixture(scope="module")
def emptied(installation):
    with calling_loopback(installation) as emptied:
        yield emptied


@pytest.fixture
def sweep(emptied):
    """Runs all that the sweeper would send once time has passed. The rows that are left."""
    services, _, sql = emptied()

    def run_all(**handlers):
        sql.execute("UPDATE due SET due_at = now()")
        Runner(services.database, handlers).run(due.Lane.JOBS)
        return sql.execute("SELECT subject, attempts FROM due").fetchall()

    run_all.sql = sql
    return run_all


def test_a_job_that_is_asked_for_twice_runs_once(sweep):
    done = []
    for _ in range(2):
        due.enqueue(sweep.sql, "note", "a")
    assert sweep(note=lambda job: done.append(job.subject)) == []
    assert done == ["a"]


def test_a_job_that_is_asked_for_while_it_runs_runs_again(sweep):
    due.enqueue(sweep.sql, "note", "a")
    assert sweep(note=lambda job: due.enqueue(sweep.sql, "note", "a")) == [("a", 0)]


def test_a_job_stays_until_it_is_done(sweep):
    due.enqueue(sweep.sql, "note", "a")
    assert sweep() == [("a", 1)]
    assert sweep(note=lambda job: 1 / 0) == [("a", 2)]
    assert sweep(note=lambda job: 600) == [("a", 3)]
    assert due.overdue(sweep.sql) == {}
    assert sweep(note=lambda job: None) == []


def test_a_real_worker_runs_a_job(webs, live_sql):
    player = webs[0].guest()
    player.delete("/v1/me").ok(204)
    live_sql.execute("UPDATE players SET evict_until = now() WHERE id = %s", [player.id])
    hurry = "UPDATE due SET due_at = now() WHERE subject = %s"
    assert live_sql.execute(hurry, [player.id]).rowcount == 1
    until(lambda: not live_sql.execute("SELECT FROM due WHERE subject = %s", [player.id]).rowcount)


def test_the_queue_of_a_frozen_worker_stops_growing_and_fills_again_once_it_is_read(emptied):
    services, _, sql = emptied()

    def queued_after_many_nudges():
        for _ in range(3 * nudges.LONGEST_QUEUE):
            services.nudges._publish([due.Due(NO_ID, 1, due.Lane.TURNS)])
        return sql.execute("DELETE FROM pgmq.q_turns").rowcount

    assert [queued_after_many_nudges() for _ in range(2)] == [nudges.LONGEST_QUEUE] * 2
