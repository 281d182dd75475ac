"""Pairing, with no database: against brute force, and through whole tournaments."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from doublesix_service.rules.games.catalogue import RULES_VERSION
from doublesix_service.rules.tournament import rounds, swiss
from doublesix_service.rules.tournament.checks import check
from doublesix_service.rules.tournament.events import (
    EntryMade,
    EntryWithdrawn,
    RoundStarted,
    TableEnded,
    TournamentCreated,
    TournamentFinished,
    TournamentStarted,
)
from doublesix_service.rules.tournament.standings import result_of, standings
from doublesix_service.rules.tournament.state import begun, commitment_to, fold


def every_pairing(entries):
    if len(entries) % 2:
        for bye in entries:
            yield from ([*rest, (bye,)] for rest in every_pairing([e for e in entries if e != bye]))
    elif not entries:
        yield []
    else:
        first, *others = entries
        for second in others:
            for rest in every_pairing([each for each in others if each != second]):
                yield [(first, second), *rest]


def faults(field, pairing):
    """The rules in order of rank, written out apart from the weights that stand for them."""
    met, wins = Counter(map(frozenset, field.past)), field.wins
    fewest_byes = min(met[frozenset([entry])] for entry in field.ranked)
    games, byes = [m for m in pairing if len(m) == 2], [m[0] for m in pairing if len(m) == 1]
    return (
        sum(met[frozenset([entry])] > fewest_byes for entry in byes),
        sum(met[frozenset(game)] for game in games),
        sum((wins[a] - wins[b]) ** 2 for a, b in games)
        + sum((wins[entry] - min(wins.values())) ** 2 for entry in byes),
    )


def test_no_other_pairing_of_a_small_field_keeps_the_rules_better():
    random, forced_repeats = Random(1), 0
    for _ in range(400):
        wins = {str(n): random.randint(0, 5) for n in range(random.randint(2, 9))}
        ranked = sorted(wins, key=wins.get, reverse=True)
        possible = [*combinations(ranked, 2), *((entry,) for entry in ranked)]
        field = swiss.Field(ranked, wins, random.choices(possible, k=random.randint(0, 40)))
        pairing = swiss.pair(field)
        assert sorted(sum(pairing, ())) == sorted(ranked)
        assert faults(field, pairing) == min(faults(field, p) for p in every_pairing(ranked))
        forced_repeats += faults(field, pairing)[1] > 0
    assert 20 < forced_repeats < 380


def started(kind, count, seed="5eed", rounds=None):
    setup = ("block", RULES_VERSION, {}, kind, rounds, None, 60, None, 300, "private", None)
    entries = [EntryMade(f"e{n}", [f"p{n}"]) for n in range(count)]
    state = begun(TournamentCreated(*setup, commitment_to(seed)))
    return fold([*entries, TournamentStarted(seed)], state, check)


def played_out(state, random, leaving=0.0):
    while rounds.has_next(state):
        boards = rounds.next_boards(state)
        listed = [
            {"board": board, "entry_ids": list(met), "table_id": "t" if met[1:] else None}
            for board, met in boards.items()
        ]
        state = fold([RoundStarted(state.round + 1, listed)], state, check)
        events = [
            EntryWithdrawn(e.id, "withdrew") for e in state.entered if random.random() < leaving
        ]
        for pairing in state.latest:
            scores = random.sample([100, random.randrange(100)], 2)
            ending = TableEnded(pairing.id, "t", 9, "", "played", scores.index(100), scores, [])
            events += [ending] if pairing.table_id else []
        state = fold(events, state, check)
    return fold([TournamentFinished()], state, check)


def meetings(state):
    return Counter(frozenset(pairing.entry_ids) for pairing in state.pairings())


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 9, 16])
def test_a_round_robin_has_every_meeting_once_and_as_many_byes_for_all(count):
    state = played_out(started("round_robin", count), Random(count))
    byes = [(entry,) for entry in state.entries if count % 2]
    assert meetings(state) == Counter(map(frozenset, [*combinations(state.entries, 2), *byes]))


@pytest.mark.parametrize("count", [2, 3, 5, 8, 13, 512])
def test_a_knockout_gives_the_best_seeds_the_byes_and_its_winner_the_first_rank(count):
    state = played_out(started("knockout", count), Random(count))
    byes = {p.entry_ids[0] for p in state.pairings() if p.table_id is None}
    assert byes == set(state.seeded[: 2**state.round - count])
    assert sum(len(met) == 2 for met in meetings(state)) == count - 1
    [final], (first, second, *_) = state.latest, standings(state)
    assert (first.entry_id, second.rank) == (result_of(state, final).winner_entry_id, 2)


@pytest.mark.parametrize("count", [5, 7, 12, 33])
def test_a_swiss_repeats_no_meeting_and_no_bye(count):
    state = played_out(started("swiss", count), Random(count))
    assert (state.round, max(meetings(state).values())) == ((count - 1).bit_length(), 1)


def test_a_swiss_with_more_rounds_than_opponents_repeats_them_evenly():
    assert set(meetings(played_out(started("swiss", 3, rounds=6), Random(1))).values()) == {2}


@pytest.mark.parametrize("kind", ["swiss", "round_robin", "knockout"])
def test_it_ends_whoever_withdraws_and_pairs_nobody_twice_in_a_round(kind):
    random = Random(2)
    for _ in range(60):
        state = played_out(started(kind, random.randint(2, 12)), random, leaving=0.25)
        for pairings in state.rounds:
            paired = [entry for pairing in pairings.values() for entry in pairing.entry_ids]
            assert len(paired) == len(set(paired))


def test_the_seed_decides_the_draw_and_favours_no_entry():
    firsts = Counter(started("knockout", 4, seed=str(n)).seeded[0] for n in range(400))
    assert len(firsts) == 4 and min(firsts.values()) > 70


def test_a_pairing_that_is_not_the_best_is_not_right():
    state = started("swiss", 6)
    a, b, c, d, e, f = state.seeded
    assert rounds.are_right(state, {1: (a, b), 2: (c, d), 3: (e, f)})
    assert not rounds.are_right(state, {1: (a, c), 2: (b, d), 3: (e, f)})
    assert not rounds.are_right(state, {1: (a, b), 2: (a, b), 3: (e, f)})
