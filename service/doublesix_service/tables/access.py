"""Who may see a table, and who may sit at it."""

from doublesix_service.auth.callers import Caller, Role, player_id_of
from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.events import SeatKind, Visibility
from doublesix_service.rules.table.state import Status, Table
from doublesix_service.tables.snapshots import Snapshot


def no_such_table() -> Refusal:
    return Refusal(Code.NOT_FOUND, Message("no_such_table"))


def sees(caller: Caller, table_id: str, visibility: Visibility, *, is_member: bool) -> bool:
    if caller.role is Role.SHARE or caller.table_id == table_id:
        return caller.table_id == table_id
    return is_member or caller.is_support or visibility is Visibility.PUBLIC


def sees_table(caller: Caller, now: Snapshot) -> bool:
    table = now.table
    return sees(caller, now.id, table.setup.visibility, is_member=caller.player_id in table.members)


def check_sees(caller: Caller, now: Snapshot) -> None:
    if not sees_table(caller, now):
        raise no_such_table()


def sees_code(caller: Caller, table: Table) -> bool:
    """Support sees a code only once it can no longer get anyone a seat."""
    if caller.player_id is not None:
        return (
            caller.player_id == table.setup.creator or table.seat_of(caller.player_id) is not None
        )
    return caller.role is Role.OPERATOR or (
        caller.is_support and table.status is not Status.WAITING
    )


def seat_kind(caller: Caller) -> SeatKind:
    return SeatKind.HTTP_BOT if caller.is_bot else SeatKind.PLAYER


def joiner(caller: Caller, table: Table) -> str:
    """The id of a player who may join without the room code, or has nothing left to join."""
    player_id = player_id_of(caller)
    expected = (table.setup.creator, *table.players, *table.invited)
    shut = table.setup.visibility is Visibility.PRIVATE and table.status is Status.WAITING
    if shut and player_id not in expected:
        raise Refusal(Code.FORBIDDEN, Message("seat_no_longer_held"))
    return player_id
