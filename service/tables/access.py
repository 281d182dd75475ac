"""Who may see a table, and who may sit at it."""

from service.players.callers import Caller, Role
from service.rules.refusals import Code, Refusal
from service.rules.seating_events import Visibility
from service.rules.table import Table


def no_such_table() -> Refusal:
    detail = "There is no such table, or it is private. Check the id, or join by room code."
    return Refusal(Code.NOT_FOUND, detail)


def check_sees(caller: Caller, table: Table) -> None:
    public = table.setup.visibility is Visibility.PUBLIC
    if not (public or caller.is_staff or caller.player_id in table.members):
        raise no_such_table()


def sees_code(caller: Caller, table: Table) -> bool:
    return (
        caller.role is Role.OPERATOR
        or table.seat_of(caller.player_id) is not None
        or (caller.player_id is not None and caller.player_id == table.setup.creator)
    )


def player_id_of(caller: Caller) -> str:
    if caller.player_id is None:
        raise Refusal(Code.FORBIDDEN, "This is for players. Send a player's token.")
    return caller.player_id


def player_or_operator(caller: Caller) -> str | None:
    """The player's id, or None for the operator."""
    return None if caller.role is Role.OPERATOR else player_id_of(caller)
