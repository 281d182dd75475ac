"""What must be looked for on a timer: `python -m service.worker.sweeper [HEARTBEAT]`."""

import os
import sys
import threading
from pathlib import Path

from service import logs
from service.ledger import due
from service.lobby import tickets
from service.players import idempotency, limits
from service.settings import Settings
from service.webhooks import sender
from service.wiring import Services
from service.worker.repeating import repeat


def send_overdue(services: Services) -> None:
    """Deadlines, and work whose nudge was lost."""
    with services.database.connection() as connection:
        for work in due.take_overdue(connection):
            services.nudges.send(work)


def tidy(services: Services) -> None:
    with services.database.connection() as connection:
        idempotency.forget_expired(connection)
        limits.forget_expired(connection)
        tickets.forget_old(connection)
        sender.forget_old(connection)
        due.call_where_awaited(connection)
    services.removal.finish_evictions()


def sweep_for_ever(services: Services, heartbeat: Path | None) -> None:
    def sweep() -> None:
        send_overdue(services)
        if heartbeat:
            heartbeat.touch()

    # A thread each, so that no job can make a deadline late.
    others = {services.sender.dispatch: 0.25, services.matchmaking.match_all: 0.5}
    for job, seconds in (*others.items(), (lambda: tidy(services), 10.0)):
        threading.Thread(target=repeat, args=[job, seconds], daemon=True).start()
    repeat(sweep, 0.2)


if __name__ == "__main__":
    settings = Settings.read(os.environ)
    logs.configure(settings.log_level)
    sweep_for_ever(Services(settings), Path(sys.argv[1]) if sys.argv[1:] else None)
