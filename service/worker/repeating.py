import logging
import time
from collections.abc import Callable

import psycopg

logger = logging.getLogger(__name__)


def repeat(job: Callable[[], None], seconds: float) -> None:
    """For ever, whatever fails, with a pause between."""
    while True:
        try:
            job()
        except psycopg.OperationalError as error:
            logger.warning("The database is unavailable: %s", error)
        except Exception:
            logger.exception("A job failed, and will be tried again")
        time.sleep(seconds)
