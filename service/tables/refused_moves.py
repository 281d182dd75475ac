"""Moves that were turned down, kept outside the log as evidence."""

from typing import Any

from service.chain.entries import timestamp
from service.chain.keys import Keys
from service.db.database import Connection, take_turns
from service.rules.refusals import Code
from service.rules.table.moves import Move
from service.tables.snapshots import Snapshot

KEPT_PER_SEAT = 50


def record(
    connection: Connection, keys: Keys, now: Snapshot, seat: int, move: Move, code: Code
) -> None:
    """In a transaction. It goes under the hand in play, whatever turn it names: under an ended
    hand, its tile would be shown while the seat may still hold it.
    """
    hand = now.table.match.hand.number if now.table.match else 1
    take_turns(connection, f"refused {now.id} {seat}")
    connection.execute(
        """INSERT INTO refused_moves (table_id, hand, seat, turn, "end", sealed)
           SELECT %(table)s, %(hand)s, %(seat)s, %(turn)s, %(end)s, %(sealed)s
           WHERE %(kept)s > (SELECT count(*) FROM refused_moves
                             WHERE table_id = %(table)s AND hand = %(hand)s AND seat = %(seat)s)""",
        {
            "table": now.id,
            "hand": hand,
            "seat": seat,
            "turn": move.turn,
            "sealed": keys.seal_text(f"{move.tile} {code}", _place(now.id, hand, seat), move.turn),
            "end": move.end,
            "kept": KEPT_PER_SEAT,
        },
    )


def in_hand(connection: Connection, keys: Keys, table_id: str, hand: int) -> list[dict[str, Any]]:
    rows = connection.execute(
        """SELECT seat, at, turn, "end", tile || ' ' || code, sealed FROM refused_moves
           WHERE table_id = %s AND hand = %s ORDER BY at""",
        [table_id, hand],
    )
    moves = []
    for seat, at, turn, end, clear, sealed in rows:
        if text := clear or keys.unseal_text(sealed or b"", _place(table_id, hand, seat), turn):
            tile, _, code = text.partition(" ")
            when = {"seat": seat, "at": timestamp(at), "turn": turn}
            moves.append(when | {"tile": tile, "end": end, "code": code})
    return moves


def _place(table_id: str, hand: int, seat: int) -> str:
    """Part of the seal, so that a tile once shown cannot be recognised in another hand."""
    return f"refused {table_id} {hand} {seat}"
