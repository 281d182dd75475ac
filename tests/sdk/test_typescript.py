"""The package as an app gets it, with `app.mjs` for the app."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.rig.contract import ROOT
from tests.rig.house import CHEATS, cheat_on_entropy, table_for_a_victim
from tests.rig.project import as_repository
from tests.rig.proxy import FAULTS, BadNetwork
from tests.rig.services import served
from tests.rig.sweeps import sampled

HERE = Path(__file__).parent


def output(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def app_with(package, folder):
    (folder / "package.json").write_text('{"type": "module"}')
    output("npm", "install", "--no-audit", package, cwd=folder)
    for name in ("app.mjs", "typed_app.ts"):
        shutil.copy(HERE / name, folder)
    return lambda *scene: json.loads(output("node", "app.mjs", *scene, cwd=folder))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return tmp_path_factory.mktemp("app")


@pytest.fixture(scope="module")
def app(project, webs):
    tarball = output("npm", "pack", ROOT / "sdk/typescript", cwd=project).strip()
    return app_with(f"./{tarball}", project)


@pytest.mark.parametrize("device", sampled(["browser", "phone"], "browser"))
def test_on_a_bad_network_no_move_is_lost_or_doubled_and_each_event_comes_once(
    app, live, check_match, device
):
    with BadNetwork(live[0].url) as network:
        token, table_id, seen, sent, receipt = app(device, network.url)
    check_match(token, table_id, seen, sent, receipt, gave_entropy=device == "browser")
    assert len(sent) >= 4
    assert set(FAULTS) <= set(network.faults)
    assert any("/stream" in path for *_, path in network.requests) == (device == "browser")


def test_both_players_give_entropy_by_room_code_in_a_rematch_and_by_matchmaking(app, live):
    assert app("friends", live[0].url) == [[0, 1]] * 3


@pytest.mark.parametrize("cheat", sampled(CHEATS, "swaps it"))
def test_a_live_table_raises_once_if_the_house_changed_its_entropy(
    app, api, services, monkeypatch, cheat
):
    cheat_on_entropy(monkeypatch, cheat)
    with served(services) as url:
        code, status, failure = app("cheated", url, table_for_a_victim(api)["code"])
    assert (code, status, failure["check"]) == ("entropy_changed", "playing", "entropy")


def test_a_receipt_has_only_entropy_that_was_taken_and_keeps_it_through_a_restart(app, live):
    assert app("restarted", live[0].url) == ["in", "in", "none", "in", "none"]


@pytest.mark.sweep
def test_it_installs_from_a_git_url(live, webs, tmp_path):
    app = app_with(f"git+file://{as_repository(tmp_path / 'project')}", tmp_path)
    assert app("calls", live[0].url)["all"] == 18


def test_it_pages_names_refusals_and_cancels_a_search(app, live):
    with BadNetwork(live[0].url, script=[]) as network:
        assert app("calls", network.url) == {
            "page": 4,
            "all": 18,
            "refused": [True, "invalid_request", ["options.target"]],
            "stopped": "AbortError",
        }
    [ticket] = [path for _, method, path in network.requests if method == "DELETE"]
    assert ticket.startswith("/v1/matchmaking/")


def test_it_hears_notices_and_emotes(app, live):
    assert app("home", live[0].url) == [None, "invited", {"seat": 0, "emote": "hello"}]


def test_players_compete_to_the_end_of_a_tournament(app, live):
    assert app("tournament", live[0].url) == {
        "matches": [2, 2],
        "sheet": "Rank",
        "entropy": [64, 64],
    }


def test_a_deadline_is_counted_by_the_services_clock(app, live):
    with BadNetwork(live[0].url, script=[], ahead=600) as network:
        assert 2900 < app("clock", network.url) < 3010


def test_it_obeys_retry_after_and_makes_nothing_twice(app, live):
    with BadNetwork(live[0].url, script=[1, None, 60, "answer lost"]) as network:
        found = app("busy", network.url)
    assert found == {"troubles": [503, None], "retryAfter": 60, "code": "unreachable", "bots": 1}
    assert network.requests[1][0] - network.requests[0][0] >= 1


def test_it_backs_off_and_gives_up_also_when_nobody_listens_for_trouble(app, live):
    with BadNetwork(live[0].url, script=["request lost"] * 10) as network:
        assert app("unreachable", network.url) == "unreachable"
    # After pauses of 0.25 s and 0.5 s, one of 1 s would pass its patience.
    assert 2 <= len(network.requests) <= 3


def test_a_deletion_whose_answer_was_lost_is_no_failure(app, live):
    with BadNetwork(live[0].url, script=[None, None, "answer lost"]) as network:
        assert app("deleted", network.url) == []
    assert [method for _, method, _ in network.requests].count("DELETE") == 2


@pytest.mark.sweep
def test_its_types_serve_a_strict_app(app, project):
    flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext", "typed_app.ts"]
    assert output("npx", "--yes", "--package=typescript@5.9.3", "tsc", *flags, cwd=project) == ""


def test_with_no_safe_randomness_no_entropy_is_sent_or_claimed_and_it_says_so_once(app, live):
    assert app("without_crypto", live[0].url) == [0, False, 1]
