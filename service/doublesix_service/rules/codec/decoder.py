"""The reverse of `encoder`, for data of the right shape."""

from collections.abc import Callable, Iterable

from doublesix_service.rules import events as play
from doublesix_service.rules.codec.encoder import Data, byte_of
from doublesix_service.rules.deal import SEED_BYTES, Deal, SecretDealer
from doublesix_service.rules.games.catalogue import stored_ruleset
from doublesix_service.rules.table import events as table
from doublesix_service.rules.table.state import Event
from doublesix_service.rules.tiles import EVERY_TILE, TILE_NAMED, Tiles

ENDINGS = ("match_ended", "table_cancelled")

# Calling an enum is several times slower than a dict, and most events are tiles played.
_BY = {by.value: by for by in play.By}
_TILE = {byte_of(tile): tile for tile in EVERY_TILE}


def decode(event_type: str, data: Data, secret: bytes = b"") -> Event:
    return _DECODERS[event_type](data, secret)


def tiles_named(names: Iterable[str]) -> Tiles:
    return tuple(map(TILE_NAMED.__getitem__, names))


def _unpacked(secret: bytes) -> Tiles:
    return tuple(map(_TILE.__getitem__, secret))


def _awards(data: Data) -> tuple[play.Award, ...]:
    awards = data["awards"]
    return tuple([play.Award(award["seat"], play.AwardKind(award["kind"])) for award in awards])


def _tile_played(data: Data, secret: bytes) -> Event:
    tile = TILE_NAMED[data["tile"]]
    return play.TilePlayed(data["seat"], tile, data["end"], data["points"], _BY[data["by"]])


def _hand_started(data: Data, secret: bytes) -> Event:
    deal = Deal(_unpacked(secret[SEED_BYTES:]), secret[:SEED_BYTES].hex())
    centre = TILE_NAMED.get(data.get("centre", ""))
    return play.HandStarted(data["hand"], data["opener"], deal, centre)


def _prize_won(data: Data, secret: bytes) -> Event:
    return play.PrizeWon(data["seat"], play.PrizeKind(data["kind"]), data["points"])


def _hand_ended(data: Data, secret: bytes) -> Event:
    return play.HandEnded(
        data["hand"],
        play.HandEnd(data["reason"]),
        tuple(data["winners"]),
        tuple(data["pips"]),
        tuple(data["points"]),
        tuple(data["scores"]),
        _awards(data),
        tuple(map(tiles_named, data["hands"])),
        Deal(tiles_named(data["deal"]), data["seed"]),
    )


def _match_ended(data: Data, secret: bytes) -> Event:
    reason = play.MatchEnd(data["reason"])
    return play.MatchEnded(reason, tuple(data["winners"]), tuple(data["scores"]), _awards(data))


def _table_created(data: Data, secret: bytes) -> Event:
    ruleset = stored_ruleset(data["ruleset"], data["options"], data["rules_version"])
    tiles, size = _unpacked(secret[SEED_BYTES:]), len(ruleset.tiles)
    fixed = tuple(tiles[start : start + size] for start in range(0, len(tiles), size))
    return table.TableCreated(
        ruleset=ruleset,
        rules_version=data["rules_version"],
        commitment=data["commitment"],
        fixed_deals=data["fixed_deals"],
        creator=data["creator"],
        visibility=table.Visibility(data["visibility"]),
        auto_start=data["auto_start"],
        reserved=tuple(data["reserved"]),
        dealer=SecretDealer(secret[:SEED_BYTES], fixed),
        origin=table.Origin(data["origin"]),
        rematch_of=data["rematch_of"],
        rated=data["rated"],
        turn_seconds=data["turn_seconds"],
        mode=data.get("mode"),
        tournament_id=data.get("tournament_id"),
        rating_rules=data.get("rating_rules", 1),
        strengths=tuple(map(tuple, data.get("strengths", ()))),
        is_format_1="rating_rules" not in data,
    )


def _player_seated(data: Data, secret: bytes) -> Event:
    kind = table.SeatKind(data["kind"])
    return table.PlayerSeated(data["seat"], kind, data["player_id"], data["level"])


_DECODERS: dict[str, Callable[[Data, bytes], Event]] = {
    "tile_played": _tile_played,
    "tile_drawn": lambda data, secret: play.TileDrawn(data["seat"], _TILE[secret[0]]),
    "turn_passed": lambda data, _: play.TurnPassed(data["seat"]),
    "prize_won": _prize_won,
    "hand_started": _hand_started,
    "hand_ended": _hand_ended,
    "match_ended": _match_ended,
    "table_created": _table_created,
    "player_seated": _player_seated,
    "entropy_added": lambda data, _: table.EntropyAdded(data["seat"], data["value"]),
    "player_left": lambda data, _: table.PlayerLeft(data["seat"], table.Leaving(data["reason"])),
    "table_cancelled": lambda data, _: table.TableCancelled(table.Cancellation(data["reason"])),
    "creator_left": lambda data, _: table.CreatorLeft(),
    "bot_failed": lambda data, _: table.BotFailed(data["seat"]),
    "time_called": lambda data, _: table.TimeCalled(),
    "match_voided": lambda data, _: table.MatchVoided(data["by"]),
}
