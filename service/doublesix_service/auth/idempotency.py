"""`Idempotency-Key`: a caller's request to create something, made safe to send twice."""

from typing import NamedTuple

from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Connection
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Refusal

KEPT_HOURS = 24
EXPIRY_BATCH = 5000


class Attempt(NamedTuple):
    key: str
    fingerprint: bytes


def claim(connection: Connection, caller: Caller, attempt: Attempt | None, new_id: str) -> str:
    """The id of this request's resource: `new_id`, unless an earlier attempt made one.

    Call it in the transaction that creates the resource. A twin request then waits here for
    that commit, and a refusal frees the key.
    """
    if attempt is None:
        return new_id
    owner = [caller.player_id or caller.staff_key_id or caller.role.value, attempt.key]
    connection.execute(
        """INSERT INTO idempotency_keys AS kept (caller, key, fingerprint, resource_id, expires_at)
           VALUES (%s, %s, %s, %s, now() + make_interval(hours => %s))
           ON CONFLICT (caller, key) DO UPDATE SET fingerprint = excluded.fingerprint,
               resource_id = excluded.resource_id, expires_at = excluded.expires_at
           WHERE kept.expires_at <= now()""",
        [*owner, attempt.fingerprint, new_id, KEPT_HOURS],
    )
    [(fingerprint, resource_id)] = connection.execute(
        "SELECT fingerprint, resource_id FROM idempotency_keys WHERE caller = %s AND key = %s",
        owner,
    )
    if fingerprint != attempt.fingerprint:
        raise Refusal(ServiceCode.IDEMPOTENCY_KEY_REUSED, Message("idempotency_key_reused"))
    return str(resource_id)


def forget_expired(connection: Connection) -> None:
    connection.execute(
        """DELETE FROM idempotency_keys WHERE (caller, key) IN (
               SELECT caller, key FROM idempotency_keys WHERE expires_at <= now()
               LIMIT %s FOR UPDATE SKIP LOCKED)""",
        [EXPIRY_BATCH],
    )
