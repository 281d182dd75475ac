"""Whether a log's seats could have been taken, and its moves made, by those it names."""

from service.rules.events import By, TilePlayed
from service.rules.seating_events import EntropyAdded, PlayerSeated, SeatKind
from service.rules.table import Event, Table


def fault_in_seating(table: Table, event: Event) -> str | None:
    assert isinstance(event, PlayerSeated | EntropyAdded)
    if event.seat >= len(table.seats):
        return f"There is no seat {event.seat}."
    seat = table.seats[event.seat]
    if isinstance(event, EntropyAdded):
        if seat.player_id is None or seat.entropy is not None:
            return f"Seat {event.seat} had no player, or had already given its entropy."
        return None
    if seat.kind is not SeatKind.OPEN:
        return f"Seat {event.seat} was already taken."
    is_bot = event.kind is SeatKind.BOT
    if event.kind is SeatKind.OPEN or not is_bot == (not event.player_id) == bool(event.level):
        return "A bot has a level and a player has an id, and neither has both."
    if not is_bot and seat.reserved_for not in (None, event.player_id):
        return f"Seat {event.seat} was reserved for another player."
    if table.seat_of(event.player_id) is not None:
        return "That player already had a seat."
    return None


def fault_in_mover(table: Table, played: TilePlayed) -> str | None:
    kind = table.seats[played.seat].kind
    if played.by is not (By.BOT if kind is SeatKind.BOT else By.PLAYER):
        return f"Seat {played.seat} is a {kind}'s, so its move cannot be by the {played.by}."
    return None
