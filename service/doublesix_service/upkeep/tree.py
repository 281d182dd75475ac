"""Auditing the register: each leaf against its event, and the tree against its leaves."""

from collections.abc import Iterator

from doublesix_service.auth import rotations
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain import checkpoints
from doublesix_service.chain.checkpoints import Checkpoint
from doublesix_service.chain.entries import Leaf
from doublesix_service.db.database import Connection, Database
from doublesix_service.ledger import register
from doublesix_service.upkeep.passes import Batch, Fault, Pass

LEAVES_AT_ONCE = 5000
SUBJECT = "register"

_WITH_EVENT = """SELECT log_id, seq, encode(hash, 'hex'), (
        SELECT hash = leaves.hash FROM events WHERE (table_id, seq) = (log_id, leaves.seq))
    FROM leaves"""


def audit(database: Database, keys: KeysFile, saved: Checkpoint | None) -> Pass:
    with database.connection() as connection:
        [(placed,)] = connection.execute("SELECT coalesce(max(place) + 1, 0) FROM leaves")
        size = register.size(connection)

    def batches(cursor: str | None) -> Iterator[Batch]:
        for first in range(int(cursor or 0), size, LEAVES_AT_ONCE):
            stop = min(first + LEAVES_AT_ONCE, size)
            with database.connection() as connection:
                faults = list(_faults(connection, first, stop))
            yield Batch(str(stop), stop - first, faults)
        with database.connection() as connection:
            faults = [*_unplaced(connection), *(_against(connection, keys, saved) if saved else ())]
        if placed > size:
            faults.append(Fault(SUBJECT, f"tree: It has only {size} of its {placed} leaves."))
        yield Batch(None, 0, faults)

    return Pass("Leaves", size, batches)


def _faults(connection: Connection, first: int, stop: int) -> Iterator[Fault]:
    query = f"{_WITH_EVENT} WHERE place >= %s AND place < %s ORDER BY place"
    rows = connection.execute(query, [first, stop]).fetchall()
    yield from (_lost(log_id, seq, is_same) for log_id, seq, _, is_same in rows if not is_same)
    try:
        nodes = register.nodes_for(connection, first, [Leaf(*row[:3]) for row in rows])
        is_true = len(rows) == stop - first and register.nodes(connection, nodes) == nodes
    except register.MissingNode:
        is_true = False
    if not is_true:
        yield Fault(SUBJECT, f"tree: Leaves {first} to {stop - 1} do not give its hashes.")


def _unplaced(connection: Connection) -> Iterator[Fault]:
    query = f"""SELECT * FROM ({_WITH_EVENT} WHERE place IS NULL) AS new (id, seq, hash, is_same)
                WHERE is_same IS NOT true LIMIT {LEAVES_AT_ONCE}"""
    return (_lost(log_id, seq, is_same) for log_id, seq, _, is_same in connection.execute(query))


def _lost(log_id: str, seq: int, is_same: bool | None) -> Fault:
    fate = "is missing" if is_same is None else "differs"
    return Fault(log_id, f"inclusion at event {seq}: This event was registered, and {fate}.")


def _against(connection: Connection, keys: KeysFile, saved: Checkpoint) -> Iterator[Fault]:
    """The batches have held each stored node to the leaves, so the nodes can speak for those."""
    current, size = keys.current(), register.size(connection)
    public = rotations.public_keys(connection, current)
    if saved.origin != checkpoints.origin_of(current):
        yield Fault(SUBJECT, "checkpoint: It is another installation's.")
    elif (is_signed := saved.is_signed(public)) is False:
        yield Fault(SUBJECT, "checkpoint: It was changed after it was signed.")
    elif saved.size > size:
        yield Fault(SUBJECT, f"checkpoint: It has {saved.size} leaves, and the tree only {size}.")
    elif not _has_root(connection, saved):
        yield Fault(SUBJECT, f"checkpoint: The tree's first {saved.size} leaves were rewritten.")
    elif not is_signed:
        yield Fault(SUBJECT, "not verified: This machine lacks the checkpoint's key.", False)


def _has_root(connection: Connection, saved: Checkpoint) -> bool:
    try:
        return register.roots(connection, [range(saved.size)]) == [saved.root]
    except register.MissingNode:
        return False
