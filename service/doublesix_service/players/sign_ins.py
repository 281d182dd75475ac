"""Signing in with an identity from a provider, such as Apple or Google, and unlinking one."""

from dataclasses import asdict
from typing import Any, NamedTuple

from doublesix_api_spec.staff import Action
from doublesix_service.auth import callers, staff_actions, used_id_tokens
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.id_tokens import Identity, IdTokens
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.auth.limits import GUESTS, SIGN_INS, Limits
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.ids import NO_ID, is_id
from doublesix_service.db.items import Item, by_id
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.players import former_logins
from doublesix_service.players.players import new_player, signed_in
from doublesix_service.players.profiles import names_shown, profile_of
from doublesix_service.rules.refusals import Code, Refusal


class SignIn(NamedTuple):
    """`key` is the request's Idempotency-Key."""

    id_token: str
    nonce: str | None = None
    name: str | None = None
    key: str | None = None


class SignIns:
    def __init__(
        self,
        database: Database,
        keys: KeysFile,
        id_tokens: IdTokens,
        limits: Limits,
        notifications: Notifications,
    ) -> None:
        self._database = database
        self._keys = keys
        self._id_tokens = id_tokens
        self._limits = limits
        self._notifications = notifications

    def sign_in(self, caller: Caller | None, address: str, asked: SignIn) -> dict[str, Any]:
        sender_id = callers.person(caller) if caller else None
        self._limits.spend(SIGN_INS, address)
        token = self._id_tokens.checked(asked.id_token, asked.nonce)
        identity = token.identity
        with self._database.connection() as connection:
            is_newcomer = not any(_players_for(connection, identity, sender_id))
        if is_newcomer:
            self._limits.spend(GUESTS, address)
        with self._database.transaction() as connection:
            take_turns(connection, f"identity {identity}")
            if sender_id:
                take_turns(connection, f"identities of {sender_id}")
            owner_id, linker_id = _players_for(connection, identity, sender_id)
            known_id = owner_id or linker_id
            player_id = known_id or new_player(connection, asked.name, "Player")
            profile = profile_of(connection, player_id, lock=True)
            first = used_id_tokens.check(connection, token, asked.key, owner_id)
            used_id_tokens.record(connection, token, asked.key, created=not known_id)
            if not owner_id:
                former_logins.take_up(connection, self._keys.current(), identity, player_id)
            player = signed_in(connection, profile, _link(connection, identity, player_id))
            left = _guest(connection, sender_id) if sender_id != player_id else None
        created = not known_id or bool(first and first.had(asked.key) and first.created)
        return asdict(player) | {"created": created, "left_guest": left}

    def unlink(self, caller: Caller, player_id: str, identity_id: str) -> None:
        """The tokens that it signed in end too, but for the caller's own."""
        ids = [identity_id if is_id(identity_id) else NO_ID, player_id]
        with self._database.transaction() as connection:
            profile_of(connection, player_id, lock=True)
            query = """DELETE FROM identities WHERE id = %s AND player_id = %s
                       RETURNING issuer, subject"""
            if not (unlinked := connection.execute(query, ids).fetchall()):
                raise Refusal(Code.NOT_FOUND, Message("no_such_identity"))
            former_logins.give_up(connection, self._keys.current(), player_id, unlinked)
            ended = connection.execute(
                """DELETE FROM tokens WHERE identity_id = %s AND player_id = %s
                   AND encode(hash, 'hex') IS DISTINCT FROM %s RETURNING encode(hash, 'hex')""",
                [*ids, caller.credential],
            ).fetchall()
            staff_actions.record(connection, caller, Action.UNLINK, player_id)
        self._notifications.announce(*(credential for (credential,) in ended))


def _players_for(
    connection: Connection, identity: Identity, sender_id: str | None
) -> tuple[str | None, str | None]:
    """Whose the identity is, and the sender if it could be linked to them.

    A sender who has another identity from this provider is someone else on the same phone.
    """
    [(owner_id, linker_id)] = connection.execute(
        """SELECT (SELECT player_id FROM identities
                   WHERE issuer = %(issuer)s AND subject = %(subject)s),
                  (SELECT %(sender)s::uuid WHERE %(issuer)s NOT IN (
                       SELECT issuer FROM identities WHERE player_id = %(sender)s))""",
        identity._asdict() | {"sender": sender_id},
    )
    return owner_id, linker_id


def _link(connection: Connection, identity: Identity, player_id: str) -> str:
    """The identity's id."""
    [(identity_id,)] = connection.execute(
        """INSERT INTO identities VALUES (%s, %s, %s)
           ON CONFLICT (issuer, subject) DO UPDATE SET id = identities.id RETURNING id""",
        [*identity, player_id],
    )
    return str(identity_id)


def _guest(connection: Connection, player_id: str | None) -> Item | None:
    """The player, if a token is their only way in."""
    query = """SELECT id, name,
            (SELECT count(*) FROM table_members WHERE player_id = id AND standing = 'in')
                AS live_tables,
            (SELECT count(*) FROM results WHERE player_id = id) AS matches
        FROM players WHERE id = %s AND name IS NOT NULL AND external_id IS NULL
            AND NOT EXISTS (SELECT FROM identities WHERE player_id = players.id)"""
    guest = by_id(connection, query, player_id or "")
    return guest and names_shown(guest)
