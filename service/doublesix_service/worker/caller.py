"""The process that calls push bots: `python -m doublesix_service.worker.caller`."""

import os
import threading

from doublesix_service import json_logging
from doublesix_service.jobs.due import CALLS_TOPIC
from doublesix_service.loops import Loop
from doublesix_service.settings import Settings
from doublesix_service.wiring.worker import Worker

LOOK_AGAIN_SECONDS = 1.0


def call_for_ever(services: Worker) -> None:
    woken = threading.Event()

    def dispatch() -> None:
        woken.wait(LOOK_AGAIN_SECONDS)
        woken.clear()
        services.pushes.dispatch(woken)

    with services.notifications.subscription(woken.set, CALLS_TOPIC):
        Loop("calls", dispatch).run()


if __name__ == "__main__":
    settings = Settings.read(os.environ)
    json_logging.configure(settings.log_level)
    call_for_ever(Worker(settings, pool_size=settings.pool_sizes.background))
