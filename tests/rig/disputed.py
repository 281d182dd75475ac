"""A match for the replay and support to look into."""

from random import Random

from benchmarks.fair_play import styles
from doublesix_service.rules.deal import fair_deal
from doublesix_service.rules.games.partner_block import PartnerBlock
from doublesix_service.rules.tiles import names_of
from tests.rig.api import play_among

NAME = "<img src=x onerror=alert(1)>"


def two_hands(api):
    """A table in its third hand, with a refused move in the first, and its players."""
    players = [api.guest(name=name) for name in (NAME, "Bo")]
    table = players[0].create(ruleset="all_fives", options={"target": 1000})
    players[1].join(table["code"], entropy="abc").ok()
    assert players[1].move(table["id"], 999, "6-1", "top").code == "stale_turn"
    play_among(players, table["id"], until=lambda view: view["hand_number"] > 2)
    return table["id"], players


def peeking_pair(services, api):
    """A practice table of 30 ended hands, at which seats 0 and 2 knew each other's tiles."""
    deals = [names_of(fair_deal(str(seed), "", PartnerBlock())) for seed in range(30)]
    table_id, players = api.seated(
        4, ruleset="partner_block", options={"target": 1000}, deals=deals
    )
    seats, random = [styles.feeding, styles.by_convention] * 2, Random(0)
    while (match := services.store.current(table_id).table.match).hand.number <= len(deals):
        tile, end, _ = seats[match.hand.seat](match, random)
        players[match.hand.seat].move(table_id, match.turn, str(tile), end).ok()
    return table_id, players
