"""Signing in with an identity from a provider, such as Apple or Google."""

from dataclasses import asdict
from typing import Any

from doublesix_service.auth import callers
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.id_tokens import Identity, IdTokens
from doublesix_service.auth.limits import GUESTS, SIGN_INS, Limits
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.players.players import sign_in, sign_in_again


class SignIns:
    def __init__(self, database: Database, id_tokens: IdTokens, limits: Limits) -> None:
        self._database = database
        self._id_tokens = id_tokens
        self._limits = limits

    def sign_in(
        self, caller: Caller | None, address: str, id_token: str, name: str | None
    ) -> dict[str, Any]:
        sender_id = callers.person(caller) if caller else None
        self._limits.spend(SIGN_INS, address)
        identity = self._id_tokens.identity(id_token)
        with self._database.connection() as connection:
            is_newcomer = _player_for(connection, identity, sender_id) is None
        if is_newcomer:
            self._limits.spend(GUESTS, address)
        with self._database.transaction() as connection:
            take_turns(connection, f"identity {identity}")
            if sender_id:
                take_turns(connection, f"identities of {sender_id}")
            player_id = _player_for(connection, identity, sender_id)
            if player_id:
                player = sign_in_again(connection, player_id)
            else:
                player = sign_in(connection, name, None, "Player")
            connection.execute(
                "INSERT INTO identities VALUES (%s, %s, %s) ON CONFLICT DO NOTHING",
                [*identity, player.id],
            )
        return asdict(player) | {"created": player_id is None}


def _player_for(connection: Connection, identity: Identity, sender_id: str | None) -> str | None:
    """A sender who has another identity from this provider is someone else on the same phone."""
    [(player_id,)] = connection.execute(
        """SELECT coalesce(
               (SELECT player_id FROM identities
                WHERE issuer = %(issuer)s AND subject = %(subject)s),
               (SELECT %(sender)s::uuid WHERE %(issuer)s NOT IN (
                   SELECT issuer FROM identities WHERE player_id = %(sender)s)))""",
        identity._asdict() | {"sender": sender_id},
    )
    return player_id and str(player_id)
