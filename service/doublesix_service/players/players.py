import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from doublesix_api_spec.names import shown
from doublesix_api_spec.staff import Action
from doublesix_service.auth import staff_actions, tokens
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.limits import GUESTS, Limits
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.messages.message import Message
from doublesix_service.players.profiles import profile_of
from doublesix_service.rules.refusals import Code, Refusal


@dataclass(frozen=True, slots=True)
class SignedIn:
    id: str
    name: str
    token: str = field(repr=False)


class Players:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits

    def guest(self, name: str | None, address: str | None) -> SignedIn:
        self._limits.spend(GUESTS, address)
        with self._database.transaction() as connection:
            return sign_in(connection, name, None, "Guest")

    def account(self, caller: Caller, external_id: str, name: str | None) -> SignedIn:
        """A new token for the one player with this id in the app's own accounts."""
        if not caller.keeps_accounts:
            raise Refusal(Code.FORBIDDEN, Message("external_id_is_for_operator"))
        with self._database.transaction() as connection:
            player = sign_in(connection, name, external_id, "Player")
            staff_actions.record(connection, caller, Action.MINT_TOKEN, player.id)
            return player

    def names(self, player_ids: Iterable[str]) -> dict[str, str | None]:
        """Today's names. An erased player has none."""
        wanted = " ".join(filter(is_id, player_ids))
        if not wanted:
            return {}
        query = "SELECT id, name FROM players WHERE id = ANY (string_to_array(%s, ' ')::uuid[])"
        return dict(self._database.run(query, [wanted]))


def sign_in(
    connection: Connection, name: str | None, external_id: str | None, title: str
) -> SignedIn:
    [(player_id, name_now, is_banned)] = connection.execute(
        """INSERT INTO players (id, name, external_id) VALUES (%s, %s, %s)
           ON CONFLICT (external_id) DO UPDATE SET name = coalesce(%s, players.name)
           RETURNING id, name, banned""",
        [new_id(), name or f"{title} {secrets.randbelow(9000) + 1000}", external_id, name],
    )
    if is_banned:
        raise tokens.banned(connection, player_id)
    return SignedIn(player_id, shown(name_now), tokens.issue(connection, player_id))


def sign_in_again(connection: Connection, player_id: str) -> SignedIn:
    profile = profile_of(connection, player_id, lock=True)
    if profile["banned"]:
        raise tokens.banned(connection, player_id)
    return SignedIn(player_id, profile["name"], tokens.issue(connection, player_id))
