from typing import Any

from celery import Celery

from service.batcher import Batcher
from service.db.database import Database
from service.jobs import redis_queues
from service.jobs.due import Due, Lane
from service.settings import Settings

# The name is from when every job was a turn, and older processes still send it.
RUN_JOB = "doublesix.take_turn"


def celery_app(settings: Settings, database: Database, consumes: Lane | None = None) -> Celery:
    app = Celery("doublesix", set_as_current=consumes is not None)
    url = settings.broker_url or "pgmq://database"
    app.conf.update(
        # Not broker_url, which another program's CELERY_BROKER_URL would override.
        broker_read_url=url,
        broker_write_url=url,
        task_default_queue=Lane.TURNS.value,
        task_ignore_result=True,
        task_publish_retry=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        **(
            redis_queues.configuration(url)
            if settings.broker_url
            else _postgres(database, consumes)
        ),
    )
    return app


class Nudges:
    """Tells the workers of due work, from a thread of its own so that no move waits for it."""

    def __init__(self, app: Celery) -> None:
        self._app = app
        self._batcher = Batcher("nudges", self._publish)

    def send(self, work: Due) -> None:
        self._batcher.send(work)

    def close(self) -> None:
        self._batcher.close()
        self._app.close()

    def _publish(self, batch: list[Due]) -> None:
        for table_id, seq, lane in batch:
            self._app.send_task(RUN_JOB, (table_id, seq), queue=lane.value, ignore_result=True)


def _postgres(database: Database, consumes: Lane | None) -> dict[str, Any]:
    return {
        "broker_transport": "service.jobs.postgres_queues:Transport",
        "broker_transport_options": {"database": database, "lane": consumes},
    }
