"""Which names a player or a bot may take."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from doublesix_api_spec.names import shown
from doublesix_api_spec.staff import Action
from doublesix_service.auth import staff_actions
from doublesix_service.auth.callers import OPERATOR
from doublesix_service.db.database import Connection, Database
from doublesix_service.messages.message import Message
from doublesix_service.players.lookalikes import Words, spelling
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Invalid, Refusal

_OF_STAFF = Words(
    (
        *("admin", "admins", "administrator", "administrador", "administradora", "administración"),
        *("moderator", "moderators", "moderador", "moderadora", "operator", "operador"),
        *("support", "soporte", "suporte", "staff", "official", "oficial", "help desk"),
        *("customer service", "customer care", "atención al cliente", "servicio al cliente"),
    ),
    fillers=(
        *("the", "real", "game", "app", "system", "sys", "tech", "customer", "player", "team"),
        *("doublesix", "domino", "dominoes", "el", "de", "equipo", "tecnico"),
    ),
)
_of_the_operator = lru_cache(maxsize=1)(Words)


def check_allowed(connection: Connection, name: str) -> None:
    if _OF_STAFF.are_in(name):
        raise Refusal(ServiceCode.NAME_NOT_ALLOWED, Message("name_like_staff"))
    if _of_the_operator(_banned_words(connection)).are_in(name):
        raise Refusal(ServiceCode.NAME_NOT_ALLOWED, Message("name_has_banned_word"))


def check_change(connection: Connection, profile: Mapping[str, Any], name: str | None) -> None:
    """By the player, or a bot's maker. An app may send the name that they have with any change."""
    if name is None or shown(name) == profile["name"]:
        return
    if profile["name_locked"]:
        raise Refusal(ServiceCode.NAME_LOCKED, Message("name_locked"))
    check_allowed(connection, name)


class BannedWords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self) -> dict[str, Sequence[str]]:
        with self._database.connection() as connection:
            return {"words": _banned_words(connection)}

    def replace(self, words: Sequence[str]) -> dict[str, Sequence[str]]:
        for number, word in enumerate(words):
            if not spelling(word):
                raise Invalid.field(f"words.{number}", Message("word_without_letters"))
        kept = list(dict.fromkeys(words))
        with self._database.transaction() as connection:
            connection.execute(
                """INSERT INTO banned_words (words) VALUES (%s)
                   ON CONFLICT (only_row) DO UPDATE SET words = excluded.words""",
                [kept],
            )
            staff_actions.record(connection, OPERATOR, Action.BAN_WORDS)
        return {"words": kept}


def _banned_words(connection: Connection) -> tuple[str, ...]:
    row = connection.execute("SELECT words FROM banned_words").fetchone()
    return tuple(row[0]) if row else ()
