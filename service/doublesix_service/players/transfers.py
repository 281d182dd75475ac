"""Moving a guest to a new phone with a one-time code."""

from doublesix_service.auth import tokens
from doublesix_service.auth.limits import Limits
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import new_code
from doublesix_service.messages.message import Message
from doublesix_service.players.players import SignedIn, signed_in
from doublesix_service.players.profiles import profile_of
from doublesix_service.rules.refusals import Code, Refusal

VALID_MINUTES = 10


class Transfers:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits

    def offer(self, player_id: str) -> dict[str, str]:
        """A new code, which replaces any earlier one."""
        groups = [new_code(4) for _ in range(3)]
        [(expires_at,)] = self._database.run(
            """INSERT INTO transfer_codes VALUES (%s, %s, now() + make_interval(mins => %s))
               ON CONFLICT (player_id) DO UPDATE
               SET hash = excluded.hash, expires_at = excluded.expires_at
               RETURNING expires_at""",
            [player_id, tokens.digest("".join(groups)), VALID_MINUTES],
        )
        return {"code": "-".join(groups), "expires_at": timestamp(expires_at)}

    def redeem(self, address: str, code: str) -> SignedIn:
        """The old phone's token stays good: were this answer lost, the account would be too."""
        with self._limits.guessing(address), self._database.transaction() as connection:
            where = "FROM transfer_codes WHERE hash = %s AND expires_at > now()"
            hashed = [tokens.digest(code)]
            row = connection.execute(f"SELECT player_id {where}", hashed).fetchone()
            # The player is locked first, as when tokens are revoked, so that none is missed.
            profile = profile_of(connection, row[0], lock=True) if row else None
            if not (profile and connection.execute(f"DELETE {where}", hashed).rowcount):
                raise Refusal(Code.NOT_FOUND, Message("no_such_transfer_code"))
            return signed_in(connection, profile)


def forget_expired(connection: Connection) -> None:
    connection.execute("DELETE FROM transfer_codes WHERE expires_at <= now()")
