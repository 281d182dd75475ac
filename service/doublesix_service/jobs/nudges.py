from collections.abc import Sequence
from typing import Any

from celery import Celery

from doublesix_service.batcher import Batcher, growing
from doublesix_service.db.database import Database
from doublesix_service.jobs import redis_queues
from doublesix_service.jobs.due import Due, Lane
from doublesix_service.settings import Settings

RUN_JOB = "doublesix.run_jobs"
PAUSE_A_NUDGE_SECONDS, LONGEST_PAUSE_SECONDS = 0.015, 0.06
# A process looks at the queue's length, and then sends only what fits, before it looks again.
LONGEST_QUEUE = 30


def celery_app(settings: Settings, database: Database, consumes: Sequence[Lane] = ()) -> Celery:
    app = Celery("doublesix", set_as_current=bool(consumes))
    url = settings.broker_url or "pgmq://database"
    in_postgres = {
        "broker_transport": "doublesix_service.jobs.postgres_queues:Transport",
        "broker_transport_options": {"database": database, "lanes": consumes},
    }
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
        **(redis_queues.configuration(url) if settings.broker_url else in_postgres),
    )
    return app


class Nudges:
    """Tells the workers of due work, from a thread of its own so that no move waits for it.

    A worker takes all that is due in its lane, so one message serves for a whole batch.
    """

    def __init__(self, app: Celery, siblings: int = 1) -> None:
        self._app = app
        self._room = dict.fromkeys(Lane, 0)
        pause = growing(PAUSE_A_NUDGE_SECONDS, LONGEST_PAUSE_SECONDS, siblings)
        self._batcher = Batcher("nudges", self._publish, pause)

    def send(self, work: Due) -> None:
        self._batcher.send(work)

    def close(self) -> None:
        self._batcher.close()
        self._app.close()

    def _publish(self, batch: list[Due]) -> None:
        for table_id, seq, lane in {work.lane: work for work in batch}.values():
            self._room[lane] = self._room[lane] or max(LONGEST_QUEUE - self._queued(lane), 0)
            if self._room[lane]:
                self._room[lane] -= 1
                self._app.send_task(RUN_JOB, (table_id, seq), queue=lane.value, ignore_result=True)

    def _queued(self, lane: Lane) -> int:
        with self._app.producer_or_acquire() as producer:
            declare = producer.connection.ensure(producer, _declare, max_retries=0)
            return int(declare(producer, lane).message_count)


def _declare(producer: Any, lane: Lane) -> Any:
    return producer.channel.queue_declare(lane.value)
