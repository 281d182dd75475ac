"""Holds the TypeScript SDK's checks to the Python verifier, on the same logs and forgeries."""

import copy
import json
from random import Random

import pytest

from doublesix_service.audit.failures import NewerFormat, Unusable
from doublesix_service.chain.entries import Entry, hash_of
from doublesix_service.chain.keys import SigningKey
from doublesix_service.rules.games.catalogue import RULESETS
from tests.rig.engine import Game, any_options
from tests.rig.factories import DealFactory
from tests.rig.forgeries import changed, in_format_2, places, true_log
from tests.rig.logs import KEY, failure_of, findings_of_both, in_typescript, nth, resigned, signed
from tests.rig.releases import FIRST, recorded
from tests.rig.variants import first_and_rest

KEYS = {"keys": [KEY.public.jwk()]}


def check_agree(forgeries):
    """(export, receipt) pairs. The rules of play are Python's alone. Its findings are returned."""
    cases = [{"log": log, "keys": KEYS, "receipt": r and r._asdict()} for log, r in forgeries]
    findings = []
    for (log, receipt), theirs in zip(forgeries, in_typescript(cases), strict=True):
        try:
            ours = failure_of(log, receipt=receipt)
        except Unusable as error:
            if isinstance(error, NewerFormat):
                assert theirs["verdict"] == "unknown"
            else:
                assert theirs == "unusable_file"
            continue
        failure = theirs["failure"]
        findings.append(ours and ours[1])
        assert (failure and (failure["seq"], failure["check"])) == (
            None if findings[-1] == "rules" else ours
        )
    return findings


def test_every_game_with_any_options_and_every_log_of_the_first_release_passes():
    games = [Game(name, any_options(name, Random(0)), entropy="abc") for name in RULESETS]
    games.append(Game("block", deals=[DealFactory()]))
    cases = [{"log": signed(game.finish().public()), "keys": KEYS} for game in games]
    old_keys = json.loads((FIRST / "public_keys.json").read_text())
    cases += [{"log": json.loads(t["export"]), "keys": old_keys} for t in recorded("exports")[::5]]
    found = in_typescript(cases)
    assert [each["passed"] for each in found] == [["chain", "signature", "deal"]] * len(cases)
    assert found[len(RULESETS)]["fixedDeals"] == 1


@pytest.mark.parametrize("ruleset", first_and_rest(["all_fives", "brazilian", "jamaican_three"]))
def test_any_one_value_changed_fails_as_it_does_in_python_even_when_signed_anew(ruleset):
    export, random, forgeries = true_log(ruleset), Random(ruleset), []
    kinds = {tuple(p for p in place[2] if isinstance(p, str)): place for place in places(export)}
    for container, key, path in kinds.values():
        original, container[key] = container[key], changed(container[key], random)
        forgeries.append((copy.deepcopy(export), None))
        is_of_a_deal = path[2:4] in [("data", name) for name in ("deal", "seed", "scores", "tile")]
        if is_of_a_deal and container[key] not in ("\ud800", 2**70):
            forgeries.append((resigned(export), None))
        container[key] = original
    forgeries.append((resigned(export, SigningKey(bytes(32))), None))
    assert {"chain", "signature", "deal", "rules"} <= set(check_agree(forgeries))


def test_an_operators_forgeries_fail_as_they_do_in_python():
    def edited(kind, **data):
        export = true_log()
        nth(export, kind)["data"] |= data
        return export

    export, rehashed = true_log(), edited("tile_played", points=35)
    event, events = nth(rehashed, "tile_played"), export["events"]
    event["hash"] = hash_of(*Entry(**event)[:6])
    receipt = Entry(**events[29]).receipt()
    forgeries = [
        (export, receipt),
        (export | {"events": events[:9] + events[10:]}, None),
        (rehashed, None),
        (resigned(export, SigningKey(bytes(32))), None),
        (resigned(edited("entropy_added", value="abd")), None),
        (resigned(edited("table_created", commitment="0" * 64)), None),
        (resigned(edited("hand_ended", deal=DealFactory())), None),
        (resigned(edited("hand_ended", hand=2)), None),
        (export | {"events": events[:29]}, receipt),
        (true_log(moves=1), receipt),
        (export, receipt._replace(signature=events[0]["signature"])),
        (export, receipt._replace(table_id="other")),
    ]
    assert check_agree(forgeries) == [
        None,
        "chain",
        *["signature"] * 2,
        *["deal"] * 4,
        *["receipt"] * 4,
    ]


def test_it_says_which_checks_could_not_run():
    newer = true_log()
    nth(newer, "table_created")["data"]["ruleset"] = "all_threes"
    [found] = in_typescript([{"log": resigned(newer)}])
    assert (found["passed"], found["keysTrusted"]) == (["chain", "signature"], False)
    [found] = in_typescript([{"log": true_log(), "keys": KEYS}], "without Ed25519")
    assert found["passed"] == ["chain", "deal"]
    assert (found["valid"], found["verdict"]) == (False, "unproven")


def test_both_verifiers_give_each_of_the_four_verdicts():
    log, false, newer = true_log(), true_log(), true_log()
    false["events"][5]["at"] = "2026-01-31T18:00:00.004Z"
    nth(newer, "table_created")["data"]["ruleset"] = "bergen"
    early, later = log | {"events": log["events"][:20]}, Entry(**log["events"][29]).receipt()
    cases = [
        ({"log": log}, "verified", None),
        ({"log": false}, "failed", "chain"),
        ({"log": resigned(newer)}, "unknown", None),
        ({"log": log | {"format": "doublesix-log/3", "events": 7}}, "unknown", None),
        ({"log": resigned(newer), "receipt": later._asdict()}, "failed", "receipt"),
        ({"log": log, "keys": None}, "unproven", None),
        ({"log": early}, "unproven", None),
        ({"log": log | {"events": log["events"][:-1]}}, "unproven", None),
    ]
    found = findings_of_both([{"keys": KEYS} | case for case, *_ in cases])
    assert found == [tuple(expected) for _, *expected in cases]


def test_a_files_text_is_read_in_only_one_way():
    text = json.dumps(true_log() | {"note": 'a "b": c: \\'}, indent=1)
    twice = text.replace('"seat":', '"seat": 3, "s\\u0065at":', 1)
    texts = ["\ufeff" + text, twice, text[:-1], "[" * 100_000]
    good, *bad = in_typescript([{"log": each, "keys": KEYS} for each in texts])
    assert (good["verdict"], bad) == ("verified", ["unusable_file"] * 3)


def test_an_option_that_it_does_not_know_leaves_the_deals_unchecked_and_not_false():
    newer, older = true_log(), true_log("cutthroat_draw")
    nth(newer, "table_created")["data"]["options"]["hand_size"] = 5
    del nth(older, "table_created")["data"]["options"]["players"]
    found = in_typescript([{"log": resigned(newer)}, {"log": resigned(older)}])
    assert [(each["valid"], "deal" in each["passed"]) for each in found] == [
        (True, False),
        (True, True),
    ]


def test_it_reads_formats_1_and_2_and_no_other():
    log = in_format_2(Game("block", {"target": 1}).finish().public())
    *known, other = in_typescript([{"log": log | {"format": f"doublesix-log/{n}"}} for n in "123"])
    assert [each["passed"] for each in known] == [["chain", "signature", "deal"]] * 2
    assert (other["verdict"], other["valid"], other["passed"]) == ("unknown", False, [])
