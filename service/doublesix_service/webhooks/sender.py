"""Delivering a notice to a webhook, at least once."""

import logging
import random
from datetime import UTC, datetime, timedelta
from http import HTTPStatus

from doublesix_service import metrics
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import Connection, Database
from doublesix_service.jobs import due
from doublesix_service.messages.message import Message
from doublesix_service.webhooks import failures, payloads
from doublesix_service.webhooks.calls import CallFailed, call
from doublesix_service.webhooks.guard import Guard
from doublesix_service.webhooks.retries import RETRY_HOURS, seconds_asked, waits
from doublesix_service.webhooks.signatures import secret_of

CALLS_TO_A_WEBHOOK = 8
CALL_SECONDS = 10.0
LEASE_SECONDS = 30

logger = logging.getLogger(__name__)


class Sender:
    def __init__(self, database: Database, keys: KeysFile, guard: Guard) -> None:
        self._database = database
        self._keys = keys
        self._guard = guard

    def deliver(self, job: due.Job) -> float | None:
        webhook_id, at = job.owner, datetime.fromisoformat(job.data["at"])
        notice = job.data["type"], at, job.data["data"]
        query = "SELECT url, secret, only_when_away, disabled_at FROM webhooks WHERE id = %s"
        with self._database.connection() as connection:
            # A move can commit a delivery just as its webhook is deleted or disabled.
            if not (webhook := connection.execute(query, [webhook_id]).fetchone()):
                return None
            url, sealed, only_when_away, disabled_at = webhook
            if disabled_at:
                failures.give_up_all(connection, webhook_id)
                return None
            if only_when_away and payloads.is_needless(connection, *notice):
                failures.forget(connection, job.id)
                return None
            body = payloads.body(connection, *notice)
        secret = secret_of(self._keys.current(), webhook_id, sealed)
        try:
            status, _, retry_after = call(self._guard, url, secret, job.id, body, CALL_SECONDS)
            error = None if 200 <= status < 300 else Message("call_status", {"status": status})
        except CallFailed as failure:
            status, retry_after, error = None, None, failure.message
        with self._database.connection() as connection:
            if error is None:
                failures.forget(connection, job.id)
                return None
            metrics.WEBHOOK_FAILURES.inc()
            failures.record(connection, job.id, error)
            if status == HTTPStatus.GONE:
                _disable(connection, webhook_id)
                return None
            now = datetime.now(UTC)
            later = waits(job.attempt, status, seconds_asked(retry_after, now), random.random())
            if later.webhook:
                due.pause(connection, webhook_id, later.webhook)
        return later.delivery if now < at + timedelta(hours=RETRY_HOURS) else None


def _disable(connection: Connection, webhook_id: str) -> None:
    logger.warning("Webhook %s answered 410 Gone, and is disabled", webhook_id)
    query = "UPDATE webhooks SET disabled_at = coalesce(disabled_at, now()) WHERE id = %s"
    connection.execute(query, [webhook_id])
    failures.give_up_all(connection, webhook_id)
