"""Read-only tokens for one table."""

from datetime import datetime
from typing import Any

from doublesix_service.auth import callers, tokens
from doublesix_service.auth.callers import Caller
from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.ids import is_id, new_id
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.refusals import TooMany
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.tables.read_models import summaries

MAX_SHARES = 100


class Shares:
    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._notifications = notifications
        self._database = database

    def create(self, caller: Caller, table_id: str, hand: int | None) -> dict[str, Any]:
        share_id, token = new_id(), tokens.new_token(tokens.SHARE_PREFIX)
        with self._database.transaction() as connection:
            maker = _sharer(connection, caller, table_id)
            take_turns(connection, f"shares {table_id}")
            query = """SELECT count(*) FROM shares
                       WHERE table_id = %s AND player_id IS NOT DISTINCT FROM %s"""
            [(count,)] = connection.execute(query, [table_id, maker])
            if count >= MAX_SHARES:
                raise TooMany(Message("too_many_shares", {"most": MAX_SHARES}))
            [(created_at,)] = connection.execute(
                """INSERT INTO shares (id, token_hash, table_id, player_id, hand)
                   VALUES (%s, %s, %s, %s, %s) RETURNING created_at""",
                [share_id, tokens.digest(token), table_id, maker, hand],
            )
        return _share(created_at, share_id, hand) | {"token": token}

    def listed(self, caller: Caller, table_id: str, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            maker = _sharer(connection, caller, table_id)
            rows = connection.execute(
                """SELECT created_at, id, hand FROM shares
                   WHERE table_id = %(table)s AND (%(maker)s::uuid IS NULL OR player_id = %(maker)s)
                     AND (created_at, id) > (%(after_time)s, %(after_id)s)
                   ORDER BY created_at, id LIMIT %(limit)s""",
                paging.parameters() | {"table": table_id, "maker": maker},
            ).fetchall()
        return paging.listing(rows, _share)

    def revoke(self, caller: Caller, table_id: str, share_id: str) -> None:
        with self._database.connection() as connection:
            maker = _sharer(connection, caller, table_id)
            query = """DELETE FROM shares WHERE id = %(id)s AND table_id = %(table)s
                       AND (%(maker)s::uuid IS NULL OR player_id = %(maker)s)
                       RETURNING token_hash"""
            which = {"id": share_id, "table": table_id, "maker": maker}
            ended = is_id(share_id) and connection.execute(query, which).fetchone()
        if not ended:
            raise Refusal(Code.NOT_FOUND, Message("no_such_share"))
        self._notifications.announce(ended[0].hex())


def _sharer(connection: Connection, caller: Caller, table_id: str) -> str | None:
    """The player's id, or None for the operator, who manages everyone's shares."""
    summaries.check_sees(connection, caller, table_id)
    player_id = callers.player_or_operator(caller)
    if player_id is not None and not summaries.sat_at(connection, player_id, table_id):
        raise Refusal(Code.NOT_SEATED, Message("sharing_without_seat"))
    return player_id


def _share(created_at: datetime, share_id: str, hand: int | None) -> dict[str, Any]:
    return {"id": share_id, "hand": hand, "created_at": timestamp(created_at)}
