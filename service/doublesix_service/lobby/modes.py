"""Modes: the operator's house rules under a name. A table copies them when it is made."""

from typing import Any, NamedTuple

from psycopg.types.json import Json

from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.items import items
from doublesix_service.messages.message import Message
from doublesix_service.ratings.pools import Pool
from doublesix_service.refusals import TooMany
from doublesix_service.rules.games.catalogue import (
    RULES_VERSION,
    RULESETS,
    options_of,
    stored_ruleset,
)
from doublesix_service.rules.refusals import Code, Invalid, Refusal
from doublesix_service.rules.ruleset import Ruleset

MAX_MODES = 100
TURN_SECONDS = 30

Mode = dict[str, Any]

_FIELDS = ("name", "title", "ruleset", "options", "turn_seconds")
_SELECT = f"SELECT {', '.join(_FIELDS)} FROM modes"


class HouseRules(NamedTuple):
    pool: Pool
    ruleset: Ruleset
    turn_seconds: int


def rules_of(connection: Connection, pool: Pool) -> HouseRules | None:
    """None if its mode has been deleted, or is now of another game."""
    if pool.mode is None:
        return HouseRules(pool, RULESETS[pool.ruleset](), TURN_SECONDS)
    mode = _named(connection, pool.mode)
    if mode is None or mode["ruleset"] != pool.ruleset:
        return None
    ruleset = stored_ruleset(pool.ruleset, mode["options"], RULES_VERSION)
    return HouseRules(pool, ruleset, mode["turn_seconds"])


class Modes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, name: str, title: str | None, ruleset: Ruleset, seconds: int | None) -> Mode:
        values = (name, title, ruleset.name, options_of(ruleset), seconds or TURN_SECONDS)
        mode = dict(zip(_FIELDS, values, strict=True))
        with self._database.transaction() as connection:
            take_turns(connection, "modes")
            connection.execute("DELETE FROM modes WHERE name = %s", [name])
            [(others,)] = connection.execute("SELECT count(*) FROM modes")
            if others >= MAX_MODES:
                raise TooMany(Message("too_many_modes", {"most": MAX_MODES}))
            query = "INSERT INTO modes SELECT * FROM json_populate_record(NULL::modes, %s)"
            connection.execute(query, [Json(mode)])
        return mode

    def listed(self) -> list[Mode]:
        with self._database.connection() as connection:
            return items(connection, f"{_SELECT} ORDER BY name")

    def read(self, name: str) -> Mode:
        with self._database.connection() as connection:
            if mode := _named(connection, name):
                return mode
        raise Refusal(Code.NOT_FOUND, Message("no_such_mode"))

    def delete(self, name: str) -> None:
        """Its ratings stay, for if the name comes back."""
        self._database.run("DELETE FROM modes WHERE name = %s", [name])

    def pool_for(self, ruleset: str | None, name: str | None) -> Pool:
        """The one that a request asks for."""
        if name is None:
            if ruleset is None:
                raise Invalid.field("ruleset", Message("field_missing"))
            return Pool(ruleset)
        with self._database.connection() as connection:
            mode = _named(connection, name)
        if mode is None:
            raise Invalid.field("mode", Message("no_such_mode"))
        if ruleset not in (None, mode["ruleset"]):
            raise Invalid.field("mode", Message("mode_of_another_game", {"game": mode["ruleset"]}))
        return Pool(mode["ruleset"], name)


def _named(connection: Connection, name: str) -> Mode | None:
    return next(iter(items(connection, f"{_SELECT} WHERE name = %s", [name])), None)
