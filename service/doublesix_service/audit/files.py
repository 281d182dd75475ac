"""Exports, key sets, receipts and the register's proofs, from bytes that nobody vouches for."""

import json
import re
from base64 import b64decode
from collections.abc import Sequence
from typing import Any, NamedTuple, get_origin, get_type_hints

from doublesix_api_spec import json_text
from doublesix_api_spec.audit import LOG_FORMAT
from doublesix_api_spec.tournaments import TOURNAMENT_FORMAT
from doublesix_service.audit.entropy import OwnEntropy
from doublesix_service.audit.failures import NewerFormat, Unusable, shown
from doublesix_service.chain.checkpoints import Checkpoint
from doublesix_service.chain.entries import Entry, Leaf, Receipt
from doublesix_service.chain.public_keys import DamagedKey, KeySet, PublicKey
from doublesix_service.messages.message import Message

# The largest export, a round robin of 512, has 101 MiB, and fits in each.
MAX_FILE_BYTES = 160 * 1024 * 1024
MAX_CONTAINERS, MAX_VALUES = 1_500_000, 4_000_000
MAX_DATA_DEPTH = 16

# Format 2 only adds events and fields, so one reader serves both.
_LOG_FORMATS = ("doublesix-log/1", LOG_FORMAT)
_TOURNAMENT_FORMATS = ("doublesix-tournament/1", TOURNAMENT_FORMAT)
_ANY_FORMAT = re.compile("doublesix-(log|tournament)/[1-9][0-9]*")
_LEAF = re.compile("([!-9;-~]+):([1-9][0-9]{0,9}):([0-9a-f]{64})")

_JSON_TYPES = {str: "string", int: "integer", dict: "object", list: "array"}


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


class TournamentLog(NamedTuple):
    """The `table_id` of its log is the tournament's id. An export also claims `standings`."""

    log: Log
    standings: list[Any] | None = None


class KeptReceipt(NamedTuple):
    """An SDK's receipt: the service's, and what the player put into the deals."""

    signed: Receipt
    entropy: OwnEntropy | None = None


class Inclusion(NamedTuple):
    leaf: Leaf
    place: int
    hashes: list[bytes]
    checkpoint: Checkpoint


def read_log(content: bytes) -> Log:
    if isinstance(found := read_export(content), TournamentLog):
        raise Unusable(Message("file_is_tournament"))
    return found


def read_export(content: bytes) -> Log | TournamentLog:
    export = _parsed(content)
    [log_format] = _taken(export, {"format": str}, Message("file_is_no_log"))
    if log_format in _TOURNAMENT_FORMATS:
        [standings] = _taken(export, {"standings": list}, Message("file_is_no_log"))
        return TournamentLog(_log_in(export, "tournament_id"), standings)
    if log_format not in _LOG_FORMATS:
        fault = Message("file_format", {"format": shown(log_format), "known": LOG_FORMAT})
        raise NewerFormat(fault) if _ANY_FORMAT.fullmatch(log_format) else Unusable(fault)
    return _log_in(export, "table_id")


def _log_in(export: Any, id_name: str) -> Log:
    members: dict[str, type] = {id_name: str, "keys": list, "events": list}
    log_id, keys, events = _taken(export, members, Message("file_is_no_log"))
    if not events:
        raise Unusable(Message("file_without_events"))
    entries = [
        Entry(*_taken(event, _ENTRY, Message("file_event", {"seq": n})))
        for n, event in enumerate(events, 1)
    ]
    for n, entry in enumerate(entries, 1):
        if _deeper_than(MAX_DATA_DEPTH, entry.data):
            raise Unusable(Message("file_too_deep", {"seq": n, "most": MAX_DATA_DEPTH}))
    return Log(log_id, _key_set(keys), entries)


def read_keys(content: bytes) -> KeySet:
    found = _parsed(content)
    if isinstance(found, dict) and "events" in found:
        raise Unusable(Message("file_is_log_not_keys"))
    [keys] = _taken(found, {"keys": list}, Message("file_is_no_key_set"))
    return _key_set(keys)


def read_receipt(content: bytes) -> KeptReceipt:
    """A receipt alone, or in the view that it came in."""
    found = _parsed(content)
    receipt = found.get("receipt", found) if isinstance(found, dict) else found
    signed = Receipt(*_taken(receipt, _RECEIPT, Message("file_is_no_receipt")))
    if (entropy := receipt.get("entropy")) is None:
        return KeptReceipt(signed)
    own = _taken(entropy, _members_of(OwnEntropy), Message("file_receipts_entropy"))
    return KeptReceipt(signed, OwnEntropy(*own))


def read_inclusion(content: bytes) -> Inclusion:
    members: dict[str, type] = {"leaf": str, "index": int, "hashes": list, "checkpoint": str}
    leaf, index, hashes, note = _taken(_parsed(content), members, Message("file_is_no_inclusion"))
    if not (found := _LEAF.fullmatch(leaf)):
        raise Unusable(Message("file_leaf_malformed"))
    checkpoint = read_checkpoint(note.encode(errors="replace"))
    return Inclusion(Leaf(found[1], int(found[2]), found[3]), index, proof_in(hashes), checkpoint)


def proof_in(hashes: Any) -> list[bytes]:
    try:
        return [b64decode(each, validate=True) for each in hashes]
    except (TypeError, ValueError):
        raise Unusable(Message("file_hashes_malformed")) from None


def read_checkpoint(content: bytes) -> Checkpoint:
    """As a shell or an editor may have saved it: with other line ends or spaces, or in UTF-16."""
    try:
        lines = content.decode(json.detect_encoding(content)).strip().splitlines()
        return Checkpoint.parse("".join(f"{line.strip()}\n" for line in lines))
    except ValueError:
        raise Unusable(Message("file_is_no_checkpoint")) from None


def _parsed(content: bytes) -> Any:
    if len(content) > MAX_FILE_BYTES:
        raise Unusable(Message("file_too_large", {"mib": MAX_FILE_BYTES >> 20}))
    # Once parsed, three bytes can take seventy.
    if (
        content.count(b"{") + content.count(b"[") > MAX_CONTAINERS
        or content.count(b",") > MAX_VALUES
    ):
        raise Unusable(Message("file_too_many_values"))
    try:
        return json_text.parse(content)
    except MemoryError:
        raise Unusable(Message("file_beyond_memory")) from None
    except json_text.BadJson as error:
        raise Unusable(Message("file_not_json", {"fault": error.message})) from None


def _taken(value: Any, members: dict[str, type], subject: Message) -> list[Any]:
    if not isinstance(value, dict):
        raise Unusable(Message("file_not_an_object", {"subject": subject}))
    for name, kind in members.items():
        if name not in value:
            raise Unusable(Message("file_lacks_member", {"subject": subject, "name": name}))
        if type(value[name]) is not kind:
            wanted = _JSON_TYPES[kind]
            fault = Message("file_wrong_member", {"subject": subject, "name": name, "type": wanted})
            raise Unusable(fault)
    return [value[name] for name in members]


def _key_set(jwks: list[Any]) -> KeySet:
    keys = {}
    for n, jwk in enumerate(jwks, 1):
        try:
            key = PublicKey.from_jwk(jwk)
        except DamagedKey as error:
            fault = Message("file_key_damaged", {"key": n, "fault": error.message})
            raise Unusable(fault) from None
        keys[key.id] = key
    return keys


def _deeper_than(depth: int, value: Any) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, item) for item in inner)
