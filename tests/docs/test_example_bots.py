import json
import subprocess
import sys

import pytest

from tests.rig.contract import ROOT
from tests.rig.factories import DealFactory, inviting
from tests.rig.processes import Process, free_port, run
from tests.rig.waiting import PATIENCE_SECONDS

EXAMPLES = ROOT / "examples"
DEAL = DealFactory(hands=["6-6 6-3 6-4", "6-1 6-5"])


def plays_a_match_itself(maker, bot_id, ruleset="all_fives"):
    seats = [{"kind": "player", "player_id": bot_id}, {"kind": "bot", "level": 4}]
    table_id = maker.create(ruleset=ruleset, seats=seats, options={"target": 1}, deals=[DEAL])["id"]
    maker.my_turn_or_end(table_id)
    events = maker.events(table_id)
    movers = {e["data"]["by"] for e in events if e["type"] == "tile_played"}
    assert (events[-1]["data"]["reason"], movers) == ("target", {"player", "bot", "rules"})


@pytest.mark.parametrize(
    ("program", "file"), [(sys.executable, "pull_bot.py"), ("node", "pull_bot.mjs")]
)
def test_a_pull_bot_plays_until_its_token_ends(live, webs, program, file):
    maker = webs[0].guest()
    bot = maker.bot()
    with Process(program, EXAMPLES / file, live[1].url, bot.token) as process:
        plays_a_match_itself(maker, bot.id)
        maker.post(f"/v1/bots/{bot.id}/credentials").ok(201)
        maker.create(seats=[inviting(bot), {"kind": "bot"}], deals=[DEAL])
        assert process.popen.wait(PATIENCE_SECONDS) == 1
        assert process.output.startswith("That token is unknown or was revoked.")


def test_the_push_bot_answers_only_calls_that_are_signed_for_it(webs):
    maker, port = webs[0].guest(), free_port()
    url = f"http://127.0.0.1:{port}/"
    bot = maker.post("/v1/bots", {"name": "Tipsy", "webhook_url": url}).ok(201)
    secret = {"WEBHOOK_SECRET": bot["webhook_secret"]}
    with Process(sys.executable, EXAMPLES / "push_bot.py", port, settings=secret) as process:
        process.says("Running on")
        plays_a_match_itself(maker, bot["id"])
        impostor = maker.bot(webhook_url=url)
        seats = [inviting(impostor), {"kind": "bot"}]
        maker.my_turn_or_end(maker.create(seats=seats, options={"target": 1}, deals=[DEAL])["id"])
    details = {call["detail"] for call in maker.items(f"/v1/bots/{impostor.id}/calls")}
    assert details == {"The status was 401, not 200."}


@pytest.mark.sweep
def test_the_learner_trains_enters_the_arena_and_goes_online(live, webs, tmp_path):
    learner = EXAMPLES / "learner.py"
    training = [sys.executable, learner, "train", "--hands", "3000"]
    subprocess.run(training, cwd=tmp_path, check=True)
    flags = ["--ruleset", "block", "--matches", 60, "--seed", 1, "--json"]
    own, _ = json.loads(run("arena", f"{learner}:choose", 1, *flags, cwd=tmp_path).stdout)[
        "contestants"
    ]
    assert own["interval"][0] > 0.5
    assert not any(own["faults"].values())
    maker = webs[0].guest()
    bot = maker.bot()
    with Process(sys.executable, learner, "play", live[0].url, bot.token, cwd=tmp_path):
        plays_a_match_itself(maker, bot.id, "block")
