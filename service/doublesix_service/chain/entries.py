"""An event as it is published: linked to the one before it, hashed and signed."""

from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, NamedTuple

from doublesix_service.chain.canonical import canonical
from doublesix_service.chain.keys import SigningKey

FIRST_PREV_HASH = "0" * 64


class Receipt(NamedTuple):
    table_id: str
    seq: int
    hash: str
    key_id: str
    signature: str


class Leaf(NamedTuple):
    """An event as the register knows it."""

    log_id: str
    seq: int
    hash: str

    def __str__(self) -> str:
        return f"{self.log_id}:{self.seq}:{self.hash}"


class Entry(NamedTuple):
    table_id: str
    seq: int
    type: str
    at: str
    data: dict[str, Any]
    prev_hash: str
    hash: str
    key_id: str
    signature: str

    def receipt(self) -> Receipt:
        return Receipt(self.table_id, self.seq, self.hash, self.key_id, self.signature)

    def leaf(self) -> Leaf:
        return Leaf(self.table_id, self.seq, self.hash)


def timestamp(moment: datetime) -> str:
    """RFC 3339 in UTC with milliseconds. These sort as text in the order of time."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def hash_of(
    table_id: str, seq: int, event_type: str, at: str, data: dict[str, Any], prev_hash: str
) -> str:
    hashed: dict[str, Any] = {
        "table_id": table_id,
        "seq": seq,
        "type": event_type,
        "at": at,
        "data": data,
        "prev_hash": prev_hash,
    }
    return sha256(canonical(hashed)).hexdigest()


def signed_text(table_id: str, seq: int, entry_hash: str) -> bytes:
    return f"doublesix-event-v1:{table_id}:{seq}:{entry_hash}".encode(errors="replace")


def link(
    table_id: str,
    previous: Entry | None,
    event_type: str,
    data: dict[str, Any],
    now: str,
    key: SigningKey,
) -> Entry:
    """The entry after `previous`. Its time never goes back, whatever the clock does."""
    seq, at, prev_hash = (
        (previous.seq + 1, max(now, previous.at), previous.hash)
        if previous
        else (1, now, FIRST_PREV_HASH)
    )
    entry_hash = hash_of(table_id, seq, event_type, at, data, prev_hash)
    signature = key.sign(signed_text(table_id, seq, entry_hash))
    return Entry(table_id, seq, event_type, at, data, prev_hash, entry_hash, key.id, signature)
