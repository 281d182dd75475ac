"""Holds the page's catalogues to each other and to its source. `tsc` checks each call of `t`."""

import json
import re
import subprocess

import pytest

from doublesix_api_spec.problems import PROBLEMS
from tests.rig.contract import ROOT

WEB = ROOT / "service/doublesix_service/web"
LANGUAGES = sorted(folder.name for folder in (WEB / "languages").iterdir() if folder.is_dir())


def catalogue(language):
    files = sorted((WEB / "languages" / language).glob("*.js"))
    areas = [file.read_text().replace("export default", "areas.push(") for file in files]
    calls = "".join(f"{area.rstrip().removesuffix(';')});" for area in areas)
    script = f"const areas = []; {calls} console.log(JSON.stringify(areas.flatMap(Object.entries)))"
    pairs = json.loads(subprocess.check_output(["node"], input=script.encode()))
    assert len(dict(pairs)) == len(pairs), "two areas have the same key"
    return dict(pairs)


def parameters(wording):
    if isinstance(wording, str):
        return set(re.findall(r"\{(\w+)\}", wording))
    assert "other" in wording
    return {"count"}.union(*map(parameters, wording.values()))


@pytest.fixture(scope="module")
def english():
    return catalogue("en")


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_a_translation_has_the_keys_and_parameters_of_the_english(english, language):
    translated = catalogue(language)
    assert sorted(translated) == sorted(english)
    for key, wording in english.items():
        assert parameters(translated[key]) == parameters(wording), key


def test_every_key_is_used(english):
    source = "".join(f.read_text() for f in WEB.rglob("*.js") if "languages" not in f.parts)
    written = set(re.findall(r'"([\w.]+)"', source))
    beginnings = tuple(re.findall(r"`(\w+\.[\w.]*)\$\{", source))
    assert [key for key in english if key not in written and not key.startswith(beginnings)] == []


def test_each_of_the_pages_words_for_a_refusal_is_for_one_that_the_api_gives(english):
    sentences = "".join(
        file.read_text() for file in ROOT.glob("service/doublesix_service/messages/en/*.ftl")
    )
    known = {*PROBLEMS, *re.findall(r"^(\w+) =", sentences, re.MULTILINE)}
    assert {key.removeprefix("problem.") for key in english if key.startswith("problem.")} <= known
