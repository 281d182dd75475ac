"""The process that calls push bots: `python -m service.worker.caller`."""

import os
import threading

from service import logs
from service.jobs.due import CALLS_TOPIC
from service.loops import Loop
from service.settings import Settings
from service.wiring import Services

LOOK_AGAIN_SECONDS = 1.0


def call_for_ever(services: Services) -> None:
    woken = threading.Event()

    def dispatch() -> None:
        woken.wait(LOOK_AGAIN_SECONDS)
        woken.clear()
        services.pushes.dispatch(woken)

    with services.notifications.subscription(woken.set, CALLS_TOPIC):
        Loop("calls", dispatch).run()


if __name__ == "__main__":
    settings = Settings.read(os.environ)
    logs.configure(settings.log_level)
    call_for_ever(Services(settings, pool_size=settings.pool_sizes.background))
