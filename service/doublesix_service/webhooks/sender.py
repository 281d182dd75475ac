"""Delivering notices, at least once.

Threads take deliveries from the database as they come free, so an endpoint that is slow fills no
queue and holds up only itself.
"""

import logging
import random
import threading
from collections import Counter
from datetime import UTC, datetime
from http import HTTPStatus

from doublesix_service import metrics
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import Connection, Database
from doublesix_service.loops import surviving
from doublesix_service.messages.message import Message
from doublesix_service.messages.storage import to_text
from doublesix_service.webhooks import payloads
from doublesix_service.webhooks.calls import CallFailed, call
from doublesix_service.webhooks.guard import Guard
from doublesix_service.webhooks.retries import RETRY_HOURS, Waits, seconds_asked, waits
from doublesix_service.webhooks.signatures import secret_of

CALLS_AT_ONCE = 8
CALL_SECONDS = 10.0
LEASE_SECONDS = 30
KEPT_DAYS = 30

_LISTENING = "disabled_at IS NULL AND paused_until <= now()"

logger = logging.getLogger(__name__)


class Sender:
    def __init__(self, database: Database, keys: KeysFile, guard: Guard) -> None:
        self._database = database
        self._keys = keys
        self._guard = guard
        self._lock = threading.Lock()
        self._threads: Counter[str] = Counter()

    def dispatch(self) -> None:
        """Start threads for what is due, up to `CALLS_AT_ONCE` for each webhook."""
        with self._database.connection() as connection:
            backlog = connection.execute(
                f"""SELECT id, (SELECT count(*) FROM (
                       SELECT FROM deliveries WHERE webhook_id = webhooks.id AND due_at <= now()
                       LIMIT %s) AS due) FROM webhooks WHERE {_LISTENING}""",
                [CALLS_AT_ONCE],
            ).fetchall()
        with self._lock:
            for webhook_id, due in backlog:
                for _ in range(min(due, CALLS_AT_ONCE - self._threads[webhook_id])):
                    self._threads[webhook_id] += 1
                    threading.Thread(target=self._drain, args=[webhook_id], daemon=True).start()

    def send_next(self, webhook_id: str) -> bool:
        """Try the webhook's oldest due delivery. False if it has none, or wants none now."""
        with self._database.connection() as connection:
            row = connection.execute(
                f"""UPDATE deliveries SET attempts = attempts + 1,
                       due_at = now() + make_interval(secs => %(lease)s)
                   FROM webhooks WHERE webhooks.id = %(webhook)s AND {_LISTENING}
                     AND deliveries.id = (
                       SELECT id FROM deliveries WHERE webhook_id = %(webhook)s AND due_at <= now()
                       ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
                   RETURNING deliveries.id, attempts, url, secret, only_when_away,
                             type, deliveries.created_at, data""",
                {"webhook": webhook_id, "lease": LEASE_SECONDS},
            ).fetchone()
            if row is None:
                return False
            delivery_id, attempts, url, sealed, only_when_away, *notice = row
            if only_when_away and payloads.is_needless(connection, *notice):
                _forget(connection, delivery_id)
                return True
            body = payloads.body(connection, *notice)
        secret = secret_of(self._keys.current(), webhook_id, sealed)
        try:
            status, _, retry_after = call(self._guard, url, secret, delivery_id, body, CALL_SECONDS)
            error = None if 200 <= status < 300 else Message("call_status", {"status": status})
        except CallFailed as failure:
            status, retry_after, error = None, None, failure.message
        with self._database.connection() as connection:
            if error is None:
                _forget(connection, delivery_id)
                return True
            metrics.WEBHOOK_FAILURES.inc()
            asked = seconds_asked(retry_after, datetime.now(UTC))
            later = waits(attempts, status, asked, random.random())
            _put_off(connection, webhook_id, delivery_id, error, later)
            if status == HTTPStatus.GONE:
                _disable(connection, webhook_id)
        return True

    def _drain(self, webhook_id: str) -> None:
        with surviving("webhooks"):
            while self.send_next(webhook_id):
                pass
        with self._lock:
            self._threads -= Counter([webhook_id])


def _forget(connection: Connection, delivery_id: str) -> None:
    connection.execute("DELETE FROM deliveries WHERE id = %s", [delivery_id])


def _put_off(
    connection: Connection, webhook_id: str, delivery_id: str, error: Message, later: Waits
) -> None:
    connection.execute(
        """UPDATE deliveries SET last_error = %s, due_at = CASE
               WHEN created_at > now() - make_interval(hours => %s)
               THEN now() + make_interval(secs => %s) END
           WHERE id = %s""",
        [to_text(error), RETRY_HOURS, later.delivery, delivery_id],
    )
    if later.webhook:
        connection.execute(
            """UPDATE webhooks
               SET paused_until = greatest(paused_until, now() + make_interval(secs => %s))
               WHERE id = %s""",
            [later.webhook, webhook_id],
        )


def _disable(connection: Connection, webhook_id: str) -> None:
    logger.warning("Webhook %s answered 410 Gone, and is disabled", webhook_id)
    query = "UPDATE webhooks SET disabled_at = coalesce(disabled_at, now()) WHERE id = %s"
    connection.execute(query, [webhook_id])
    _give_up_on_disabled(connection)


def _give_up_on_disabled(connection: Connection) -> None:
    connection.execute(
        """UPDATE deliveries SET due_at = NULL,
               last_error = coalesce(last_error, %s)
           FROM webhooks WHERE webhook_id = webhooks.id
             AND due_at IS NOT NULL AND disabled_at IS NOT NULL""",
        [to_text(Message("delivery_disabled"))],
    )


def forget_old(connection: Connection) -> None:
    connection.execute(
        """UPDATE deliveries SET due_at = NULL,
               last_error = coalesce(last_error, %s)
           FROM webhooks WHERE webhook_id = webhooks.id
             AND due_at < now() - make_interval(hours => %s)""",
        [to_text(Message("delivery_never_reached")), RETRY_HOURS],
    )
    # A move can commit a delivery just as its webhook is disabled or deleted.
    _give_up_on_disabled(connection)
    connection.execute(
        """DELETE FROM deliveries
           WHERE due_at IS NOT NULL AND webhook_id NOT IN (SELECT id FROM webhooks)"""
    )
    connection.execute(
        """DELETE FROM deliveries USING webhooks
           WHERE webhook_id = webhooks.id AND last_error IS NOT NULL
             AND deliveries.created_at < now() - make_interval(days => %s)""",
        [KEPT_DAYS],
    )
