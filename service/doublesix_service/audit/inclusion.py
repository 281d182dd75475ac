"""A log against the register."""

from collections.abc import Collection, Iterable

from doublesix_service.audit.failures import Check, Failure, shown
from doublesix_service.audit.files import Inclusion, Log
from doublesix_service.audit.verdicts import Unchecked
from doublesix_service.chain import merkle
from doublesix_service.chain.entries import Leaf
from doublesix_service.chain.public_keys import KeySet
from doublesix_service.messages.message import Message


def check_inclusion(
    log: Log, ended_at: int | None, proof: Inclusion, trusted: KeySet | None
) -> Unchecked | None:
    """`ended_at` is the `seq` of the log's ending. An earlier leaf would leave the rest open."""
    leaf, index, hashes, checkpoint = proof
    is_signed = checkpoint.is_signed(log.keys if trusted is None else trusted)
    if leaf.log_id != log.table_id:
        fault = Message("leaf_of_another_log", {"log": shown(leaf.log_id)})
    elif is_signed is False or (trusted is not None and not is_signed):
        fault = Message("checkpoint_not_signed")
    elif not merkle.includes(checkpoint.root, checkpoint.size, index, str(leaf).encode(), hashes):
        fault = Message("leaf_not_in_tree")
    else:
        check_leaves(log, [leaf])
        if ended_at is not None and ended_at <= leaf.seq:
            return None if is_signed else Unchecked(leaf.seq + 1, Message("checkpoint_key_unknown"))
        fault = Message("leaf_before_the_end", {"seq": leaf.seq})
    raise Failure(leaf.seq, Check.INCLUSION, fault)


def check_leaves(log: Log, leaves: Iterable[Leaf]) -> None:
    last = len(log.entries)
    for leaf in leaves:
        if leaf.seq > last:
            fault = Message("leaf_past_the_end", {"seq": leaf.seq, "last": last})
            raise Failure(last + 1, Check.INCLUSION, fault)
        if log.entries[leaf.seq - 1].hash != leaf.hash:
            fault = Message("leaf_of_another_event", {"seq": leaf.seq})
            raise Failure(leaf.seq, Check.INCLUSION, fault)


def check_registered(log: Log, ended_at: int | None, leaves: Collection[Leaf]) -> None:
    """For one who has all of the log's leaves: its ending has one, as has each later event."""
    check_leaves(log, leaves)
    for entry in log.entries[ended_at - 1 :] if ended_at else ():
        if entry.leaf() not in leaves:
            raise Failure(entry.seq, Check.INCLUSION, Message("leaf_missing"))
