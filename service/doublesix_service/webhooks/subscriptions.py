"""The operator's webhooks."""

from collections.abc import Sequence
from typing import Any

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.ids import new_id
from doublesix_service.db.items import by_id, items
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.messages.message import Message
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.webhooks import failures, signatures
from doublesix_service.webhooks.guard import Guard

MAX_WEBHOOKS = 20

_COLUMNS = "id, url, types, only_when_away, created_at, disabled_at"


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
            made = items(
                connection,
                f"""INSERT INTO webhooks (id, url, types, secret, only_when_away)
                    SELECT %s, %s, %s, %s, %s WHERE %s > (SELECT count(*) FROM webhooks)
                    RETURNING {_COLUMNS}""",
                [webhook_id, url, list(dict.fromkeys(types)), sealed, only_when_away, MAX_WEBHOOKS],
            )
        if not made:
            raise TooMany(Message("too_many_webhooks", {"most": MAX_WEBHOOKS}))
        return made[0] | {"secret": secret}

    def listed(self, paging: Paging) -> Listing:
        return paging.read(self._database, f"SELECT {_COLUMNS} FROM webhooks")

    def delete(self, webhook_id: str) -> None:
        with self._database.transaction() as connection:
            _check_exists(connection, webhook_id)
            connection.execute("DELETE FROM webhooks WHERE id = %s", [webhook_id])
            failures.forget_all(connection, webhook_id)

    def failures(self, webhook_id: str, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            _check_exists(connection, webhook_id)
        return failures.listed(self._database, webhook_id, paging)


def _check_exists(connection: Connection, webhook_id: str) -> None:
    if not by_id(connection, "SELECT id FROM webhooks WHERE id = %s", webhook_id):
        raise Refusal(Code.NOT_FOUND, Message("no_such_webhook"))
