"""Bearer tokens. Only their hashes are stored."""

import secrets
from hashlib import sha256

from service.ledger.database import Connection, Database
from service.players.callers import OPERATOR, SUPPORT, Caller, Role
from service.rules.refusals import Code, Refusal

MAX_TOKENS = 100
PLAYER_PREFIX = "ds_"
SHARE_PREFIX = "dss_"


def new_token(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(32)


def digest(token: str) -> bytes:
    return sha256(token.encode()).digest()


def issue(connection: Connection, player_id: str) -> str:
    """A new token for the player, whose oldest ends once they have more than `MAX_TOKENS`."""
    token = new_token(PLAYER_PREFIX)
    connection.execute(
        """WITH ended AS (
               DELETE FROM tokens WHERE hash = ANY (ARRAY (
                   SELECT hash FROM tokens WHERE player_id = %(player)s
                   ORDER BY created_at DESC OFFSET %(kept)s)))
           INSERT INTO tokens (hash, player_id) VALUES (%(hash)s, %(player)s)""",
        {"player": player_id, "kept": MAX_TOKENS - 1, "hash": digest(token)},
    )
    return token


class Tokens:
    def __init__(self, database: Database, operator_key: str | None, support_key: str | None):
        self._database = database
        # Comparing hashes tells an attacker who times it nothing about the keys.
        keys = ((operator_key, OPERATOR), (support_key, SUPPORT))
        self._staff = {digest(key): caller for key, caller in keys if key}

    def caller(self, token: str) -> Caller:
        hashed = digest(token)
        if staff := self._staff.get(hashed):
            return staff
        shared = token.startswith(SHARE_PREFIX)
        query = (
            "SELECT table_id FROM shares WHERE token_hash = %s"
            if shared
            else "SELECT player_id FROM tokens WHERE hash = %s"
        )
        with self._database.connection() as connection:
            row = connection.execute(query, [hashed]).fetchone()
        if row is None:
            detail = "That token is unknown or was revoked. Get one from POST /v1/players."
            raise Refusal(Code.UNAUTHENTICATED, detail)
        return Caller(Role.SHARE, table_id=row[0]) if shared else Caller(Role.PLAYER, row[0])
