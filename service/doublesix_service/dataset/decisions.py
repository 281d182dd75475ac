"""The rows of one match. They name no player, table or time."""

from collections.abc import Sequence
from typing import Any

from doublesix_service.audit.contents import setup_of
from doublesix_service.audit.replay import Replay
from doublesix_service.chain.entries import Entry
from doublesix_service.rules.codec.views import view_without_table
from doublesix_service.rules.events import By, HandEnded, MatchEnded, TilePlayed
from doublesix_service.rules.table.events import Origin, TableCreated
from doublesix_service.rules.table.state import Event, Table, evolve

Row = dict[str, Any]

_NO_ID = "00000000-0000-0000-0000-000000000000"


def events_in(entries: Sequence[Entry]) -> list[Event]:
    """Of a log that verifies, up to its last ended hand. No secret is unsealed for this."""
    return [setup_of(entries[0]), *(step.event for step in Replay(entries).steps(entries[1:]))]


def decisions(events: Sequence[Event]) -> list[Row]:
    """Only those of ended hands. A tutorial has none, since its moves are dictated."""
    first = events[0]
    if isinstance(first, TableCreated) and first.origin is Origin.TUTORIAL:
        return []
    winners = next((event.winners for event in events if isinstance(event, MatchEnded)), ())
    rows: list[Row] = []
    in_hand: list[Row] = []
    table = None
    for event in events:
        if table and isinstance(event, TilePlayed) and event.by is not By.RULES:
            in_hand.append(_decision(table, event))
        elif isinstance(event, HandEnded):
            rows += [row | {"outcome": _outcome(row["seat"], event, winners)} for row in in_hand]
            in_hand = []
        table = evolve(table, event)
    return rows


def _decision(table: Table, played: TilePlayed) -> Row:
    assert table.match is not None
    view, seat = view_without_table(table.match, played.seat, _NO_ID), table.seats[played.seat]
    if view["last_hand"]:
        # A seed hashes back to its table's commitment.
        view["last_hand"]["seed"] = view["commitment"]
    return {
        "ruleset": table.ruleset.name,
        "hand": table.match.hand.number,
        "turn": table.match.turn,
        "seat": played.seat,
        "by": (played.by if played.by is By.CLOCK else seat.kind).value,
        "level": seat.level,
        "view": view,
        "legal_moves": view["you"]["legal_moves"],
        "choice": {"tile": str(played.tile), "end": played.end, "points": played.points},
    }


def _outcome(seat: int, hand: HandEnded, winners: tuple[int, ...]) -> Row:
    return {
        "hand_reason": hand.reason.value,
        "hand_won": seat in hand.winners,
        "hand_points": hand.points[seat],
        "match_won": seat in winners if winners else None,
    }
