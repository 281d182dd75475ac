"""Telling the database that this web process is serving. See `ledger.outages`."""

import logging
import time

import psycopg

from service import metrics
from service.ledger import outages
from service.wiring import Services

logger = logging.getLogger(__name__)


def keep_beating(services: Services) -> None:
    while not services.news.closing:
        try:
            with services.database.connection() as connection:
                if turns := outages.beat(connection):
                    metrics.TURNS_GIVEN_AGAIN.inc(turns)
                    logger.warning("After an outage, %d turns were given again in full", turns)
        except psycopg.OperationalError:
            pass  # That is an outage, and each request logs it.
        except Exception:
            logger.exception("Could not say that this process serves, so no clock will fire")
        time.sleep(outages.BEAT_SECONDS)
