"""Events as the log stores them: a type, public data and, for some, a secret.

This is a stored format. A secret is one byte a tile (16 * high + low), after the 32 bytes of a
seed where there is one.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from doublesix_service.rules import events as play
from doublesix_service.rules.deal import SecretDealer
from doublesix_service.rules.games.catalogue import options_of
from doublesix_service.rules.table import events as table
from doublesix_service.rules.table.state import Event
from doublesix_service.rules.tiles import Tile, names_of

Data = dict[str, Any]


class Public(NamedTuple):
    type: str
    data: Data


def public_part(event: Event) -> Public:
    match event:
        case play.TilePlayed(seat, tile, end, points, by):
            data = {"seat": seat, "tile": str(tile), "end": end, "points": points, "by": by}
            return Public("tile_played", data)
        case play.TileDrawn(seat):
            return Public("tile_drawn", {"seat": seat})
        case play.TurnPassed(seat):
            return Public("turn_passed", {"seat": seat})
        case play.PrizeWon(seat, prize, points):
            return Public("prize_won", {"seat": seat, "kind": prize, "points": points})
        case play.HandStarted(hand, opener, centre=centre):
            laid = {"centre": str(centre)} if centre else {}
            return Public("hand_started", {"hand": hand, "opener": opener, **laid})
        case play.HandEnded():
            return Public("hand_ended", _hand_ended(event))
        case play.MatchEnded():
            return Public("match_ended", _outcome(event))
        case table.TableCreated():
            return Public("table_created", _table_created(event))
        case table.PlayerSeated(seat, kind, player_id, level):
            data = {"seat": seat, "kind": kind, "player_id": player_id, "level": level}
            return Public("player_seated", data)
        case table.EntropyAdded(seat, value):
            return Public("entropy_added", {"seat": seat, "value": value})
        case table.PlayerLeft(seat, reason):
            return Public("player_left", {"seat": seat, "reason": reason})
        case table.TableCancelled(why):
            return Public("table_cancelled", {"reason": why})
        case table.CreatorLeft():
            return Public("creator_left", {})
        case table.BotFailed(seat):
            return Public("bot_failed", {"seat": seat})
        case table.TimeCalled():
            return Public("time_called", {})
        case table.MatchVoided(voider):
            return Public("match_voided", {"by": voider})


def secret_part(event: Event) -> bytes | None:
    match event:
        case play.TileDrawn(tile=tile):
            return _packed([tile])
        case play.HandStarted(deal=deal):
            return bytes.fromhex(deal.seed) + _packed(deal.tiles)
        case table.TableCreated(dealer=SecretDealer(last_seed, fixed)):
            return last_seed + b"".join(map(_packed, fixed))
    return None


def byte_of(tile: Tile) -> int:
    return 16 * tile.high + tile.low


def _packed(tiles: Iterable[Tile]) -> bytes:
    return bytes(map(byte_of, tiles))


def _awards(awards: Iterable[play.Award]) -> list[Data]:
    return [{"seat": seat, "kind": kind} for seat, kind in awards]


def _outcome(event: play.HandEnded | play.MatchEnded) -> Data:
    return {
        "reason": event.reason,
        "winners": list(event.winners),
        "scores": list(event.scores),
        "awards": _awards(event.awards),
    }


def _hand_ended(event: play.HandEnded) -> Data:
    return {
        "hand": event.hand,
        **_outcome(event),
        "pips": list(event.pips),
        "points": list(event.points),
        "hands": [names_of(tiles) for tiles in event.hands],
        "deal": names_of(event.deal.tiles),
        "seed": event.deal.seed,
    }


def _table_created(event: table.TableCreated) -> Data:
    data = {
        "ruleset": event.ruleset.name,
        "rules_version": event.rules_version,
        "options": options_of(event.ruleset),
        "commitment": event.commitment,
        "fixed_deals": event.fixed_deals,
        "creator": event.creator,
        "origin": event.origin,
        "rematch_of": event.rematch_of,
        "rated": event.rated,
        "visibility": event.visibility,
        "auto_start": event.auto_start,
        "turn_seconds": event.turn_seconds,
        "reserved": list(event.reserved),
    }
    if event.is_format_1:
        return data
    return data | {
        "mode": event.mode,
        "tournament_id": event.tournament_id,
        "rating_rules": event.rating_rules,
        **({"strengths": list(map(list, event.strengths))} if event.strengths else {}),
    }
