"""The checks that know no dominoes: the chain, the signatures and a receipt."""

import re
from collections.abc import Iterable

from marshmallow import ValidationError

from doublesix_api_spec.fields import Time
from doublesix_service.audit.failures import Check, Failure, shown
from doublesix_service.audit.files import Log
from doublesix_service.audit.verdicts import Unchecked
from doublesix_service.chain.entries import FIRST_PREV_HASH, Entry, Receipt, hash_of, signed_text
from doublesix_service.chain.public_keys import KeySet
from doublesix_service.messages.message import Message

_TIME = Time()
_KEY_ID = re.compile("[A-Za-z0-9_-]{43}")


def check_chain(
    table_id: str,
    entries: Iterable[Entry],
    keys: KeySet,
    *,
    keys_may_lag: bool = False,
    previous: Entry | None = None,
) -> Unchecked | None:
    """A machine's own keys may lag behind a rotation, so there an unknown key proves nothing."""
    unchecked = None
    for seq, entry in enumerate(entries, previous.seq + 1 if previous else 1):
        if fault := _broken_link(table_id, seq, entry, previous):
            raise Failure(seq, Check.CHAIN, fault)
        if keys_may_lag and entry.key_id not in keys and _KEY_ID.fullmatch(entry.key_id):
            lacking = Message("key_not_here", {"seq": seq, "key_id": shown(entry.key_id)})
            unchecked = unchecked or Unchecked(seq, lacking)
        elif fault := _bad_signature(entry.receipt(), keys):
            raise Failure(seq, Check.SIGNATURE, Message("event_not_signed", {"fault": fault}))
        previous = entry
    return unchecked


def check_receipt(log: Log, receipt: Receipt, keys: KeySet) -> None:
    if receipt.table_id != log.table_id:
        fault = Message("receipt_of_another_table", {"table": shown(receipt.table_id)})
    elif forged := _bad_signature(receipt, keys):
        fault = Message("receipt_not_signed", {"fault": forged})
    elif not 1 <= receipt.seq <= len(log.entries):
        fault = Message("receipt_past_the_end", {"seq": receipt.seq, "last": len(log.entries)})
    elif log.entries[receipt.seq - 1].hash != receipt.hash:
        fault = Message("receipt_of_another_event", {"seq": receipt.seq})
    else:
        return
    raise Failure(receipt.seq, Check.RECEIPT, fault)


def _broken_link(table_id: str, seq: int, entry: Entry, previous: Entry | None) -> Message | None:
    if entry.seq != seq:
        return Message("event_missing", {"seq": seq, "found": shown(entry.seq)})
    if entry.table_id != table_id:
        return Message("event_of_another_table", {"table": shown(entry.table_id)})
    try:
        _TIME.deserialize(entry.at)
    except ValidationError:
        return Message("time_malformed", {"at": shown(entry.at)})
    try:
        matches = hash_of(*entry[:6]) == entry.hash
    except ValueError:
        matches = False
    if not matches:
        return Message("hash_mismatch")
    if entry.prev_hash != (previous.hash if previous else FIRST_PREV_HASH):
        return Message("link_broken")
    if previous and entry.at < previous.at:
        return Message("time_goes_back")
    return None


def _bad_signature(signed: Receipt, keys: KeySet) -> Message | None:
    if signed.key_id not in keys:
        return Message("key_not_the_services", {"key_id": shown(signed.key_id)})
    message = signed_text(signed.table_id, signed.seq, signed.hash)
    if not keys[signed.key_id].signed(message, signed.signature):
        return Message("signature_forged")
    return None
