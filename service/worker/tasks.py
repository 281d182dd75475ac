"""A Celery worker for one lane: `python -m service.worker.tasks LANE`."""

import os
import sys
import warnings
from contextlib import closing

from service import logs
from service.bots import ladder
from service.bots.analyst import ANALYST
from service.jobs.due import Due, Lane
from service.jobs.nudges import RUN_JOB, celery_app
from service.loops import surviving
from service.settings import Settings
from service.wiring import Services


def work(settings: Settings, lane: Lane) -> None:
    ladder.load()
    wired = Services(settings, ladder.LEVELS, settings.pool_sizes.worker, analyst=ANALYST)
    with closing(wired) as services:
        app = celery_app(settings, services.database, lane)

        def run_job(job_id: str, seq: int) -> None:
            """Whichever job it names, a message means that the lane has work."""
            with surviving("consume"):
                if last := services.jobs.run(lane):
                    services.nudges.send(Due(last.id, last.seq, lane))

        app.task(name=RUN_JOB)(run_job)
        # A turn takes milliseconds, so handing it to a child process would cost more than it.
        app.Worker(
            hostname=f"{lane}-{os.getpid()}",
            queues=[lane.value],
            pool="solo",
            concurrency=1,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        ).start()


if __name__ == "__main__":
    settings = Settings.read(os.environ)
    logs.configure(settings.log_level)
    # That warning is about pickled messages, which these workers do not accept.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    work(settings, Lane(sys.argv[1]))
