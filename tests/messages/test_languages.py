import json

import pytest

from doublesix_service.audit.report import reports
from doublesix_service.messages.catalogue import to_json
from doublesix_service.messages.languages import accepted, of_locale
from tests.rig.cases import CASES
from tests.rig.engine import played_case
from tests.rig.logs import as_log, signed


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es", "es"),
        ("ES-mx", "es"),
        ("es-419", "es"),
        ("es_CO", "es"),
        ("es-MX, en;q=0.5", "es"),
        ("en;q=0.5, es-MX;q=0.6", "es"),
        ("en-US,en;q=0.9,es;q=0.8", "en"),
        ("es, en", "es"),
        ("en, es", "en"),
        ("pt-BR, es;q=0.1", "es"),
        ("es;q=0", "en"),
        ("en;q=0, *", "es"),
        ("es;q=0.2, *;q=0.9", "en"),
        ("*", "en"),
        ("fr", "en"),
        ("est", "en"),
        ("../es", "en"),
        (";;q=,,\xff;q=x", "en"),
    ],
)
def test_accept_language_chooses_the_best_that_there_is(header, language):
    assert accepted(header) == language


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "es_DO.UTF-8"}, "es"),
        ({"LANG": "es_ES@euro", "LC_ALL": ""}, "es"),
        ({"LANG": "es_DO", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LC_ALL": "C", "LANG": "es_DO", "LANGUAGE": "es"}, "en"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_a_terminal_has_the_language_of_its_locale(environment, language):
    assert of_locale(environment) == language


def test_a_whole_match_is_told_in_spanish():
    log = as_log(signed(played_case(CASES["all-fives-whole-match"]).public()))
    hands = json.loads(to_json(list(reports(log.entries, range(99))), "es"))
    told = " ".join(step["text"] for hand in hands for step in hand["steps"])
    assert " por el 6." in told
    assert "gana la partida por tener más puntos." in hands[-1]["explanation"]
    assert not {"left", "right", "up", "down", "seat", "and"} & set(told.replace(".", "").split())
