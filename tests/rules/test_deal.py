from hashlib import sha256

from doublesix_service.rules.deal import SecretDealer, fair_deal, mix_of
from doublesix_service.rules.games.all_fives import AllFives
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.tiles import DOUBLE_SIX, names_of

DEALER = SecretDealer(bytes(range(32)))


def test_the_published_example():
    assert DEALER.commitment().startswith("014f68f1316b")
    deal = DEALER.deal(1, Block(), mix_of(["abc", None]))
    assert names_of(deal.tiles[:7]) == ["6-0", "4-3", "3-3", "5-0", "4-0", "5-1", "2-1"]


def test_each_seed_hashes_to_the_one_before():
    assert DEALER.seed(1024) == bytes(range(32)).hex()
    for hand in (1, 2, 1024):
        assert sha256(bytes.fromhex(DEALER.seed(hand))).hexdigest() == DEALER.seed(hand - 1)


def test_all_fives_deals_again_when_nobody_has_a_double():
    def attempt(seed, n):
        return sorted(DOUBLE_SIX, key=lambda t: sha256(f"{seed}:,:{n}:{t}".encode()).digest())

    seeds = (f"{n:064x}" for n in range(10_000))
    seed = next(s for s in seeds if not any(tile.is_double for tile in attempt(s, 0)[:14]))
    assert list(fair_deal(seed, ",", Block())) == attempt(seed, 0)
    assert list(fair_deal(seed, ",", AllFives())) == attempt(seed, 1)


def test_fixed_deals_come_first_and_still_use_up_their_seeds():
    dealer = SecretDealer(DEALER.last_seed, (DOUBLE_SIX,))
    assert dealer.deal(1, Block(), ",") == (DOUBLE_SIX, DEALER.seed(1))
    assert dealer.deal(2, Block(), ",") == DEALER.deal(2, Block(), ",")
