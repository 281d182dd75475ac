"""Which ID tokens have signed in, so that a copy of one cannot."""

from datetime import datetime
from typing import NamedTuple

from doublesix_service.auth.id_tokens import IdToken
from doublesix_service.auth.tokens import digest
from doublesix_service.db.database import Connection
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Refusal

_YEAR_3000 = 32_503_680_000


class FirstUse(NamedTuple):
    key: bytes | None
    created: bool
    at: datetime

    def had(self, key: str | None) -> bool:
        return bool(key and digest(key) == self.key)


def check(
    connection: Connection, token: IdToken, key: str | None, owner_id: str | None
) -> FirstUse | None:
    """`key` is the request's Idempotency-Key. Lock the identity and its owner first."""
    query = "SELECT key, created, used_at FROM used_id_tokens WHERE hash = %s"
    row = connection.execute(query, [token.digest]).fetchone()
    first = FirstUse(*row) if row else None
    if first and token.has_nonce and not (owner_id and first.had(key)):
        raise Refusal(ServiceCode.INVALID_ID_TOKEN, Message("id_token_used"))
    query = "SELECT revoked_at FROM players WHERE id = %s AND revoked_at IS NOT NULL"
    for (revoked_at,) in connection.execute(query, [owner_id]):
        # `iat` is in whole seconds. Within that second, only a use shows which came first.
        if token.issued_at < int(revoked_at.timestamp()) or (first and first.at < revoked_at):
            raise Refusal(ServiceCode.INVALID_ID_TOKEN, Message("id_token_revoked"))
    return first


def record(connection: Connection, token: IdToken, key: str | None, *, created: bool) -> None:
    connection.execute(
        """INSERT INTO used_id_tokens (hash, key, created, expires_at)
           VALUES (%s, %s, %s, to_timestamp(%s)) ON CONFLICT DO NOTHING""",
        [token.digest, key and digest(key), created, min(token.expires_at, _YEAR_3000)],
    )


def forget_expired(connection: Connection) -> None:
    """An hour late, since a web process's clock may be behind the database's."""
    connection.execute("DELETE FROM used_id_tokens WHERE expires_at < now() - interval '1 hour'")
