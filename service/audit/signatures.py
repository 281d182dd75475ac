"""The checks that know no dominoes: the chain, the signatures and a receipt."""

from collections.abc import Iterable

from marshmallow import ValidationError

from api_spec.fields import Time
from service.audit.failures import Check, Failure, shown
from service.audit.files import Log
from service.chain.entries import FIRST_PREV_HASH, Entry, Receipt, hash_of, signed_text
from service.chain.public_keys import KeySet

_TIME = Time()


def check_chain(table_id: str, entries: Iterable[Entry], keys: KeySet) -> None:
    previous = None
    for seq, entry in enumerate(entries, 1):
        if fault := _broken_link(table_id, seq, entry, previous):
            raise Failure(seq, Check.CHAIN, fault)
        if fault := _bad_signature(entry.receipt(), keys):
            raise Failure(seq, Check.SIGNATURE, f"This event {fault}.")
        previous = entry


def check_receipt(log: Log, receipt: Receipt, keys: KeySet) -> None:
    if receipt.table_id != log.table_id:
        fault = f"The receipt is for another table, {shown(receipt.table_id)}."
    elif forged := _bad_signature(receipt, keys):
        fault = f"The receipt {forged}, so it proves nothing about this log."
    elif not 1 <= receipt.seq <= len(log.entries):
        fault = (
            f"The receipt proves that event {receipt.seq} was written, but the log ends at event "
            f"{len(log.entries)}. It was cut, or exported before the receipt was given."
        )
    elif log.entries[receipt.seq - 1].hash != receipt.hash:
        fault = (
            f"The service signed another event {receipt.seq} than the one in this log. "
            "The log was rewritten, at that event or before it."
        )
    else:
        return
    raise Failure(receipt.seq, Check.RECEIPT, fault)


def _broken_link(table_id: str, seq: int, entry: Entry, previous: Entry | None) -> str | None:
    if entry.seq != seq:
        return f"Event {seq} is missing or out of order: event {shown(entry.seq)} is in its place."
    if entry.table_id != table_id:
        return f"This event belongs to another table, {shown(entry.table_id)}."
    try:
        _TIME.deserialize(entry.at)
    except ValidationError:
        return (
            f"Its time, {shown(entry.at)}, is not in the service's form. If a program "
            "has saved this file anew, it may have rewritten them: verify the original download."
        )
    try:
        matches = hash_of(*entry[:6]) == entry.hash
    except ValueError:
        matches = False
    if not matches:
        return "This event does not match its hash: it was changed after it was written."
    if entry.prev_hash != (previous.hash if previous else FIRST_PREV_HASH):
        return "This event does not follow from the one before it: one of them was replaced."
    if previous and entry.at < previous.at:
        return "Its time is earlier than that of the event before it."
    return None


def _bad_signature(signed: Receipt, keys: KeySet) -> str | None:
    if signed.key_id not in keys:
        return f"was signed by a key that is not one of the service's, {shown(signed.key_id)}"
    message = signed_text(signed.table_id, signed.seq, signed.hash)
    if not keys[signed.key_id].signed(message, signed.signature):
        return "has a signature that its key did not make"
    return None
