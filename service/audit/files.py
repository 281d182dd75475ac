"""Exports, key sets and receipts, from bytes that nobody vouches for."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_origin, get_type_hints

from api_spec import json_text
from api_spec.audit import LOG_FORMAT
from service.audit.failures import Unusable, shown
from service.chain.entries import Entry, Receipt
from service.chain.public_keys import KeySet, PublicKey

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_DATA_DEPTH = 16

_CALLED = {str: "text", int: "a whole number", dict: "an object", list: "a list"}


def _members_of(record: type) -> dict[str, type]:
    return {name: get_origin(kind) or kind for name, kind in get_type_hints(record).items()}


_ENTRY, _RECEIPT = _members_of(Entry), _members_of(Receipt)


class Log(NamedTuple):
    table_id: str
    keys: KeySet
    entries: Sequence[Entry]

    @classmethod
    def of(cls, table_id: str, entries: Sequence[Entry], known: KeySet) -> "Log":
        """With only the keys that it uses, so that a rotation leaves an old export as it was."""
        used = {entry.key_id for entry in entries}
        return cls(table_id, {kid: key for kid, key in known.items() if kid in used}, entries)

    def export(self) -> dict[str, Any]:
        return {
            "format": LOG_FORMAT,
            "table_id": self.table_id,
            "keys": [key.jwk() for key in self.keys.values()],
            "events": [entry._asdict() for entry in self.entries],
        }


def read_log(content: bytes) -> Log:
    export = _parsed(content)
    [log_format] = _taken(export, {"format": str}, "It is not an exported log: it")
    if log_format != LOG_FORMAT:
        raise Unusable(f"Its format is {shown(log_format)}, and this version reads {LOG_FORMAT}.")
    table_id, keys, events = _taken(export, {"table_id": str, "keys": list, "events": list}, "It")
    if not events:
        raise Unusable("It has no events.")
    entries = [Entry(*_taken(event, _ENTRY, f"Event {n}")) for n, event in enumerate(events, 1)]
    for n, entry in enumerate(entries, 1):
        if _deeper_than(MAX_DATA_DEPTH, entry.data):
            raise Unusable(f"Event {n} is nested more than {MAX_DATA_DEPTH} deep.")
    return Log(table_id, _key_set(keys), entries)


def read_keys(content: bytes) -> KeySet:
    found = _parsed(content)
    if isinstance(found, dict) and "events" in found:
        raise Unusable("It is a log, which cannot vouch for itself. Use the answer of /v1/keys.")
    [keys] = _taken(found, {"keys": list}, "It is not the answer of /v1/keys: it")
    return _key_set(keys)


def read_receipt(content: bytes) -> Receipt:
    """A receipt alone, or in the view that it came in."""
    found = _parsed(content)
    receipt = found.get("receipt", found) if isinstance(found, dict) else found
    return Receipt(*_taken(receipt, _RECEIPT, "It is not a receipt: it"))


def _parsed(content: bytes) -> Any:
    if len(content) > MAX_FILE_BYTES:
        raise Unusable(f"It is over {MAX_FILE_BYTES >> 20} MiB, which is more than any log.")
    try:
        return json_text.parse(content)
    except ValueError as error:
        raise Unusable(f"It is not JSON: {error}.") from None


def _taken(value: Any, members: dict[str, type], subject: str) -> list[Any]:
    if not isinstance(value, dict):
        raise Unusable(f"{subject} is not a JSON object.")
    for name, kind in members.items():
        if name not in value:
            raise Unusable(f'{subject} has no "{name}".')
        if type(value[name]) is not kind:
            raise Unusable(f'{subject} has a "{name}" that is not {_CALLED[kind]}.')
    return [value[name] for name in members]


def _key_set(jwks: list[Any]) -> KeySet:
    keys = {}
    for n, jwk in enumerate(jwks, 1):
        try:
            key = PublicKey.from_jwk(jwk)
        except ValueError as error:
            raise Unusable(f"Key {n} is damaged: {error}.") from None
        keys[key.id] = key
    return keys


def _deeper_than(depth: int, value: Any) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, item) for item in inner)
