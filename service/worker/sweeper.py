"""Sends again the work that nobody picked up: `python -m service.worker.sweeper [HEARTBEAT]`."""

import logging
import os
import sys
import time
from pathlib import Path

import psycopg

from service.ledger import due
from service.players import idempotency
from service.settings import Settings
from service.wiring import Services, configure_logging

SWEEP_SECONDS = 0.5

logger = logging.getLogger("service.worker.sweeper")


def sweep(services: Services) -> None:
    with services.database.connection() as connection:
        while overdue := due.take_overdue(connection):
            for work in overdue:
                services.nudges.send(work)
        idempotency.forget_expired(connection)


def sweep_for_ever(services: Services, heartbeat: Path | None) -> None:
    while True:
        try:
            sweep(services)
        except psycopg.OperationalError as error:
            logger.warning("The database is unavailable: %s", error)
        else:
            if heartbeat:
                heartbeat.touch()
        time.sleep(SWEEP_SECONDS)


if __name__ == "__main__":
    configure_logging()
    sweep_for_ever(Services(Settings.read(os.environ)), Path(sys.argv[1]) if sys.argv[1:] else None)
