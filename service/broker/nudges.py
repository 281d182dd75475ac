from typing import Any

from celery import Celery

from service.ledger.courier import Courier
from service.ledger.database import CONNECT_SECONDS
from service.ledger.due import LEASE_SECONDS, Due, Lane
from service.settings import Settings

TAKE_TURN = "doublesix.take_turn"


def celery_app(settings: Settings, *, consuming: bool = False) -> Celery:
    app = Celery("doublesix", set_as_current=consuming)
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
        **(_redis() if settings.broker_url else _postgres(settings, consuming)),
    )
    return app


class Nudges:
    """Tells the workers of due work, from a thread of its own so that no move waits for it."""

    def __init__(self, app: Celery) -> None:
        self._app = app
        self._courier = Courier("nudges", self._publish)

    def send(self, work: Due) -> None:
        self._courier.send(work)

    def close(self) -> None:
        self._courier.close()
        self._app.close()

    def _publish(self, batch: list[Due]) -> None:
        for table_id, seq, lane in batch:
            self._app.send_task(TAKE_TURN, (table_id, seq), queue=lane.value, ignore_result=True)


def _redis() -> dict[str, Any]:
    return {
        "broker_transport_options": {
            "socket_connect_timeout": CONNECT_SECONDS,
            "socket_timeout": CONNECT_SECONDS,
            "interval_max": 1,
        },
    }


def _postgres(settings: Settings, consuming: bool) -> dict[str, Any]:
    return {
        "broker_transport": "service.broker.postgres_queues:Transport",
        "broker_transport_options": {
            "database_url": settings.database,
            "visibility_timeout": LEASE_SECONDS,
            "wait_time_seconds": 0,
            "polling_interval": 1,
            # Turning this on recreates the queue's trigger, which only a consumer need do.
            "use_notify": consuming,
            "notify_throttle_interval_ms": 0,
        },
    }
