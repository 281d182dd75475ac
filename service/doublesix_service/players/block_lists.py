"""A player's own list of those whom they have blocked."""

from collections.abc import Callable

from doublesix_api_spec.home_stream import NoticeType
from doublesix_api_spec.names import shown
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Database
from doublesix_service.db.ids import is_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.players import friends
from doublesix_service.players.home_stream import notify
from doublesix_service.players.profiles import profile_of
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Invalid

MAX_BLOCKS = 1000


class BlockLists:
    def __init__(
        self,
        database: Database,
        notifications: Notifications,
        decline_invitations: Callable[[str, str], None],
    ) -> None:
        self._database = database
        self._notifications = notifications
        self._decline_invitations = decline_invitations

    def block(self, player_id: str, other_id: str) -> None:
        """Also ends a friendship, and declines any invitation that the other has already sent."""
        if other_id == player_id:
            raise Invalid.field("player_id", Message("block_yourself"))
        with self._database.transaction() as connection:
            profile_of(connection, other_id)
            friends.lock(connection, player_id, other_id)
            query = "SELECT count(*) FROM blocks WHERE player_id = %s AND blocked_id <> %s"
            [(count,)] = connection.execute(query, [player_id, other_id])
            if count >= MAX_BLOCKS:
                raise TooMany(Message("too_many_blocks", {"most": MAX_BLOCKS}))
            query = "INSERT INTO blocks VALUES (%s, %s) ON CONFLICT DO NOTHING"
            connection.execute(query, [player_id, other_id])
            were_friends = friends.part(connection, player_id, other_id)
        if were_friends:
            notify(self._notifications, other_id, NoticeType.FRIEND, player_id)
        self._decline_invitations(player_id, other_id)

    def unblock(self, player_id: str, other_id: str) -> None:
        if is_id(other_id):
            with self._database.connection() as connection:
                query = "DELETE FROM blocks WHERE player_id = %s AND blocked_id = %s"
                connection.execute(query, [player_id, other_id])

    def listed(self, player_id: str, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT blocks.created_at, blocked_id, name
                   FROM blocks JOIN players ON id = blocked_id WHERE player_id = %(player)s
                     AND (blocks.created_at, blocked_id) > (%(after_time)s, %(after_id)s)
                   ORDER BY 1, 2 LIMIT %(limit)s""",
                paging.parameters() | {"player": player_id},
            ).fetchall()
        return paging.listing(
            rows,
            lambda at, other, name: {
                "player_id": other,
                "name": name and shown(name),
                "at": timestamp(at),
            },
        )
