"""`python -m benchmarks.fair_play.fairness`: false alarms, what is caught, and how soon."""

import statistics
from collections import Counter
from random import Random

from benchmarks.rig import serving
from benchmarks.sending import reading, send
from doublesix_service.auth.callers import SUPPORT
from doublesix_service.fair_play.fairness import judged
from doublesix_service.fair_play.measures import Batch, Shape, counts_for
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.tiles import Tiles

HANDS, HONEST, FAVOURED = 200, 150, 20
STORED_HANDS = 10_000

# Copies of one real table's rows, under other ids.
_COPIES = """
    CREATE TEMPORARY TABLE copies AS
        SELECT gen_random_uuid() AS id FROM generate_series(1, {count});
    INSERT INTO logs SELECT id, seq, hash FROM copies, logs WHERE table_id = '{model}';
    INSERT INTO deals_read SELECT id, seq FROM copies, logs WHERE table_id = '{model}';
    INSERT INTO table_members SELECT id, player_id, created_at, sat
        FROM copies, table_members WHERE table_id = '{model}';
    INSERT INTO deals
        SELECT id, player_id, at, hand, side, practice, is_forced, counts, ruleset, shape
        FROM copies, deals WHERE table_id = '{model}';
    ANALYZE"""


def dealt(ruleset: Ruleset, hand: int, random: Random, *, is_favoured: bool) -> Tiles:
    """If seat 0 is favoured, one of its other tiles is swapped for a double from elsewhere."""
    tiles = [tile for tile in ruleset.tiles if tile != ruleset.parts.deal.centre_of(hand)]
    random.shuffle(tiles)
    while ruleset.throws_in(tuple(tiles)):
        random.shuffle(tiles)
    size = ruleset.parts.deal.hand_size
    own = [n for n in range(size) if not tiles[n].is_double]
    doubles = [n for n in range(size, len(tiles)) if tiles[n].is_double]
    if is_favoured and own and doubles:
        ours, theirs = own[0], random.choice(doubles)
        tiles[ours], tiles[theirs] = tiles[theirs], tiles[ours]
    return tuple(tiles)


def verdict(ruleset: Ruleset, random: Random, *, is_favoured: bool) -> str:
    """Of seat 0's hands, in matches of five whose first opening is forced."""
    hands, forced, counts = Counter[Shape](), Counter[Shape](), []
    for number in range(HANDS):
        hand = number % 5 + 1
        is_forced = hand == 1 and ruleset.parts.lead.is_forced(None, ruleset.sides)
        deal = dealt(ruleset, hand, random, is_favoured=is_favoured and number % 2 == 0)
        counts.append(counts_for(ruleset, hand, deal, 0, is_forced))
        hands[shape := Shape.of(ruleset, hand, 0)] += 1
        forced[shape] += is_forced
    batches = [Batch(shape, hands[shape], forced[shape]) for shape in hands]
    return str(judged(batches, list(map(sum, zip(*counts, strict=True))))["verdict"])


def timed() -> None:
    with serving() as rig:
        table_id, [token, _] = rig.seat(Block(target=1000))
        rig.skip_to_event(table_id, 150)
        player_id = rig.services.store.current(table_id).table.players[0]
        fairness = rig.services.fairness.of(SUPPORT, player_id, None, None, False)
        with rig.services.database.connection() as connection:
            copies = STORED_HANDS // fairness["hands"]
            connection.execute(_COPIES.format(model=table_id, count=copies).encode())
        first, *later = send(rig.url, [reading(f"/v1/players/{player_id}/fairness", token)] * 11)
    usual = 1000 * statistics.median(later)
    print(f"{STORED_HANDS} hands: {1000 * first:.0f} ms at first, and then {usual:.0f} ms")


def main() -> None:
    random = Random(1)
    for name, players in (("honest", HONEST), ("favoured", FAVOURED)):
        verdicts = [
            verdict(game(), random, is_favoured=name == "favoured")
            for game in RULESETS.values()
            for _ in range(players)
        ]
        print(f"{verdicts.count('unusual')} of {len(verdicts)} {name} players are unusual")
    timed()


if __name__ == "__main__":
    main()
