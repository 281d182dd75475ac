"""A Celery worker for one lane: `python -m service.worker.tasks LANE`."""

import os
import sys
import warnings
from contextlib import closing

from service import logs
from service.bots.ladder import LEVELS, load
from service.broker.nudges import TAKE_TURN, celery_app
from service.ledger.due import Lane
from service.loops import surviving
from service.settings import Settings
from service.wiring import Services


def work(settings: Settings, lane: Lane) -> None:
    load()
    with closing(Services(settings, LEVELS, settings.pool_sizes.worker)) as services:
        app = celery_app(settings, services.database, lane)

        def take_turn(table_id: str, seq: int) -> None:
            with surviving("consume"):
                services.turns.take(table_id, seq)

        app.task(name=TAKE_TURN)(take_turn)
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
