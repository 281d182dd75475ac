"""Whether a log's seats could have been taken and left, and its moves made, by those it names."""

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import By, TilePlayed
from doublesix_service.rules.table.decide import Command
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.events import (
    Cancellation,
    EntropyAdded,
    Leaving,
    PlayerLeft,
    PlayerSeated,
    SeatKind,
    TableCancelled,
)
from doublesix_service.rules.table.seats import Join
from doublesix_service.rules.table.state import Event, Table


def fault_in_seating(table: Table, event: Event) -> Message | None:
    assert isinstance(event, PlayerSeated | EntropyAdded)
    if event.seat >= len(table.seats):
        return Message("logged_seat_missing", {"seat": event.seat})
    seat = table.seats[event.seat]
    if isinstance(event, EntropyAdded):
        if seat.player_id is None or seat.entropy is not None:
            return Message("logged_entropy_not_due", {"seat": event.seat})
        return None
    if seat.kind is not SeatKind.OPEN:
        return Message("logged_seat_taken", {"seat": event.seat})
    is_bot = event.kind is SeatKind.BOT
    if (
        event.kind is SeatKind.OPEN
        or not is_bot == (event.player_id is None) == bool(event.level)
        or event.player_id == ""
    ):
        return Message("logged_seat_of_no_kind")
    if not is_bot and seat.reserved_for not in (None, event.player_id):
        return Message("logged_seat_reserved", {"seat": event.seat})
    if table.seat_of(event.player_id) is not None:
        return Message("player_seated_twice")
    return None


def fault_in_mover(table: Table, played: TilePlayed) -> Message | None:
    kind = table.seats[played.seat].kind
    clock = [By.CLOCK] if table.setup.turn_seconds or kind is SeatKind.HTTP_BOT else []
    if played.by not in ([By.BOT] if kind is SeatKind.BOT else [By.PLAYER, *clock]):
        return Message("wrong_mover", {"seat": played.seat, "by": played.by})
    return None


def command_behind(table: Table, event: PlayerLeft | TableCancelled) -> Command | None:
    """The command that could have begun with this event. A timeout follows a move, and is none."""
    if isinstance(event, TableCancelled):
        if event.reason is not Cancellation.EMPTY:
            return Stop(event.reason)
        return Leave(table.setup.creator) if table.setup.creator and not table.players else None
    if event.seat >= len(table.seats):
        return None
    seat = table.seats[event.seat]
    if event.reason is Leaving.REPLACED:
        return Join(seat.timed_out.player_id) if seat.timed_out else None
    if event.reason is Leaving.DECLINED:
        return Leave(seat.reserved_for) if seat.reserved_for else None
    if event.reason is Leaving.TIMEOUT or seat.player_id is None:
        return None
    return Leave(seat.player_id, event.reason)
