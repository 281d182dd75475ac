import re
from collections.abc import Mapping
from typing import Any

import psycopg

from doublesix_api_spec.names import name_shown
from doublesix_api_spec.staff import Action
from doublesix_service.auth import staff_actions, tokens
from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.items import Item, by_id, items
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Invalid, Refusal

Profile = dict[str, Any]

_NAMES = ("name", "maker_name", "player_name")
_PUBLIC = ("id", "name", "avatar", "country")
_CHANGEABLE = ("name", "external_id", "avatar", "country", "locale")
_CHANGES = ", ".join(f"{name} = nullif(coalesce(%s, {name}), '')" for name in _CHANGEABLE)
_SELECT = """SELECT created_at, id, name, external_id, banned, ban_reason, banned_until,
                    avatar, country, locale
             FROM players WHERE name IS NOT NULL"""


def names_shown(item: Item) -> Item:
    """With any player's name in it made fit for an answer."""
    return item | {column: name_shown(item[column]) for column in _NAMES if column in item}


def profile_of(connection: Connection, player_id: str, *, lock: bool = False) -> Profile:
    query = f"{_SELECT} AND id = %s" + " FOR NO KEY UPDATE" * lock
    if profile := by_id(connection, query, player_id):
        return names_shown(profile)
    raise Refusal(Code.NOT_FOUND, Message("no_such_player"))


class Profiles:
    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._notifications = notifications

    def read(self, player_id: str) -> Profile:
        with self._database.connection() as connection:
            return profile_of(connection, player_id)

    def search(self, name: str | None, external_id: str | None, paging: Paging) -> Listing:
        """A name is found by its beginning, or by whole words of it."""
        if name is None and external_id is None:
            raise Invalid.field("name", Message("search_needs_terms"))
        wanted = {"name": name, "external_id": external_id}
        wanted["prefix"] = name and re.sub(r"[%_\\]", r"\\\g<0>", name) + "%"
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
        """What is left out stays as it is, and what is empty is cleared."""
        external_id = changes.get("external_id")
        try:
            with self._database.transaction() as connection:
                old = profile_of(connection, player_id, lock=True)
                if external_id and old["external_id"] not in (None, external_id):
                    raise Refusal(ServiceCode.ALREADY_LINKED, Message("player_linked"))
                connection.execute(
                    f"UPDATE players SET {_CHANGES} WHERE id = %s",
                    [*map(changes.get, _CHANGEABLE), player_id],
                )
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
