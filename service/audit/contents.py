"""What a log says of its table before any rule is applied."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from marshmallow import Schema, ValidationError

from api_spec.events import DATA_SCHEMAS
from api_spec.shapes import by_path
from service.audit.failures import Check, Failure, Unusable, shown
from service.chain.canonical import canonical
from service.chain.entries import Entry
from service.messages.catalogue import words
from service.rules.codec.decoder import decode
from service.rules.games.catalogue import VERSIONS
from service.rules.refusals import Invalid
from service.rules.table.events import Origin, TableCreated


def well_formed(entry: Entry) -> dict[str, Any]:
    """The event's data, loaded through its schema. Do not change it: it may be shared."""
    if entry.type not in DATA_SCHEMAS:
        raise Failure(entry.seq, Check.RULES, f"No event has the type {shown(entry.type)}.")
    try:
        if entry.type == "tile_played" and len(text := canonical(entry.data)) < 100:
            return _play(text)
        return _loaded(entry.type, entry.data)
    except ValidationError as error:
        path, [message, *_] = next(iter(by_path(error).items()))
        detail = f"Its {shown(path)} is wrong. {words(message)}"
        raise Failure(entry.seq, Check.RULES, detail) from None
    except ValueError:
        raise Failure(entry.seq, Check.RULES, "It holds a value that no event can.") from None


def is_same(logged: Any, expected: Any) -> bool:
    """As JSON, in which true is not 1."""
    try:
        return canonical(logged) == canonical(expected)
    except ValueError:
        return False


def setup_of(first: Entry) -> TableCreated:
    if first.type != "table_created" or not isinstance(first.data, dict):
        raise Failure(1, Check.RULES, "The log does not begin with the table's creation.")
    version = first.data.get("rules_version")
    if type(version) is int and version not in VERSIONS:
        known = ", ".join(map(str, VERSIONS))
        raise Unusable(f"Its rules version is {shown(version)}, and this version knows {known}.")
    try:
        setup = decode(first.type, well_formed(first))
    except Invalid as error:
        raise Failure(1, Check.RULES, error.detail) from None
    assert isinstance(setup, TableCreated)
    if len(setup.reserved) != setup.ruleset.seats:
        raise Failure(1, Check.RULES, f"{setup.ruleset.name} has {setup.ruleset.seats} seats.")
    if setup.fixed_deals and (setup.rated or setup.origin not in (Origin.CUSTOM, Origin.TUTORIAL)):
        raise Failure(1, Check.RULES, "Only a practice table can have fixed deals.")
    return setup


def entropy_in(entries: Sequence[Entry]) -> dict[int, str]:
    """By seat, in the order given, as at the first deal. What is malformed is passed over."""
    entropy = {}
    for entry in entries:
        if entry.type == "hand_started":
            break
        match entry.type, entry.data:
            case "entropy_added", {"seat": int(seat), "value": str(value)}:
                entropy[seat] = value
            case "player_left", {"seat": int(seat)}:
                entropy.pop(seat, None)
    return entropy


def ended_hands(entries: Sequence[Entry]) -> list[Entry]:
    return [e for e in entries if e.type == "hand_ended" and isinstance(e.data, dict)]


@cache
def _schema(event_type: str) -> Schema:
    return DATA_SCHEMAS[event_type]()


def _loaded(event_type: str, data: Any) -> dict[str, Any]:
    loaded: dict[str, Any] = _schema(event_type).load(data)
    return loaded


@lru_cache(maxsize=4096)
def _play(text: bytes) -> dict[str, Any]:
    """Most events are plays, and there are few different ones."""
    return _loaded("tile_played", json.loads(text))
