import sys

import pytest

from tests.rig.contract import ROOT
from tests.rig.factories import inviting
from tests.rig.processes import Process, free_port

EXAMPLES = ROOT / "examples"


def plays_a_match_itself(maker, bot_id):
    seats = [{"kind": "player", "player_id": bot_id}, {"kind": "bot", "level": 4}]
    table_id = maker.create(ruleset="all_fives", seats=seats, options={"target": 100})["id"]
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
        maker.create(seats=[inviting(bot), {"kind": "bot"}])
        assert process.popen.wait(60) == 1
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
        maker.my_turn_or_end(maker.create(seats=[inviting(impostor), {"kind": "bot"}])["id"])
    details = {call["detail"] for call in maker.items(f"/v1/bots/{impostor.id}/calls")}
    assert details == {"The status was 401, not 200."}
