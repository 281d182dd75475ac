from contextlib import suppress
from random import Random

import pytest

from doublesix_service.audit.failures import Unusable
from doublesix_service.chain.entries import Entry, Receipt, hash_of, link
from doublesix_service.chain.keys import SigningKey
from doublesix_service.messages.catalogue import words
from doublesix_service.rules.games.catalogue import RULESETS
from tests.rig.engine import Game
from tests.rig.factories import DealFactory
from tests.rig.forgeries import changed, places, true_log
from tests.rig.logs import KEY, TABLE_ID, failure_of, nth, resigned, signed, verified
from tests.rig.variants import first_and_rest


@pytest.mark.parametrize("ruleset", first_and_rest(RULESETS))
def test_an_export_with_any_one_value_changed_never_verifies(ruleset):
    export, random = true_log(ruleset), Random(ruleset)
    assert failure_of(export) is None
    everywhere = list(places(export))
    one_of_each = {tuple(p for p in place[2] if isinstance(p, str)): place for place in everywhere}
    for container, key, path in [*one_of_each.values(), *random.sample(everywhere, 80)]:
        original, container[key] = container[key], changed(container[key], random)
        # Formats 1 and 2 have one reader, so either name says the same.
        with suppress(Unusable):
            assert failure_of(export) or container[key] == "doublesix-log/1", (path, container[key])
        container[key] = original


@pytest.mark.parametrize("ruleset", first_and_rest(RULESETS))
def test_a_changed_tile_score_or_deal_never_verifies_even_when_signed_anew(ruleset):
    export, random = true_log(ruleset), Random(ruleset)
    by_field = {}
    for container, key, path in places(export):
        if path[2:3] == ("data",) and export["events"][path[1]]["type"] not in SEATING:
            field = (export["events"][path[1]]["type"], path[3])
            by_field.setdefault(field, []).append((container, key, path))
    assert {"tile", "scores", "deal", "seed", "hands", "points"} <= {name for _, name in by_field}
    for container, key, path in (
        p for some in by_field.values() for p in random.choices(some, k=3)
    ):
        original, container[key] = container[key], changed(container[key], random)
        if container[key] not in ("\ud800", 2**70):
            assert failure_of(resigned(export))[1] in ("deal", "rules"), (path, container[key])
        container[key] = original


SEATING = ("table_created", "player_seated")


@pytest.mark.parametrize(
    ("kind", "edit", "check", "says"),
    [
        ("hand_ended", {"scores": [99, 0]}, "rules", "scores [99, 0], but the rules give"),
        ("hand_ended", {"hands": [[], ["6-6"]]}, "rules", "the log has hands"),
        ("hand_ended", {"seed": "0" * 64}, "deal", "seed is not the one"),
        ("hand_ended", {"seed": None}, "deal", "lacks a proper seed"),
        ("hand_ended", {"deal": DealFactory()}, "deal", "deal is not the one"),
        ("hand_ended", {"deal": ["0-0"]}, "deal", "each of the 28 tiles"),
        ("hand_ended", {"extra": 1}, "rules", "fields that the hand's end does not"),
        ("match_ended", {"winners": [0, 1]}, "rules", "winners [0, 1]"),
        ("tile_played", {"points": 55}, "rules", "points 55"),
        ("tile_played", {"by": "bot"}, "rules", 'by "bot"'),
        ("player_seated", {"seat": 7}, "rules", "no seat 7"),
        ("player_seated", {"seat": False}, "rules", '"seat" is wrong'),
        ("player_seated", {"kind": "bot"}, "rules", "A bot has a level"),
        ("table_created", {"options": {"target": 0}}, "rules", "from 1 to 1000"),
        ("player_seated", {"kind": "bot", "player_id": "", "level": 2}, "rules", "A bot has a"),
        ("table_created", {"fixed_deals": 9, "origin": "matchmaking"}, "rules", "Only a practice"),
        ("table_created", {"reserved": []}, "rules", "has 2 seats"),
    ],
)
def test_a_dishonest_edit_is_named_at_its_event(kind, edit, check, says):
    export = true_log()
    event = nth(export, kind)
    event["data"] |= edit
    assert failure_of(export) == (event["seq"], "chain")
    failure = verified(resigned(export)).failure
    assert (failure.seq, failure.check) == (event["seq"], check)
    assert says in words(failure.message)


@pytest.mark.parametrize(
    ("kind", "edit"),
    [("entropy_added", {"value": "abd"}), ("table_created", {"commitment": "0" * 64})],
)
def test_changed_entropy_or_commitment_fails_the_first_deal(kind, edit):
    export = true_log()
    nth(export, kind)["data"] |= edit
    assert failure_of(resigned(export)) == (nth(export, "hand_ended")["seq"], "deal")


def test_any_event_of_play_that_is_dropped_or_doubled_is_caught():
    export = true_log("draw")
    events = export["events"]
    for n in range(nth(export, "hand_started")["seq"] - 1, len(events) - 1):
        assert failure_of(resigned({"events": events[:n] + events[n + 1 :]})), n
        assert failure_of(resigned({"events": events[: n + 1] + events[n:]})), n
    assert failure_of(export | {"events": events[:9] + events[10:]}) == (10, "chain")


def test_a_move_after_the_end_is_caught():
    export = true_log()
    export["events"].append(nth(export, "tile_played", -1))
    assert failure_of(resigned(export)) == (len(export["events"]), "rules")


def test_a_hash_made_anew_without_the_key_fails_its_signature():
    export = true_log()
    event = nth(export, "tile_played", 3)
    event["data"]["points"] = 35
    event["hash"] = hash_of(*Entry(**event)[:6])
    assert failure_of(export) == (event["seq"], "signature")


def test_a_strangers_key_passes_only_while_the_file_is_its_own_witness():
    forged = resigned(true_log(), SigningKey(bytes(32)))
    assert failure_of(forged) == (1, "signature")
    assert verified(forged, trusted=None).as_json()["keys_trusted"] is False


@pytest.mark.parametrize("at", ["2020-01-01T00:00:00.000Z", "tomorrow"])
def test_time_that_goes_back_or_is_no_time_breaks_the_chain(at):
    export = true_log()
    first, second = (Entry(**event) for event in export["events"][:2])
    second = link(TABLE_ID, first._replace(at=""), second.type, second.data, at, KEY)
    assert failure_of(export | {"events": [first._asdict(), second._asdict()]}) == (2, "chain")


def test_a_receipt_catches_a_log_that_was_cut_or_replaced_by_another_legal_one():
    export, other = true_log(), true_log(moves=1)
    receipt = Entry(**export["events"][29]).receipt()
    cut = export | {"events": export["events"][:29]}
    assert failure_of(export, receipt=receipt) is None
    for legal in (cut, other):
        assert failure_of(legal) is None
        assert failure_of(legal, receipt=receipt) == (30, "receipt")


def test_a_forged_or_foreign_receipt_is_not_blamed_on_the_log():
    export = true_log()
    receipt = Entry(**export["events"][29]).receipt()
    forged = verified(export, receipt=receipt._replace(hash="0" * 64)).failure
    foreign = verified(export, receipt=Receipt("other", *receipt[1:])).failure
    assert "proves nothing about this log" in words(forged.message)
    assert "another table" in words(foreign.message)


def play(seat, tile, end, points=0, by="player"):
    return "tile_played", {"seat": seat, "tile": tile, "end": end, "points": points, "by": by}


def passes(*seats):
    return [("turn_passed", {"seat": seat}) for seat in seats]


@pytest.mark.parametrize(
    ("ruleset", "then", "says"),
    [
        ("block", [play(0, "5-1", "left")], "seat 1's turn"),
        ("block", [play(1, "5-5", "left")], "cannot have played 5-5"),
        ("block", [play(1, "4-1", "left")], "4-1"),
        ("block", [play(1, "5-1", "top")], "5-1"),
        ("block", [play(1, "5-1", None)], "5-1"),
        ("block", [play(1, "5-1", "left", by="rules")], "cannot be by the rules"),
        ("block", [play(1, "5-1", "left", by="bot")], "cannot be by the bot"),
        ("block", [play(1, "6-5", "left"), play(0, "6-6", "left")], "cannot have played 6-6"),
        (
            "block",
            [*passes(1), play(0, "5-1", "left"), play(1, "5-2", "right")],
            "cannot have played",
        ),
        ("block", [*passes(1, 0, 1)], "give the hand's end"),
        ("block", [("tile_drawn", {"seat": 1})], "give a pass here"),
        ("block", [("hand_started", {"hand": 2, "opener": 0})], "never reveals"),
        ("draw", passes(1), "give a draw here"),
        ("draw", [("tile_drawn", {"seat": 1})] * 15, "the log has a draw"),
        ("all_fives", [play(1, "5-0", "left")], "points 0, but the rules give 10"),
    ],
)
def test_a_hand_that_is_still_face_down_gets_an_onlookers_checks(ruleset, then, says):
    game = Game(ruleset, deals=[DealFactory(hands=["5-5", "5-1"])])
    failure = verified(signed(game.public() + then)).failure
    assert (failure.seq, failure.check) == (len(game.events) + len(then), "rules")
    assert says in words(failure.message)


def test_a_face_down_hand_is_false_as_soon_as_no_deal_fits_all_the_seats_together():
    """Three seats have no 6, so the fourth was dealt all seven, and nothing else."""
    deal = DealFactory(hands=["6-6", "6-1", "6-2", "6-3"])
    then = [*passes(1, 2, 3), play(0, "6-1", "left"), play(1, "1-1", "left"), *passes(2, 3)]
    log = Game("cutthroat", deals=[deal]).public() + then
    assert failure_of(signed([*log, play(0, "6-2", "right")])) is None
    assert failure_of(signed([*log, play(0, "2-1", "left")])) == (len(log) + 1, "rules")


def test_four_seats_can_open_only_with_the_double_six():
    *before, (_, opening) = Game("cutthroat").public()[:7]
    failure = verified(signed([*before, ("tile_played", opening | {"tile": "5-5"})])).failure
    assert "cannot be the forced opening" in words(failure.message)


def test_times_that_another_program_rewrote_are_named_as_the_cause():
    export = true_log()
    export["events"][0]["at"] = "2026-01-31T18:00:00+00:00"
    assert "verify the original download" in words(verified(export).failure.message)
