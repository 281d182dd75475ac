"""Runs each page's `bash` blocks, in order, against a live service, for its `output` blocks."""

import re
import runpy
import subprocess

import pytest

from doublesix_service.rules.games.catalogue import RULESETS
from tests.rig.contract import ROOT
from tests.rig.processes import environment, free_port
from tests.rig.sweeps import sampled

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
PRINTS = {
    "README.md": [r'{"status":"finished","scores":\[\d+,\d+\],"winners":\[[01]\]}'],
    "bots.md": [r"matches won +\d+\.\d%", r"SOUND"],
    "apps.md": [r"finished \[ \d+, \d+ \]"],
    "support.md": [r"TRUE: \d+ events", r"#table=\S+&token=dss_"],
}


def script_in(page):
    """A block of another language that is marked with a file's name is saved as that file."""
    blocks = re.findall(r"^```(?:bash|\w+ (\S+))\n(.*?)^```", page.read_text(), re.M | re.S)
    return "".join(f"cat >{file} <<'END'\n{text}END\n" if file else text for file, text in blocks)


@pytest.mark.parametrize(
    "page",
    sampled(filter(script_in, PAGES), ROOT / "README.md"),
    ids=lambda page: page.name,
)
def test_a_pages_commands_work(live, webs, live_variables, tmp_path, page):
    script = script_in(page).replace("http://127.0.0.1:8000", live[0].url)
    script = "trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n" + re.sub(
        r"(?<=[: ])9000\b", str(free_port()), script
    )
    for folder in ("examples", "sdk"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        env=environment(live_variables),
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    for block in re.findall(r"^```output\n(.*?)^```", page.read_text(), re.M | re.S):
        assert " ".join(block.split()) in " ".join(done.stdout.split())
    for expected in PRINTS.get(page.name, ()):
        assert re.search(expected, done.stdout), done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_every_setting_is_documented():
    read = set(
        re.findall(
            r'setting\("(\w+)"', (ROOT / "service/doublesix_service/settings.py").read_text()
        )
    )
    assert read == set(
        re.findall(r"`DOUBLESIX_(\w+[A-Z])`", (ROOT / "docs/settings.md").read_text())
    )


def test_every_game_has_a_table_of_options_that_is_up_to_date():
    tables = runpy.run_path(str(ROOT / ".ci/option_tables.py"))
    text = "".join(page.read_text() for page in tables["PAGES"])
    assert tables["with_tables"](text) == text, "Run `make docs`."
    assert sorted(" ".join(re.findall(r"<!-- options of (.*) -->", text)).split()) == sorted(
        RULESETS
    )
