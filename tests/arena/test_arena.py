import json
import os
import pty
import signal
import subprocess
import sys
from functools import partial

import pytest
from standardwebhooks import Webhook

from doublesix_api_spec.views import ViewSchema
from doublesix_service.arena.tally import interval
from tests.rig.endpoint import Endpoint, first_move
from tests.rig.engine import BASIC_GAMES
from tests.rig.processes import DOUBLESIX, Process, environment, free_port, run, survivors
from tests.rig.waiting import PATIENCE_SECONDS, until

SHORT = ("--option", "target=30")
BOTS = """
import json, os, random, time
print("loading")

def lucky(view):
    print("thinking")
    with open("views", "a") as views:
        print(json.dumps(view), file=views)
    return random.choice(view["you"]["legal_moves"])

def cheat(view):
    return {"tile": next(t for t in ("0-0", "1-0", "1-1", "2-0", "2-1", "2-2", "3-0", "3-1")
                         if t not in view["you"]["tiles"])}

def crash(view):
    return view["nothing"]

def sleeper(view):
    time.sleep(600)

def quitter(view):
    os._exit(1)

number = 5
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path


def result(*arguments, **popen):
    done = run("arena", *arguments, "--json", **popen)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def untimed(found):
    return [each | {"ms_per_move": None, "name": None} for each in found["contestants"]]


def test_wilsons_interval():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("ruleset", [*BASIC_GAMES, "jamaican_three", "chicken_foot"])
def test_mirrored_deals_leave_no_luck_between_equals(ruleset):
    found = result(2, "Level 2", "--ruleset", ruleset, "--matches", 7, "--seed", 1)
    first, second = found["contestants"]
    assert found["matches"] == (9 if ruleset == "jamaican_three" else 8)
    for figure in ("wins", "hand_win_rate", "points_per_hand"):
        assert first[figure] == second[figure] > 0


@pytest.mark.parametrize("level", [1, pytest.param(8, marks=pytest.mark.sweep)])
def test_a_seed_repeats_a_run_on_any_number_of_processes(folder, level):
    def with_seed(name, seed, processes):
        options = ("--matches", 6, *SHORT, "--seed", seed, "--processes", processes)
        hashing = {"PYTHONHASHSEED": str(processes)}
        return untimed(result(name, level, *options, cwd=folder, settings=hashing))

    first = with_seed("mine:lucky", 1, 1)
    assert first == with_seed(f"{folder}/mine.py:lucky", 1, 3) != with_seed("mine:lucky", 2, 3)


def test_a_function_is_given_its_own_seats_view(folder):
    result(
        "mine:lucky",
        2,
        "--ruleset",
        "partner_block",
        "--matches",
        2,
        *SHORT,
        "--processes",
        1,
        "--seed",
        1,
        cwd=folder,
    )
    views = [json.loads(line) for line in (folder / "views").read_text().splitlines()]
    assert {view["you"]["seat"] for view in views} == {0, 1, 2, 3}
    for view in views:
        assert ViewSchema().validate(view) == {}
        assert view["you"]["seat"] == view["turn"]["seat"]
        own, rival = (view["seats"][(view["you"]["seat"] + n) % 4] for n in (0, 1))
        assert (own["kind"], own["name"]) == ("http_bot", "mine:lucky")
        assert (rival["kind"], rival["name"]) == ("bot", "Level 2")


def test_a_push_bot_is_called_as_the_service_would():
    secret = "whsec_c2VjcmV0"
    with Endpoint(first_move) as endpoint:
        found = result(endpoint.url, 1, "--matches", 2, *SHORT, "--seed", 1, "--secret", secret)
    assert found["contestants"][0]["moves"] == len(endpoint.calls) > 0
    assert not any(found["contestants"][0]["faults"].values())
    assert {Webhook(secret).verify(body, head)["type"] for _, head, body in endpoint.calls} == {
        "turn"
    }


@pytest.mark.parametrize("ruleset", ["block", "cutthroat"])
@pytest.mark.parametrize(
    ("name", "fault", "detail"),
    [
        ("mine:cheat", "illegal_move", "You do not hold"),
        ("mine:crash", "bad_response", "KeyError('nothing') at mine.py, line 16"),
        (f"http://127.0.0.1:{free_port()}/", "unreachable", "refused"),
    ],
    ids=["illegal", "raises", "gone"],
)
def test_three_faults_in_a_row_forfeit_the_match(folder, ruleset, name, fault, detail):
    found = result(name, 2, "--ruleset", ruleset, "--matches", 4, "--seed", 1, cwd=folder)
    faulty, other = found["contestants"]
    assert (faulty["faults"][fault], faulty["forfeits"], faulty["wins"]) == (12, 4, 0)
    assert detail in faulty["first_faults"][fault]
    assert (other["wins"], other["first_faults"]) == (4, {})


@pytest.mark.sweep
def test_a_function_that_hangs_is_interrupted(folder):
    found = result("mine:sleeper", 2, "--matches", 2, "--processes", 2, "--seed", 1, cwd=folder)
    assert found["contestants"][0]["faults"]["timeout"] == 6


def test_two_files_of_one_name_are_two_bots(folder):
    (folder / "new").mkdir()
    (folder / "new/mine.py").write_text("def lucky(view): return None")
    found = result("mine.py:lucky", "new/mine.py:lucky", "--matches", 2, "--seed", 1, cwd=folder)
    assert [each["forfeits"] for each in found["contestants"]] == [0, 2]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_is_stopped_leaves_no_process(folder, how):
    # A shell's background job, as these tests may be, is born ignoring Ctrl-C.
    in_front = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = (DOUBLESIX, "arena", "mine:lucky", 2, "--matches", 5000)
    with Process(*command, cwd=folder, preexec_fn=in_front) as arena:
        arena.says("thinking")
        family = arena.family()
        (os.killpg if how is signal.SIGINT else os.kill)(arena.popen.pid, how)
        until(lambda: not survivors(family))
        assert "Traceback" not in arena.output


STOPPED_MIDWAY = """
import os, signal, struct, time
from doublesix_service.arena.contestants import contestant_named
from doublesix_service.arena.series import Series
from doublesix_service.rules.games.block import Block
from multiprocessing.connection import Connection

def half_sent(table, tally):
    def send_a_header(connection, message):
        os.write(connection.fileno(), struct.pack("!i", len(message)))
        os.kill(os.getppid(), signal.SIGINT)
        time.sleep(600)
    Connection._send_bytes = send_a_header

signal.signal(signal.SIGINT, signal.default_int_handler)
with Series(Block(), (contestant_named("1", ""),) * 2, 1, half_sent).running(2, 1) as results:
    next(results)
"""


def test_ctrl_c_ends_a_run_while_a_result_is_half_sent(tmp_path):
    (tmp_path / "stopped.py").write_text(STOPPED_MIDWAY)
    done = subprocess.run(
        [sys.executable, tmp_path / "stopped.py"],
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.stderr.endswith("KeyboardInterrupt\n")


def test_lost_matches_are_saved_for_replay(folder):
    found = result(
        "mine:lucky", 2, "--matches", 6, "--seed", 1, "--save-lost", "lost games", cwd=folder
    )
    assert len(found["saved"]) == 6 - found["contestants"][0]["wins"] > 0
    assert len(list((folder / "lost games").iterdir())) == len(found["saved"])
    shown = run("replay", found["saved"][0], cwd=folder)
    assert (shown.returncode, "SOUND" in shown.stdout, "Hand 1" in shown.stdout) == (0, True, True)


def test_a_person_gets_a_table_and_a_progress_bar():
    screen, terminal = pty.openpty()
    command = [DOUBLESIX, "arena", "2", "1", "--matches", "4", "--seed", "5"]
    done = subprocess.run(
        command,
        env=environment({"TERM": "xterm"}),
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
    )
    assert b"Playing" in os.read(screen, 4096)
    for words in (
        "--seed 5",
        "level 1",
        "95% interval",
        "points a hand",
        "ms a move",
        "late answers",
    ):
        assert words in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["11", "2"], "no level 11"),
        (["mine", "2"], "such as my_bot:choose"),
        (["localhost:9000", "2"], "such as http://"),
        (["ftp://127.0.0.1/", "2"], "must start with"),
        (["theirs:choose", "2"], "No module named 'theirs'"),
        (["mine:choose", "2"], "no attribute 'choose'"),
        (["mine:number", "2"], "not a function"),
        (["mine:quitter", "2"], "crashed the process"),
        (["1", "2", "--option", "target=0"], "--option target: Must be a whole number from 1"),
        (["1", "2", "--option", "ducks=false"], "The game has no such option"),
        (["1", "2", "--option", "target"], "--option target: Must be a whole number"),
        (["1", "2", "--secret", "whsec_"], "webhook_secret"),
        (["1", "2", "--matches", "100001"], "100000"),
        (["1", "2", "--save-lost", "mine.py/lost"], "mine.py/lost"),
    ],
)
def test_a_mistake_is_named(folder, arguments, message):
    done = run("arena", *arguments, cwd=folder)
    assert (done.returncode > 0, done.stdout) == (True, "")
    assert message in done.stderr


def test_each_seat_can_have_its_own_contestant(folder):
    game = ("--ruleset", "partner_block", *SHORT, "--matches", 4, "--seed", 3)
    found = result("mine:lucky", 1, 2, 1, *game, cwd=folder)
    own, rival, partner, _ = found["contestants"]
    assert [each["name"] for each in (rival, partner)] == ["level 1", "level 2"]
    assert own["wins"] == partner["wins"] == found["matches"] - rival["wins"]
    views = list(map(json.loads, (folder / "views").read_text().splitlines()))
    assert {view["you"]["seat"] for view in views} == {0, 1}
    for view in views:
        levels = [view["seats"][(view["you"]["seat"] + n) % 4]["level"] for n in range(4)]
        assert levels == [None, 1, 2, 1]
    refused = run("arena", 1, 2, 1, *game)
    assert "takes 2 contestants, or 4 for a seat each, not 3" in refused.stderr
