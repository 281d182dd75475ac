from random import Random

import pytest

from service.audit.verification import unproved
from tests.rig.cases import CASES
from tests.rig.engine import VARIANTS, Game, played_case
from tests.rig.logs import as_log, failure_of, signed, verified


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_worked_case_verifies(case):
    assert failure_of(signed(played_case(case).public())) is None


@pytest.mark.parametrize(("ruleset", "options"), VARIANTS)
def test_a_whole_match_verifies(ruleset, options):
    game = Game(ruleset, options, entropy="abc").finish()
    assert verified(signed(game.public())).as_json() == {
        "valid": True,
        "complete": True,
        "keys_trusted": True,
        "events": len(game.events),
        "hands": game.match.hand.number,
        "entropy_seats": [0],
        "failure": None,
    }


@pytest.mark.parametrize(("ruleset", "options"), VARIANTS[1::2])
def test_a_log_that_stops_anywhere_is_sound_but_incomplete(ruleset, options):
    export = signed(Game(ruleset, options, seed=Random(7).randbytes(32)).finish().public())
    for length in range(1, min(len(export["events"]), 60)):
        result = verified(export | {"events": export["events"][:length]})
        assert (result.failure, result.complete) == (None, False), length


def test_the_verifier_says_what_it_could_not_prove():
    def limits(export, with_receipt=False, **keys):
        return " ".join(unproved(as_log(export), verified(export, **keys), with_receipt))

    weak = limits(signed(played_case(CASES["draw-empty-boneyard-passes"]).public()), trusted=None)
    strong = limits(signed(Game("block", entropy="a").finish().public()), with_receipt=True)
    for doubt in ("from the file itself", "stops before", "fixed deals", "no seat gave", "receipt"):
        assert doubt in weak
        assert doubt not in strong
    assert "unless you trust seat 0" in strong
