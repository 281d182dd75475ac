import pytest

from doublesix_service.audit.entropy import OwnEntropy
from doublesix_service.audit.files import KeptReceipt
from doublesix_service.audit.report import reports
from doublesix_service.audit.verification import unproved
from doublesix_service.chain.entries import Entry
from doublesix_service.messages.catalogue import to_json, words
from doublesix_service.messages.languages import LANGUAGES
from tests.rig.cases import CASES
from tests.rig.engine import Game, played_case
from tests.rig.logs import as_log, failure_of, hands_of, signed, verified
from tests.rig.variants import EVERY_VARIANT, in_catalogue


@pytest.fixture(autouse=True)
def listed():
    with in_catalogue():
        yield


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_worked_case_verifies_and_has_words_in_every_language(case):
    export = signed(played_case(case).public())
    assert failure_of(export) is None
    found = list(reports(as_log(export).entries, range(1, 4)))
    assert len({to_json(found, language) for language in LANGUAGES}) == len(LANGUAGES) or not found


@pytest.mark.parametrize(("ruleset", "options"), EVERY_VARIANT)
def test_a_whole_match_verifies_and_is_explained(ruleset, options):
    game = Game(ruleset, options, entropy="abc").finish()
    export = signed(game.public())
    for report in hands_of(export):
        assert f"{report['result']['scores'][-1]}" in report["explanation"]
    assert verified(export).as_json() == {
        "verdict": "verified",
        "valid": True,
        "complete": True,
        "keys_trusted": True,
        "events": len(game.events),
        "hands": game.match.hand.number,
        "entropy_seats": [0],
        "failure": None,
        "unchecked": None,
    }


def test_the_verifier_says_what_it_could_not_prove():
    def limits(export, receipt=None, **keys):
        doubts = unproved(as_log(export), verified(export, **keys), receipt)
        return " ".join(map(words, doubts))

    weak = limits(signed(played_case(CASES["draw-empty-boneyard-passes"]).public()), trusted=None)
    export = signed(Game("block", entropy="a").finish().public())
    last = Entry(**export["events"][-1]).receipt()
    strong = limits(export, KeptReceipt(last, OwnEntropy(0, "a", "")))
    for doubt in ("from the file itself", "stops before", "fixed deals", "no seat gave", "receipt"):
        assert doubt in weak
        assert doubt not in strong
    assert "choose the deals" not in strong
    assert "only a player's own receipt" in limits(export, KeptReceipt(last))
