"""Making and managing HTTP bots."""

from typing import Any, NamedTuple

from doublesix_service.auth import callers, tokens
from doublesix_service.auth.callers import Caller, Role
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.auth.limits import NEW_BOTS, Limits
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import new_id
from doublesix_service.db.items import by_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.jobs import due
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.players import bot_calls, http_bots, names
from doublesix_service.players.http_bots import Accepts
from doublesix_service.players.profiles import names_shown, profile_of
from doublesix_service.players.removal import Removal
from doublesix_service.refusals import TooMany
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.webhooks import signatures
from doublesix_service.webhooks.guard import Guard

Bot = dict[str, Any]

_BOTS = """SELECT created_at, id, name, maker_id, accepts, rulesets, ladder, webhook_url
           FROM http_bots JOIN players ON id = player_id"""


class Choices(NamedTuple):
    """What is None stays as it is, and an empty `webhook_url` makes it a pull bot."""

    name: str | None = None
    webhook_url: str | None = None
    accepts: str | None = None
    rulesets: list[str] | None = None
    ladder: bool | None = None


class Bots:
    def __init__(
        self,
        database: Database,
        keys: KeysFile,
        notifications: Notifications,
        limits: Limits,
        guard: Guard,
        removal: Removal,
    ) -> None:
        self._database = database
        self._keys = keys
        self._notifications = notifications
        self._limits = limits
        self._guard = guard
        self._removal = removal

    def create(self, caller: Caller, chosen: Choices) -> Bot:
        maker_id, bot_id, secret = callers.person(caller), new_id(), signatures.new_secret()
        self._limits.spend(NEW_BOTS, maker_id)
        self._check_url(chosen.webhook_url)
        with self._database.transaction() as connection:
            if profile_of(connection, maker_id, lock=True)["banned"]:
                raise tokens.banned(connection, maker_id)
            most = self._limits.most.bots
            if most and len(http_bots.made_by(connection, maker_id)) >= most:
                raise TooMany(Message("too_many_bots", {"most": most}))
            names.check_allowed(connection, chosen.name or "")
            sealed = signatures.sealed(self._keys.current(), bot_id, secret)
            query = "INSERT INTO players (id, name, maker_id) VALUES (%s, %s, %s)"
            connection.execute(query, [bot_id, chosen.name, maker_id])
            connection.execute(
                """INSERT INTO http_bots (player_id, accepts, secret, rulesets)
                   VALUES (%s, %s, %s, %s)""",
                [bot_id, Accepts.MAKER, sealed, list(RULESETS)],
            )
            _apply(connection, bot_id, chosen)
            token = tokens.issue(connection, bot_id)
            return _seen(connection, caller, bot_id) | {"token": token, "webhook_secret": secret}

    def listed(self, maker_id: str, paging: Paging) -> Listing:
        return paging.read(self._database, _BOTS, item=names_shown, where={"maker_id": maker_id})

    def read(self, caller: Caller, bot_id: str) -> Bot:
        with self._database.connection() as connection:
            return _seen(connection, caller, bot_id)

    def calls(self, caller: Caller, bot_id: str, paging: Paging) -> Listing:
        self.read(caller, bot_id)
        # Why a move was illegal can name a tile that the bot still holds.
        keys = None if caller.role is Role.OPERATOR else self._keys.current()
        return bot_calls.listed(self._database, keys, bot_id, paging)

    def change(self, caller: Caller, bot_id: str, chosen: Choices) -> Bot:
        _check_maker(caller, self.read(caller, bot_id))
        self._check_url(chosen.webhook_url)
        with self._database.transaction() as connection:
            names.check_change(connection, profile_of(connection, bot_id, lock=True), chosen.name)
            query = "UPDATE players SET name = coalesce(%s, name) WHERE id = %s"
            connection.execute(query, [chosen.name, bot_id])
            _apply(connection, bot_id, chosen)
            if chosen.webhook_url:
                due.call_where_awaited(connection, bot_id)
            changed = _seen(connection, caller, bot_id)
        self._notifications.announce(due.Outbound.CALLS)
        return changed

    def renew_credentials(self, caller: Caller, bot_id: str) -> Bot:
        secret = signatures.new_secret()
        with self._database.transaction() as connection:
            _check_maker(caller, bot := _seen(connection, caller, bot_id))
            profile_of(connection, bot_id, lock=True)
            connection.execute(
                "UPDATE http_bots SET secret = %s WHERE player_id = %s",
                [signatures.sealed(self._keys.current(), bot_id, secret), bot_id],
            )
            ended, token = tokens.revoke(connection, bot_id), tokens.issue(connection, bot_id)
        self._notifications.announce(*ended)
        return bot | {"token": token, "webhook_secret": secret}

    def delete(self, caller: Caller, bot_id: str) -> None:
        self._removal.erase(caller, self.read(caller, bot_id)["id"])

    def _check_url(self, url: str | None) -> None:
        if url:
            self._guard.check(url, "webhook_url")


def _apply(connection: Connection, bot_id: str, chosen: Choices) -> None:
    games = chosen.rulesets and list(dict.fromkeys(chosen.rulesets))
    connection.execute(
        """UPDATE http_bots SET accepts = coalesce(%s, accepts), rulesets = coalesce(%s, rulesets),
               ladder = coalesce(%s, ladder), webhook_url = nullif(coalesce(%s, webhook_url), '')
           WHERE player_id = %s""",
        [chosen.accepts, games, chosen.ladder, chosen.webhook_url, bot_id],
    )
    if chosen.webhook_url:
        query = "UPDATE http_bots SET answered = NULL, doubted_at = now() WHERE player_id = %s"
        connection.execute(query, [bot_id])


def _seen(connection: Connection, caller: Caller, bot_id: str) -> Bot:
    bot = by_id(connection, f"{_BOTS} WHERE id = %s", bot_id)
    if bot and (caller.role is Role.OPERATOR or caller.player_id in (bot["id"], bot["maker_id"])):
        return names_shown(bot)
    raise Refusal(Code.NOT_FOUND, Message("no_such_bot"))


def _check_maker(caller: Caller, bot: Bot) -> None:
    """Whoever has a bot's token, or sets its URL, sees its tiles."""
    if caller.player_id != bot["maker_id"]:
        raise Refusal(Code.FORBIDDEN, Message("maker_only"))
