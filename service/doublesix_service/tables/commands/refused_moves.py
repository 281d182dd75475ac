"""Moves that were turned down, kept outside the log as evidence."""

from collections.abc import Sequence
from typing import NamedTuple

from doublesix_service.chain.entries import timestamp
from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection, take_turns
from doublesix_service.rules.table.moves import Move
from doublesix_service.tables.snapshots import Snapshot

KEPT_PER_SEAT = 50


class RefusedMove(NamedTuple):
    """`hand` is the one that its turn belongs to. A late move `arrived_in` a later one."""

    hand: int
    arrived_in: int
    seat: int
    at: str
    turn: int
    tile: str
    end: str | None
    code: str


def record(
    connection: Connection, keys: Keys, now: Snapshot, seat: int, move: Move, code: str
) -> None:
    """In a transaction. It is stored with the hand in play, whatever turn it names, since the
    seat may hold its tile until that hand ends.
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


def read(
    connection: Connection,
    keys: Keys,
    table_id: str,
    first_turns: Sequence[int],
    hand: int | None = None,
) -> list[RefusedMove]:
    """Oldest first, of one hand or of all. `first_turns` has the turn that began each hand.

    A move that was altered in the database is left out.
    """
    rows = connection.execute(
        """SELECT belongs_to, hand, seat, at, turn, "end", tile || ' ' || code, sealed
           FROM refused_moves,
                least(hand, greatest(1, width_bucket(turn, %(firsts)s::bigint[]))) AS belongs_to
           WHERE table_id = %(table)s AND belongs_to = coalesce(%(hand)s, belongs_to)
           ORDER BY at""",
        {"table": table_id, "firsts": list(first_turns), "hand": hand},
    )
    moves = []
    for belongs_to, arrived_in, seat, at, turn, end, clear, sealed in rows:
        place = _place(table_id, arrived_in, seat)
        if text := clear or keys.unseal_text(sealed or b"", place, turn):
            tile, _, code = text.partition(" ")
            moves.append(
                RefusedMove(belongs_to, arrived_in, seat, timestamp(at), turn, tile, end, code)
            )
    return moves


def _place(table_id: str, hand: int, seat: int) -> str:
    """Part of the seal, so that a tile once shown cannot be recognised in another hand."""
    return f"refused {table_id} {hand} {seat}"
