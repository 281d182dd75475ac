"""The operator's webhooks."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.messages.message import Message
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.webhooks import failures, signatures
from doublesix_service.webhooks.guard import Guard

MAX_WEBHOOKS = 20


class Subscriptions:
    def __init__(self, database: Database, keys: KeysFile, guard: Guard) -> None:
        self._database = database
        self._keys = keys
        self._guard = guard

    def create(self, url: str, types: Sequence[str], only_when_away: bool) -> dict[str, Any]:
        self._guard.check(url, "url")
        webhook_id, secret = new_id(), signatures.new_secret()
        sealed = signatures.sealed(self._keys.current(), webhook_id, secret)
        with self._database.transaction() as connection:
            take_turns(connection, "webhooks")
            row = connection.execute(
                """INSERT INTO webhooks (id, url, types, secret, only_when_away)
                   SELECT %s, %s, %s, %s, %s WHERE %s > (SELECT count(*) FROM webhooks)
                   RETURNING created_at, id, url, types, disabled_at, only_when_away""",
                [webhook_id, url, list(dict.fromkeys(types)), sealed, only_when_away, MAX_WEBHOOKS],
            ).fetchone()
        if row is None:
            raise TooMany(Message("too_many_webhooks", {"most": MAX_WEBHOOKS}))
        return _webhook(*row) | {"secret": secret}

    def listed(self, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT created_at, id, url, types, disabled_at, only_when_away FROM webhooks
                   WHERE (created_at, id) > (%(after_time)s, %(after_id)s)
                   ORDER BY created_at, id LIMIT %(limit)s""",
                paging.parameters(),
            ).fetchall()
        return paging.listing(rows, _webhook)

    def delete(self, webhook_id: str) -> None:
        with self._database.transaction() as connection:
            _check_exists(connection, webhook_id)
            connection.execute("DELETE FROM webhooks WHERE id = %s", [webhook_id])
            failures.forget_all(connection, webhook_id)

    def failures(self, webhook_id: str, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            _check_exists(connection, webhook_id)
            return failures.listed(connection, webhook_id, paging)


def _check_exists(connection: Connection, webhook_id: str) -> None:
    query = "SELECT FROM webhooks WHERE id = %s"
    if not (is_id(webhook_id) and connection.execute(query, [webhook_id]).rowcount):
        raise Refusal(Code.NOT_FOUND, Message("no_such_webhook"))


def _webhook(
    created_at: datetime,
    webhook_id: str,
    url: str,
    types: list[str],
    disabled_at: datetime | None,
    only_when_away: bool,
) -> dict[str, Any]:
    return {
        "id": webhook_id,
        "url": url,
        "types": types,
        "only_when_away": only_when_away,
        "created_at": timestamp(created_at),
        "disabled_at": disabled_at and timestamp(disabled_at),
    }
