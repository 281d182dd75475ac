"""The part of a view that is about play, as JSON, and the way back from it to a sight."""

from functools import lru_cache, reduce

import orjson

from doublesix_service.rules.codec.decoder import decode, tiles_named
from doublesix_service.rules.codec.encoder import Data, public_part
from doublesix_service.rules.codec.picture import layout_data, moves_data
from doublesix_service.rules.events import HandEnded
from doublesix_service.rules.games.catalogue import options_of, ruleset_for
from doublesix_service.rules.hand import Action, ActionKind
from doublesix_service.rules.play.match import Match
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import Sight, sight_in
from doublesix_service.rules.tiles import TILE_NAMED, Tiles, names_of

_NO_HASH, _NO_TIME = "0" * 64, "1970-01-01T00:00:00.000Z"

_options = lru_cache(options_of)


def play_data(sight: Sight, match: Match | None) -> Data:
    """What everyone sees. Callers share its parts, and must not change them."""
    past = match and match.past
    return {
        "ruleset": sight.ruleset.name,
        "options": _options(sight.ruleset),
        "scores": sight.scores,
        "bonus": sight.bonus,
        "stake": sight.stake,
        "hand_number": sight.hand_number,
        "boneyard": sight.boneyard,
        "ends": sight.ends,
        "layout": layout_data(sight.layout),
        "actions": list(map(_action_data, sight.actions)),
        "last_hand": public_part(past.last_hand).data if past and past.last_hand else None,
        "winners": past.result.winners if past and past.result else None,
    }


def you_data(seat: int, tiles: Tiles, moves: tuple[LegalMove, ...]) -> Data:
    return {"seat": seat, "tiles": names_of(tiles), "legal_moves": moves_data(moves)}


def turn_data(sight: Sight, deadline: str | None = None) -> Data | None:
    if sight.asked is None:
        return None
    return {"number": sight.turn, "seat": sight.asked, "deadline": deadline}


def view_without_table(match: Match, seat: int | None, table_id: str) -> Data:
    """A whole view, as JSON would bring it. All that only a table or its log could say is blank."""
    sight, result = sight_in(match, seat), match.past.result
    nobody = dict.fromkeys(["player_id", "name", "level", "reserved_for"])
    receipt = {
        "table_id": table_id,
        "seq": match.turn,
        "hash": _NO_HASH,
        "key_id": "",
        "signature": "",
    }
    view = {
        "id": table_id,
        "seq": match.turn,
        "status": "finished" if result else "playing",
        **play_data(sight, match),
        "seats": [
            {"seat": n, "kind": "player", "tiles": count, **nobody}
            for n, count in enumerate(sight.counts)
        ],
        "turn": turn_data(sight),
        "end_reason": result and result.reason,
        "winning_seats": result and result.winners,
        "you": None if seat is None else you_data(seat, sight.tiles, sight.legal_moves),
        "origin": "custom",
        "visibility": "private",
        "commitment": _NO_HASH,
        "created_at": _NO_TIME,
        "receipt": receipt,
        **dict.fromkeys(["auto_start", "practice", "rated", "voided"], False),
        **dict.fromkeys(["code", "creator", "turn_seconds", "rematch_id", "standings"]),
        **dict.fromkeys(["started_at", "ended_at", "mode", "tournament_id"]),
    }
    copy: Data = orjson.loads(orjson.dumps(view))
    return copy


def sight_from(view: Data) -> Sight:
    """For the view of a seat, in a match that has begun."""
    ruleset, you, turn = ruleset_for(view["ruleset"], view["options"]), view["you"], view["turn"]
    actions = tuple([_action(a["seat"], a["kind"], a["tile"], a["end"]) for a in view["actions"]])
    empty, last_hand = ruleset.layout_for(view["hand_number"]), last_hand_in(view)
    return Sight(
        ruleset=ruleset,
        seat=you["seat"],
        layout=reduce(lambda layout, action: action.applied_to(layout), actions, empty),
        counts=tuple([seat["tiles"] for seat in view["seats"]]),
        scores=tuple(view["scores"]),
        bonus=tuple(view["bonus"]),
        stake=view["stake"],
        hand_number=view["hand_number"],
        turn=turn["number"] if turn else 0,
        asked=turn["seat"] if turn else None,
        boneyard=view["boneyard"],
        forced_opening=ruleset.parts.lead.is_forced(last_hand, ruleset.sides),
        actions=actions,
        tiles=tiles_named(you["tiles"]),
        legal_moves=tuple(
            [LegalMove(TILE_NAMED[m["tile"]], m["end"], m["points"]) for m in you["legal_moves"]]
        ),
        ends=view["ends"],
        scores_at_deal=last_hand.scores if last_hand else (0,) * ruleset.seats,
    )


def last_hand_in(view: Data) -> HandEnded | None:
    ended = decode("hand_ended", view["last_hand"]) if view["last_hand"] else None
    assert isinstance(ended, HandEnded | None)
    return ended


@lru_cache(maxsize=10_000)
def _action_data(action: Action) -> Data:
    seat, kind, tile, end = action
    return {"seat": seat, "kind": kind, "tile": tile and str(tile), "end": end}


@lru_cache(maxsize=10_000)
def _action(seat: int, kind: str, tile: str | None, end: str | None) -> Action:
    return Action(seat, ActionKind(kind), TILE_NAMED[tile] if tile else None, end)
