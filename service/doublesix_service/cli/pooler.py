"""Fitting the service to a pooler, such as PgBouncer, in front of the database."""

import logging
import os
import select
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import NamedTuple

from doublesix_service.db.database import Connection, connect
from doublesix_service.jobs.due import WORKERS
from doublesix_service.settings import Settings
from doublesix_service.variables import PREFIX, PoolMode, SetupError

WAIT_SECONDS = 3.0
MODE_TRIALS = 5

logger = logging.getLogger(__name__)


class Need(NamedTuple):
    """Connections through `DATABASE_URL`: with fewer than `least`, some process has none."""

    least: int
    most: int


def need_of(settings: Settings, webs: int, workers: int) -> Need:
    """For `web --processes` and `worker --processes` of these numbers."""
    sizes, consumers = settings.pool_sizes, len(WORKERS) * workers
    pools = [sizes.web] * webs + [sizes.worker] * consumers + [sizes.background] * bool(workers)
    listeners = 0 if settings.broker_url else webs + bool(workers) + consumers
    exporters = settings.metrics_address is not None
    outside_pools = 0 if settings.direct_database_url else listeners + exporters
    return Need(len(pools) + outside_pools, sum(pools) + outside_pools)


def fit(settings: Settings, webs: int = 0, workers: int = 0) -> Settings:
    """Learn the pooler's mode, for this process and its children, and say if it will not do."""
    settings = replace(settings, pool_mode=settings.pool_mode or _mode_of(settings, webs, workers))
    os.environ[f"{PREFIX}POOL_MODE"] = str(settings.pool_mode)
    if settings.pool_mode is PoolMode.SESSION and webs + workers:
        need = need_of(settings, webs, workers)
        free = _free_sessions(settings.database, need.most)
        if free < need.least:
            raise SetupError(_too_few(need, free))
        if free < need.most:
            logger.warning("%s", _too_few(need, free))
    if not (settings.listen_url or settings.broker_url) and webs + workers:
        logger.warning(
            "The pooler is in transaction mode, where LISTEN hears nothing, so players hear of "
            "moves up to a second late. Set %sDIRECT_DATABASE_URL to the database's own address.",
            PREFIX,
        )
    return settings


def _mode_of(settings: Settings, webs: int, workers: int) -> PoolMode:
    need = need_of(replace(settings, pool_mode=PoolMode.SESSION), webs, workers)
    with closing(connect(settings.database)) as first:
        if (backend := _backend_of(first)) is None:
            raise SetupError(_too_few(need, 0))
        # A pooler makes up the process id that it gives at login.
        if backend == first.info.backend_pid:
            return PoolMode.NONE
        with closing(connect(settings.database)) as second:
            for _ in range(MODE_TRIALS):
                if (other := _backend_of(second)) is None:
                    break
                if other == backend or _backend_of(first) != backend:
                    return PoolMode.TRANSACTION
    return PoolMode.SESSION


def _free_sessions(url: str, most: int) -> int:
    with ExitStack() as held:
        for count in range(most):
            if _backend_of(held.enter_context(closing(connect(url)))) is None:
                return count
    return most


def _backend_of(connection: Connection) -> int | None:
    """The server process that answers it, or None if the pooler has none to give."""
    connection.pgconn.send_query(b"SELECT pg_backend_pid()")
    if not select.select([connection], [], [], WAIT_SECONDS)[0]:
        return None
    answer, *_ = iter(connection.pgconn.get_result, None)
    if not answer.ntuples:
        raise SetupError(f"The database refused a query: {answer.get_error_message()}")
    return int(answer.get_value(0, 0) or 0)


def _too_few(need: Need, free: int) -> str:
    return (
        f"This command needs up to {max(need.most, 1)} connections, and the pooler has {free} "
        "free. Raise PgBouncer's default_pool_size, or use its transaction mode."
    )
