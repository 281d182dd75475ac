import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import psycopg

from doublesix_api_spec.moderation import Action
from doublesix_api_spec.names import shown
from doublesix_service.auth import staff_actions, tokens
from doublesix_service.auth.callers import Caller
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Invalid, Refusal

Profile = dict[str, Any]

_CHOSEN = ("avatar", "country", "locale")
_PUBLIC = ("id", "name", "avatar", "country")
_CHANGEABLE = ("name", "external_id", *_CHOSEN)
_CHANGES = ", ".join(f"{name} = nullif(coalesce(%s, {name}), '')" for name in _CHANGEABLE)
_SELECT = """SELECT created_at, id, name, external_id, banned, ban_reason, banned_until,
                    avatar, country, locale
             FROM players WHERE name IS NOT NULL"""


def profile_of(connection: Connection, player_id: str, *, lock: bool = False) -> Profile:
    query = f"{_SELECT} AND id = %s"
    if is_id(player_id):
        for row in connection.execute(query + " FOR NO KEY UPDATE" * lock, [player_id]):
            return _profile(*row)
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
        with self._database.connection() as connection:
            rows = connection.execute(
                f"""{_SELECT} AND (created_at, id) < (%(after_time)s, %(after_id)s)
                    AND (%(external_id)s::text IS NULL OR external_id = %(external_id)s)
                    AND (%(name)s::text IS NULL OR plain_name(name) LIKE plain_name(%(prefix)s)
                         OR to_tsvector('simple', plain_name(name))
                            @@ plainto_tsquery('simple', plain_name(%(name)s)))
                    ORDER BY 1 DESC, 2 DESC LIMIT %(limit)s""",
                paging.parameters(newest_first=True) | wanted,
                prepare=False,
            ).fetchall()
        return paging.listing(rows, _profile)

    def public(self, player_id: str) -> Profile:
        with self._database.connection() as connection:
            profile = profile_of(connection, player_id)
            rows = connection.execute(
                """SELECT split_part(ruleset, '/', 1), nullif(split_part(ruleset, '/', 2), ''),
                          rating, matches
                   FROM ratings WHERE player_id = %s ORDER BY matches DESC, ruleset""",
                [player_id],
            )
            named = ("ruleset", "mode", "rating", "matches")
            ratings = [dict(zip(named, row, strict=True)) for row in rows]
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


def _profile(
    created_at: datetime,
    player_id: str,
    name: str,
    external_id: str | None,
    banned: bool,
    ban_reason: str | None,
    banned_until: datetime | None,
    *chosen: str | None,
) -> Profile:
    return {
        "id": player_id,
        "name": shown(name),
        "external_id": external_id,
        "banned": banned,
        "ban_reason": ban_reason,
        "banned_until": banned_until and timestamp(banned_until),
        "created_at": timestamp(created_at),
        **dict(zip(_CHOSEN, chosen, strict=True)),
    }
