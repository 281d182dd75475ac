import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from doublesix_api_spec.staff import Action
from doublesix_service.auth import staff_actions, tokens
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.auth.limits import GUESTS, Limits
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.messages.message import Message
from doublesix_service.players import former_logins, names
from doublesix_service.players.profiles import Profile, profile_of
from doublesix_service.rules.refusals import Code, Refusal


@dataclass(frozen=True, slots=True)
class SignedIn:
    id: str
    name: str
    token: str = field(repr=False)


class Players:
    def __init__(self, database: Database, keys: KeysFile, limits: Limits) -> None:
        self._database = database
        self._keys = keys
        self._limits = limits

    def guest(self, name: str | None, address: str | None) -> SignedIn:
        self._limits.spend(GUESTS, address)
        with self._database.transaction() as connection:
            player_id = new_player(connection, name, "Guest")
            return signed_in(connection, profile_of(connection, player_id))

    def account(self, caller: Caller, external_id: str, name: str | None) -> SignedIn:
        """A new token for the one player with this id in the app's own accounts."""
        if not caller.keeps_accounts:
            raise Refusal(Code.FORBIDDEN, Message("external_id_is_for_operator"))
        with self._database.transaction() as connection:
            [(player_id, old_name, is_locked)] = connection.execute(
                """INSERT INTO players (id, name, external_id) VALUES (%s, %s, %s)
                   ON CONFLICT (external_id) DO UPDATE SET name = players.name
                   RETURNING id, name, name_locked""",
                [new_id(), _made_up("Player"), external_id],
            )
            former_logins.take_up(connection, self._keys.current(), [external_id], player_id)
            if name and name != old_name and not is_locked:
                names.check_allowed(connection, name)
                connection.execute("UPDATE players SET name = %s WHERE id = %s", [name, player_id])
            staff_actions.record(connection, caller, Action.MINT_TOKEN, player_id)
            return signed_in(connection, profile_of(connection, player_id))

    def names(self, player_ids: Iterable[str]) -> dict[str, str | None]:
        """Today's names. An erased player has none."""
        wanted = " ".join(filter(is_id, player_ids))
        if not wanted:
            return {}
        query = "SELECT id, name FROM players WHERE id = ANY (string_to_array(%s, ' ')::uuid[])"
        return dict(self._database.run(query, [wanted]))


def new_player(connection: Connection, name: str | None, title: str) -> str:
    """Their id. With no name, they get the title and a number."""
    if name:
        names.check_allowed(connection, name)
    player_id = new_id()
    query = "INSERT INTO players (id, name) VALUES (%s, %s)"
    connection.execute(query, [player_id, name or _made_up(title)])
    return player_id


def signed_in(connection: Connection, locked: Profile, identity_id: str | None = None) -> SignedIn:
    """With a new token. The player's row must be locked, so that no revocation misses it."""
    player_id = locked["id"]
    if locked["banned"]:
        raise tokens.banned(connection, player_id)
    return SignedIn(player_id, locked["name"], tokens.issue(connection, player_id, identity_id))


def _made_up(title: str) -> str:
    return f"{title} {secrets.randbelow(9000) + 1000}"
