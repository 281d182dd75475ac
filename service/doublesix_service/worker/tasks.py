"""A Celery worker for some lanes."""

import os
import warnings
from contextlib import closing
from functools import cache

from celery.apps.worker import Worker as CeleryWorker

from doublesix_service.bots import all_levels
from doublesix_service.bots.analyst import ANALYST
from doublesix_service.jobs.due import WORKERS, Due
from doublesix_service.jobs.nudges import RUN_JOB, celery_app
from doublesix_service.loops import surviving
from doublesix_service.settings import Settings
from doublesix_service.wiring.worker import Worker


class Consumer(CeleryWorker):  # type: ignore[misc]
    def set_process_status(self, info: str) -> None:
        """The process keeps the title that its supervisor gave it."""


# Once: a fork inherits what its parent has loaded.
preload = cache(all_levels.load)


def work(settings: Settings, kind: str) -> None:
    lanes = WORKERS[kind]
    # That warning is about pickled messages, which these workers do not accept.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    preload()
    wired = Worker(settings, settings.pool_sizes.worker, all_levels.LEVELS, ANALYST)
    with closing(wired) as services:
        app = celery_app(settings, services.database, lanes)

        def run_job(job_id: str, seq: int) -> None:
            """Whichever job it names, a message means that a lane has work."""
            with surviving("consume"):
                if last := services.jobs.run(*lanes):
                    services.nudges.send(Due(last.id, last.seq, lanes[0]))

        app.task(name=RUN_JOB)(run_job)
        # A turn takes milliseconds, so handing it to a child process would cost more than it.
        Consumer(
            app=app,
            hostname=f"{kind}-{os.getpid()}",
            queues=[lane.value for lane in lanes],
            pool="solo",
            concurrency=1,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        ).start()
