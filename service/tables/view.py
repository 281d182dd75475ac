"""A table as one caller sees it, in the shape of `api_spec.views.ViewSchema`."""

from collections.abc import Mapping
from typing import Any

from service.rules.catalogue import options_of
from service.rules.encoding import public_part
from service.rules.layout import ENDS, Layout
from service.rules.seating_events import SeatKind
from service.rules.sight import Sight, sight_of
from service.rules.table import Seat
from service.rules.tiles import names_of
from service.tables.store import Snapshot

View = dict[str, Any]


def view_of(
    snapshot: Snapshot, seat: int | None, names: Mapping[str, str], *, with_code: bool
) -> View:
    table, setup = snapshot.table, snapshot.table.setup
    sight = sight_of(table, seat)
    past = table.match.past if table.match else None
    return {
        "id": snapshot.id,
        "seq": snapshot.head.seq,
        "status": table.status,
        "ruleset": table.ruleset.name,
        "code": snapshot.code if with_code else None,
        "options": options_of(table.ruleset),
        "creator": setup.creator,
        "origin": setup.origin,
        "visibility": setup.visibility,
        "auto_start": setup.auto_start,
        "turn_seconds": setup.turn_seconds,
        "rated": setup.rated,
        "practice": setup.fixed_deals > 0,
        "commitment": setup.commitment,
        "rematch_id": None,
        "seats": [_seat(n, taken, sight.counts[n], names) for n, taken in enumerate(table.seats)],
        "scores": sight.scores,
        "bonus": sight.bonus,
        "stake": sight.stake,
        "hand_number": sight.hand_number,
        "boneyard": sight.boneyard,
        "ends": {end.value: number for end, number in sight.layout.ends().items()},
        "layout": _layout(sight.layout),
        "actions": [
            {"seat": by, "kind": kind, "tile": tile and str(tile), "end": end}
            for by, kind, tile, end in sight.actions
        ],
        "turn": None
        if table.asked is None
        else {"number": sight.turn, "seat": table.asked, "deadline": None},
        "you": None if seat is None else _you(sight),
        "last_hand": public_part(past.last_hand).data if past and past.last_hand else None,
        "winners": past.result.winners if past and past.result else None,
        "receipt": snapshot.head.receipt()._asdict(),
    }


def _seat(number: int, seat: Seat, tiles: int, names: Mapping[str, str]) -> View:
    name = f"Level {seat.level}" if seat.kind is SeatKind.BOT else names.get(seat.player_id or "")
    return {
        "seat": number,
        "kind": seat.kind,
        "player_id": seat.player_id,
        "name": name,
        "level": seat.level,
        "reserved_for": seat.reserved_for,
        "tiles": tiles,
    }


def _layout(layout: Layout) -> View:
    arms = {
        end.value: [{"tile": str(tile), "outer": outer} for tile, outer in arm]
        for end, arm in zip(ENDS, layout.arms, strict=True)
    }
    return {"centre": layout.centre and str(layout.centre), **arms}


def _you(sight: Sight) -> View:
    return {
        "seat": sight.seat,
        "tiles": names_of(sight.tiles),
        "legal_moves": [
            {"tile": str(tile), "end": end, "points": points}
            for tile, end, points in sight.legal_moves
        ],
    }
