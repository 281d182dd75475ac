"""Bearer tokens. Only their hashes are stored."""

import secrets
from hashlib import sha256

from service.ledger.database import Connection, Database
from service.players.callers import OPERATOR, SUPPORT, Caller, Role
from service.rules.refusals import Code, Refusal

MAX_TOKENS = 100


def digest(token: str) -> bytes:
    return sha256(token.encode()).digest()


def issue(connection: Connection, player_id: str) -> str:
    """A new token for the player, whose oldest ends once they have more than `MAX_TOKENS`."""
    token = f"ds_{secrets.token_urlsafe(32)}"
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
        with self._database.connection() as connection:
            query = "SELECT player_id FROM tokens WHERE hash = %s"
            row = connection.execute(query, [hashed]).fetchone()
        if row is None:
            detail = "That token is not known here. Get one from POST /v1/players."
            raise Refusal(Code.UNAUTHENTICATED, detail)
        return Caller(Role.PLAYER, row[0])
