import re
import unicodedata
from collections.abc import Mapping
from typing import Any

import psycopg

from doublesix_api_spec.names import name_shown, shown
from doublesix_api_spec.staff import Action
from doublesix_service.auth import staff_actions, tokens
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.items import Item, by_id, items
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.players import former_logins, names
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Invalid, Refusal

Profile = dict[str, Any]

_NAMES = ("name", "maker_name", "player_name")
_PUBLIC = ("id", "name", "avatar", "country")
_CHANGEABLE = ("name", "external_id", "avatar", "country", "locale")
_CHANGES = ", ".join(f"{name} = nullif(coalesce(%s, {name}), '')" for name in _CHANGEABLE)
_IDENTITIES = """(SELECT coalesce(json_agg(linked ORDER BY linked_at), '[]') FROM (
    SELECT id, issuer, to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
        AS linked_at
    FROM identities WHERE player_id = players.id) AS linked)"""
_COLUMNS = f"""created_at, id, name, name_locked, external_id, banned, ban_reason, banned_until,
               avatar, country, locale, {_IDENTITIES} AS identities"""
_SELECT = f"SELECT {_COLUMNS} FROM players WHERE name IS NOT NULL"


def names_shown(item: Item) -> Item:
    """With any player's name in it made fit for an answer."""
    return item | {column: name_shown(item[column]) for column in _NAMES if column in item}


def profile_of(
    connection: Connection, player_id: str, *, lock: bool = False, for_a_ban: bool = False
) -> Profile:
    """An erased player is found `for_a_ban` while they are banned or reported, with no name."""
    found = f"name IS NOT NULL OR {former_logins.IS_REMEMBERED if for_a_ban else 'false'}"
    query = f"SELECT {_COLUMNS} FROM players WHERE id = %s AND ({found})"
    if profile := by_id(connection, query + " FOR NO KEY UPDATE" * lock, player_id):
        return names_shown(profile | {"name": profile["name"] or ""})
    raise Refusal(Code.NOT_FOUND, Message("no_such_player"))


class Profiles:
    def __init__(self, database: Database, keys: KeysFile, notifications: Notifications) -> None:
        self._database = database
        self._keys = keys
        self._notifications = notifications

    def read(self, player_id: str) -> Profile:
        with self._database.connection() as connection:
            return profile_of(connection, player_id)

    def search(self, name: str | None, external_id: str | None, paging: Paging) -> Listing:
        """A name is found by its beginning, or by whole words of it."""
        if name is None and external_id is None:
            raise Invalid.field("name", Message("search_needs_terms"))
        wanted = {"name": name, "external_id": external_id}
        plain = unicodedata.normalize("NFKD", name or "")
        wanted["prefix"] = re.sub(r"[%_\\]", r"\\\g<0>", plain) + "%"
        query = f"""{_SELECT} AND (%(external_id)s::text IS NULL OR external_id = %(external_id)s)
                    AND (%(name)s::text IS NULL OR plain_name(name) LIKE plain_name(%(prefix)s)
                         OR to_tsvector('simple', plain_name(name))
                            @@ plainto_tsquery('simple', plain_name(%(name)s)))"""
        return paging.read(
            self._database, query, wanted, names_shown, newest_first=True, prepare=False
        )

    def public(self, player_id: str) -> Profile:
        with self._database.connection() as connection:
            profile = profile_of(connection, player_id)
            query = """SELECT split_part(ruleset, '/', 1) AS ruleset,
                              nullif(split_part(ruleset, '/', 2), '') AS mode, rating, matches
                       FROM ratings WHERE player_id = %s ORDER BY matches DESC, ratings.ruleset"""
            ratings = items(connection, query, [player_id])
        return {name: profile[name] for name in _PUBLIC} | {"ratings": ratings}

    def change(self, caller: Caller, player_id: str, changes: Mapping[str, Any]) -> Profile:
        """What is left out stays as it is, and what is empty is cleared. Staff's name is locked."""
        external_id = changes.get("external_id")
        try:
            with self._database.transaction() as connection:
                old = profile_of(connection, player_id, lock=True)
                if external_id and old["external_id"] not in (None, external_id):
                    raise Refusal(ServiceCode.ALREADY_LINKED, Message("player_linked"))
                if external_id:
                    former_logins.take_up(
                        connection, self._keys.current(), [external_id], player_id
                    )
                if not caller.is_staff:
                    names.check_change(connection, old, changes.get("name"))
                is_imposed = (
                    caller.is_staff and shown(changes.get("name", old["name"])) != old["name"]
                )
                locks = changes.get("name_locked", is_imposed or old["name_locked"])
                connection.execute(
                    f"UPDATE players SET {_CHANGES}, name_locked = %s WHERE id = %s",
                    [*map(changes.get, _CHANGEABLE), locks, player_id],
                )
                if locks != old["name_locked"] and not is_imposed:
                    action = Action.LOCK_NAME if locks else Action.UNLOCK_NAME
                    staff_actions.record(connection, caller, action, player_id)
                new = profile_of(connection, player_id)
                for field, action in (("name", Action.RENAME), ("external_id", Action.LINK)):
                    if new[field] != old[field]:
                        staff_actions.record(connection, caller, action, player_id)
                return new
        except psycopg.errors.UniqueViolation:
            raise Refusal(ServiceCode.ALREADY_LINKED, Message("external_id_taken")) from None

    def revoke_tokens(self, caller: Caller, player_id: str, which: tokens.Which) -> None:
        with self._database.transaction() as connection:
            profile_of(connection, player_id, lock=True)
            ended = tokens.revoke(connection, player_id, which, caller.credential)
            staff_actions.record(connection, caller, Action.REVOKE_TOKENS, player_id)
        self._notifications.announce(*ended)
