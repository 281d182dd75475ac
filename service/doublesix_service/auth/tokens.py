"""Bearer tokens. Only their hashes are stored."""

import secrets
import threading
from collections.abc import Iterable
from datetime import UTC
from enum import StrEnum, auto
from hashlib import sha256

from cachetools import TTLCache

from doublesix_api_spec.staff import KeyRole
from doublesix_service.auth import absences
from doublesix_service.auth.callers import OPERATOR, SUPPORT, Caller, Role
from doublesix_service.auth.limits import REQUESTS, Limits
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import NO_ID, is_id
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Refusal

MAX_TOKENS = 100
REMEMBERED_TOKENS, REMEMBERED_SECONDS = 50_000, 300
PLAYER_PREFIX = "ds_"
SHARE_PREFIX = "dss_"
STAFF_PREFIX = "dsk_"

# The same round trip counts the request, and reads the names that its answer will show.
_SPEND = "CASE WHEN %(counts)s THEN spend(%(key)s, %(most)s, %(period)s) ELSE 0 END"
NAMES = """(SELECT json_object_agg(player_id, (SELECT name FROM players WHERE id = player_id))
            FROM table_members WHERE table_id = {})"""
_WATCHED = """(SELECT table_id FROM table_members WHERE table_id = %(table_id)s AND players.id = (
                   SELECT maker_id FROM players AS bot WHERE bot.id = player_id)
               UNION ALL
               SELECT table_id FROM table_summaries JOIN tournament_members USING (tournament_id)
               WHERE table_id = %(table_id)s AND player_id = players.id LIMIT 1)"""
_PLAYER = f"""SELECT id, {_WATCHED}, banned, maker_id, {absences.IS_ABSENT}, {_SPEND},
                     {NAMES.format("%(table_id)s")}
              FROM tokens JOIN players ON players.id = player_id WHERE hash = %(token)s"""
_SHARE = f"""SELECT NULL, table_id, false, NULL, false, {_SPEND}, NULL FROM shares
             WHERE token_hash = %(token)s
               AND NOT EXISTS (SELECT FROM players WHERE id = shares.player_id AND banned)"""
_STAFF = f"""SELECT id, NULL, false, NULL, false, {_SPEND}, role FROM staff_keys
             WHERE hash = %(token)s AND revoked_at IS NULL"""
_HOLDERS = {Role.PLAYER: _PLAYER, Role.SHARE: _SHARE, Role.STAFF: _STAFF}
_ROLES = {SHARE_PREFIX: Role.SHARE, STAFF_PREFIX: Role.STAFF}
_OF_NAMED_KEYS = {
    KeyRole.MODERATOR: Role.STAFF,
    KeyRole.SUPPORT: Role.SUPPORT,
    KeyRole.LOGIN: Role.LOGIN,
}


class Which(StrEnum):
    CURRENT = auto()
    OTHERS = auto()
    ALL = auto()


def new_token(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(32)


def digest(token: str) -> bytes:
    return sha256(token.encode()).digest()


def issue(connection: Connection, player_id: str, identity_id: str | None = None) -> str:
    """A new token for the player, whose oldest ends once they have more than `MAX_TOKENS`."""
    token = new_token(PLAYER_PREFIX)
    connection.execute(
        """WITH ended AS (
               DELETE FROM tokens WHERE hash = ANY (ARRAY (
                   SELECT hash FROM tokens WHERE player_id = %(player)s
                   ORDER BY created_at DESC OFFSET %(kept)s)))
           INSERT INTO tokens (hash, player_id, identity_id)
           VALUES (%(hash)s, %(player)s, %(identity)s)""",
        {
            "player": player_id,
            "kept": MAX_TOKENS - 1,
            "hash": digest(token),
            "identity": identity_id,
        },
    )
    return token


def credentials_of(connection: Connection, player_id: str) -> list[str]:
    query = "SELECT encode(hash, 'hex') FROM tokens WHERE player_id = %s"
    return [credential for (credential,) in connection.execute(query, [player_id])]


def revoke(
    connection: Connection, player_id: str, which: Which = Which.ALL, current: str | None = None
) -> list[str]:
    """End tokens. Announce the credentials returned after the commit, so that streams end too."""
    ended = [
        credential
        for credential in credentials_of(connection, player_id)
        if which is Which.ALL or (credential == current) == (which is Which.CURRENT)
    ]
    connection.execute(
        "DELETE FROM tokens WHERE hash = ANY (%s)", [list(map(bytes.fromhex, ended))]
    )
    if which is Which.ALL:
        query = "UPDATE players SET revoked_at = clock_timestamp() WHERE id = %s"
        connection.execute(query, [player_id])
    if which is not Which.CURRENT:
        connection.execute("DELETE FROM transfer_codes WHERE player_id = %s", [player_id])
    return ended


def banned(connection: Connection, player_id: str) -> Refusal:
    query = "SELECT ban_reason, banned_until FROM players WHERE id = %s"
    [(reason, until)] = connection.execute(query, [player_id])
    terms = [
        *([Message("ban_reason", {"reason": reason})] if reason else []),
        *([Message("ban_end", {"until": f"{until.astimezone(UTC):%F %R} UTC"})] if until else []),
    ]
    said = Message("banned_on_terms", {"terms": terms}) if terms else Message("banned")
    return Refusal(ServiceCode.BANNED, said)


class Tokens:
    def __init__(
        self, database: Database, limits: Limits, operator_key: str | None, support_key: str | None
    ) -> None:
        self._database = database
        self._limits = limits
        # Comparing hashes tells an attacker who times it nothing about the keys.
        keys = ((operator_key, OPERATOR), (support_key, SUPPORT))
        self._configured = {digest(key): caller for key, caller in keys if key}
        self._lock = threading.Lock()
        self._players: TTLCache[str, Caller] = TTLCache(REMEMBERED_TOKENS, REMEMBERED_SECONDS)

    def caller(self, token: str, table_id: str = "", *, even_banned: bool = False) -> Caller:
        hashed = digest(token)
        if configured := self._configured.get(hashed):
            return configured
        role = _ROLES.get(token[: len(SHARE_PREFIX)], Role.PLAYER)
        credential = hashed.hex()
        try:
            caller = self._holder(
                role, credential, table_id, is_new_request=True, even_banned=even_banned
            )
        except Refusal:
            with self._lock:
                self._players.pop(credential, None)
            raise
        if role is Role.PLAYER:
            with self._lock:
                self._players[credential] = caller._replace(table_id=None, names={})
        return caller

    def is_configured(self, token: str) -> bool:
        """Whether it is the operator key or the support key."""
        return digest(token) in self._configured

    def remembered(self, token: str) -> Caller | None:
        """The player whose token this was when it was last checked here. See `admission`."""
        with self._lock:
            return self._players.get(digest(token).hex())

    def check_again(self, caller: Caller, table_id: str = "") -> Caller:
        """For a caller who has been waiting, and whose token may have ended meanwhile."""
        if caller.credential is None:
            return caller
        role = Role.STAFF if caller.staff_key_id else caller.role
        return self._holder(role, caller.credential, table_id, is_new_request=False)

    def ended_among(self, credentials: Iterable[str]) -> set[str]:
        rows = self._database.run(
            """SELECT credential FROM string_to_table(%s, ' ') AS credential
               WHERE (SELECT banned FROM tokens JOIN players ON id = player_id
                      WHERE hash = decode(credential, 'hex')) IS NOT false
                 AND (SELECT coalesce(banned, false)
                      FROM shares LEFT JOIN players ON players.id = player_id
                      WHERE token_hash = decode(credential, 'hex')) IS NOT false
                 AND NOT EXISTS (SELECT FROM staff_keys
                      WHERE hash = decode(credential, 'hex') AND revoked_at IS NULL)""",
            [" ".join(credentials)],
        )
        return {credential for (credential,) in rows}

    def _holder(
        self,
        role: Role,
        credential: str,
        table_id: str,
        *,
        is_new_request: bool,
        even_banned: bool = False,
    ) -> Caller:
        parameters = {
            "token": bytes.fromhex(credential),
            "counts": is_new_request and self._limits.most.requests is not None,
            "key": REQUESTS.key(credential),
            "most": self._limits.most.requests,
            "period": REQUESTS.seconds,
            # Not None, for which PostgreSQL would find it worth planning the query every time.
            "table_id": table_id if is_id(table_id) else NO_ID,
        }
        with self._database.connection() as connection:
            row = connection.execute(_HOLDERS[role], parameters).fetchone()
        if row is None:
            raise Refusal(ServiceCode.UNAUTHENTICATED, Message("token_unknown"))
        holder, watched, is_banned, maker_id, is_absent, wait, more = row
        self._limits.check(REQUESTS, wait)
        if is_banned and not even_banned:
            with self._database.connection() as connection:
                raise banned(connection, holder)
        if role is Role.STAFF:
            return Caller(_OF_NAMED_KEYS[more], credential=credential, staff_key_id=holder)
        if is_absent and is_new_request:
            with self._database.connection() as connection:
                absences.arrive(connection, holder)
        return Caller(role, holder, watched, credential, more or {}, maker_id)
