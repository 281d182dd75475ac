"""What a log says of its table before any rule is applied."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from marshmallow import Schema, ValidationError

from doublesix_api_spec.events import DATA_SCHEMAS
from doublesix_api_spec.shapes import by_path
from doublesix_service.audit.failures import Check, Failure, shown
from doublesix_service.chain.canonical import canonical
from doublesix_service.chain.entries import Entry
from doublesix_service.messages.message import Message
from doublesix_service.rules.codec.decoder import ENDINGS, decode
from doublesix_service.rules.games.catalogue import VERSIONS, stored_ruleset
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.table.events import Origin, TableCreated

# The catalogue judges these fields of `table_created`, rather than its schema.
_GAME = ("ruleset", "options", "rules_version")


def well_formed(entry: Entry) -> dict[str, Any]:
    """The event's data, loaded through its schema. Do not change it: it may be shared."""
    if entry.type not in DATA_SCHEMAS:
        raise Failure(entry.seq, Check.RULES, Message("no_such_event", {"type": shown(entry.type)}))
    try:
        if entry.type == "tile_played" and len(text := canonical(entry.data)) < 100:
            return _play(text)
        return _loaded(entry.type, entry.data)
    except ValidationError as error:
        path, [message, *_] = next(iter(by_path(error).items()))
        fault = Message("malformed_field", {"field": shown(path), "fault": message})
        raise Failure(entry.seq, Check.RULES, fault) from None
    except ValueError:
        raise Failure(entry.seq, Check.RULES, Message("malformed_value")) from None


def called(event_type: str) -> Message:
    if event_type in DATA_SCHEMAS:
        return Message("event_name", {"type": event_type})
    return Message("verbatim", {"text": shown(event_type)})


def is_same(logged: Any, expected: Any) -> bool:
    """As JSON, in which true is not 1."""
    try:
        return canonical(logged) == canonical(expected)
    except ValueError:
        return False


def setup_of(first: Entry) -> TableCreated:
    """Raises `UnknownGame` for a newer release's game, before judging anything else."""
    if first.type != "table_created" or not isinstance(first.data, dict):
        raise Failure(1, Check.RULES, Message("no_creation"))
    game = {name: first.data.get(name) for name in _GAME}
    name, options, version = game.values()
    if type(version) is not int or (version in VERSIONS and type(name) is not str):
        raise Failure(1, Check.RULES, Message("no_game_named"))
    try:
        stored_ruleset(str(name), options, version)
    except Invalid as error:
        raise Failure(1, Check.RULES, error.message) from None
    setup = decode(first.type, well_formed(first) | game)
    assert isinstance(setup, TableCreated)
    if len(setup.reserved) != setup.ruleset.seats:
        seats, count = setup.ruleset.seats, len(setup.reserved)
        fault = Message("wrong_seat_count", {"game": name, "seats": seats, "count": count})
        raise Failure(1, Check.RULES, fault)
    if setup.fixed_deals and (setup.rated or setup.origin not in (Origin.CUSTOM, Origin.TUTORIAL)):
        raise Failure(1, Check.RULES, Message("fixed_deals_not_allowed"))
    if bool(setup.tournament_id) != (setup.origin is Origin.TOURNAMENT):
        raise Failure(1, Check.RULES, Message("malformed_value"))
    return setup


def ending_in(entries: Sequence[Entry]) -> Entry | None:
    """The event that ended the table. Only a void can follow it."""
    last = entries[-2] if entries[1:] and entries[-1].type == "match_voided" else entries[-1]
    return last if last.type in ENDINGS else None


def ended_hands(entries: Sequence[Entry]) -> list[Entry]:
    return [e for e in entries if e.type == "hand_ended" and isinstance(e.data, dict)]


def first_turns(entries: Sequence[Entry]) -> list[int]:
    """The turn with which each hand began. Every tile that is played takes one."""
    turn, firsts = 1, []
    for entry in entries:
        turn += entry.type == "tile_played"
        if entry.type == "hand_started":
            firsts.append(turn)
    return firsts


@cache
def _schema(event_type: str) -> Schema:
    return DATA_SCHEMAS[event_type](exclude=_GAME if event_type == "table_created" else ())


def _loaded(event_type: str, data: Any) -> dict[str, Any]:
    loaded: dict[str, Any] = _schema(event_type).load(data)
    return loaded


@lru_cache(maxsize=4096)
def _play(text: bytes) -> dict[str, Any]:
    """Most events are plays, and there are few different ones."""
    return _loaded("tile_played", json.loads(text))
