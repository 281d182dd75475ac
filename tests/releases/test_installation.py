"""Today's service, on a database and a data folder that the first release left."""

import json
import lzma
import uuid
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from standardwebhooks import Webhook

from doublesix_service.cli.main import doublesix
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.settings import Settings
from tests.rig.api import in_process
from tests.rig.due import fall_due
from tests.rig.endpoint import Endpoint, first_move
from tests.rig.processes import run
from tests.rig.releases import (
    FIRST,
    FIRST_GAMES,
    assert_verifies,
    first_source,
    lost,
    recorded,
)
from tests.rig.services import Services

# A later release may reword these, or make them anew.
WORDED = {"text", "title", "detail", "explanation", "summary", "next"}
# These differ each time that a request is made.
FRESH = {"receipt", "deadline", "token", "at"}
# Names that the first release took and showed as typed, and how they are shown now.
CLEANED = {
    "\u200b": "\ufffd",
    "Ana\nBo": "Ana Bo",
    "\u202eAna": "Ana",
    "Level 10": "Player “Level 10”",
}

# However old the dump is, what was valid when it was made is valid in the test.
STILL_VALID = """
    UPDATE idempotency_keys SET expires_at = now() + interval '1 hour';
    UPDATE transfer_codes SET expires_at = now() + interval '1 hour';
    UPDATE tickets SET asked_at = now() + interval '1 hour' WHERE status = 'waiting';
"""


def old(name):
    return recorded("installation")[name]


class Upgraded:
    def __init__(self, variables, services, sql):
        self.variables, self.services, self.sql = variables, services, sql
        self.api = in_process(create_app(services))

    def command(self, name):
        done = CliRunner(env=self.variables, catch_exceptions=False).invoke(doublesix, name)
        assert done.exit_code == 0, done.output
        return done.stdout

    def differences(self, journal, free=WORDED):
        """Do what the first release was asked to, and list where the answers differ."""
        found = []
        for entry in journal:
            if "wait_out" in entry:
                fall_due(self.services, self.sql, entry["wait_out"])
                continue
            method, path, headers, data = entry["request"]
            reply = self.api.request(method, path, headers=headers, data=data)
            was = meaning(path, entry["status"], entry["body"], free, CLEANED)
            now = meaning(path, reply.status, reply.body.decode(), free, {})
            found += lost(was, now, f"{method} {path} ")
        return found

    def ratings(self):
        query = "SELECT player_id, ruleset, mu, sigma, rating, matches FROM ratings ORDER BY 1, 2"
        return self.sql.execute(query).fetchall()


def meaning(path, status, body, free, renamed):
    def plain(members):
        if str(members.get("name")) in renamed:
            members["name"] = renamed[members["name"]]
        return {name: bool(value) if name in free else value for name, value in members.items()}

    if path.endswith("/export") or not body:
        return {"status": status, "body": body}
    if path.endswith("/stream"):
        lines = [line[5:] for line in body.splitlines() if line.startswith("data:")]
        body = f"[{','.join(lines)}]"
    answer = json.loads(body, object_hook=plain)
    if "/leaderboards/" in path and status == 200:
        # The first release broke ties by id. Equal ratings now share a rank.
        for ranking in answer["items"]:
            if ranking["rating"] in tied_ratings(path):
                del ranking["rank"]
    return {"status": status, "body": answer}


def tied_ratings(path):
    board = path.partition("?")[0] + "?"
    boards = [e for e in old("results") + old("next_results") if e["request"][1].startswith(board)]
    listed = [[item["rating"] for item in json.loads(e["body"])["items"]] for e in boards]
    return {rating for ratings in listed for rating in ratings if ratings.count(rating) > 1}


@pytest.fixture(scope="module")
def migrated(installation, postgres):
    """A role with no privileges, and the settings of the database that it restored and migrated."""
    role, variables = f"owner_{uuid.uuid4().hex}", installation(migrated=False)
    with connect(postgres) as admin:
        admin.execute(f"CREATE ROLE {role} LOGIN")
        admin.execute(f"CREATE DATABASE {role} OWNER {role}")
    url = postgres.replace("//doublesix@/postgres?", f"//{role}@/{role}?")
    with connect(url) as connection:
        connection.execute(lzma.decompress((FIRST / "database.sql.xz").read_bytes()))
    with connect(url) as connection:
        assert connection.execute("SELECT current_user").fetchone() == (role,)
        connection.execute(STILL_VALID)
    folder = variables["DOUBLESIX_DATA_DIR"]
    for name, text in old("data_folder").items():
        Path(folder, name).touch(0o600)
        Path(folder, name).write_text(text)
    variables = {
        "DOUBLESIX_DATA_DIR": folder,
        "DOUBLESIX_DATABASE_URL": url,
        "DOUBLESIX_WEBHOOK_ALLOW": "127.0.0.1/32",
        "DOUBLESIX_RATE_LIMITS": "off",
    }
    done = run("migrate", settings=variables)
    assert done.returncode == 0, done.stderr
    return role, variables


@pytest.fixture
def upgraded(migrated, postgres):
    (role, variables), name = migrated, f"test_{uuid.uuid4().hex}"
    with connect(postgres) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {role} OWNER {role}")
    url = variables["DOUBLESIX_DATABASE_URL"].replace(f"/{role}?", f"/{name}?")
    variables = variables | {"DOUBLESIX_DATABASE_URL": url}
    with closing(Services(Settings.read(variables))) as services, connect(url) as sql:
        yield Upgraded(variables, services, sql)


def test_no_released_migration_was_edited():
    released = sorted((first_source() / "migrations").glob("*.sql"))
    assert len(released) == 8
    for file in released:
        assert (FIRST.parents[2] / "migrations" / file.name).read_text() == file.read_text()


def test_every_read_says_what_it_did_and_every_export_keeps_its_bytes(upgraded):
    assert upgraded.differences(old("reads") + old("results")) == []


def test_a_rebuild_leaves_ratings_stats_and_lists_as_they_were(upgraded):
    before = upgraded.ratings()
    assert "Failed: 0." in upgraded.command("rebuild")
    assert upgraded.ratings() == before
    lists = [e for e in old("reads") if e["request"][1].startswith(("/v1/tables?", "/v1/me/"))]
    assert upgraded.differences(old("results") + lists) == []


def test_unfinished_tables_end_and_are_rated_as_the_first_release_would_have(upgraded, monkeypatch):
    # The journal has a wait for each turn of a bot, so a worker must take only one.
    monkeypatch.setattr("doublesix_service.turns.turns.RUN_SECONDS", -1)
    operator = upgraded.api.operator
    heads = {table_id: operator.view(table_id)["seq"] for table_id in old("next_events")}
    assert upgraded.differences(old("next_steps"), WORDED | FRESH) == []

    finished = set()
    for table_id, events in old("next_events").items():
        export = operator.get(f"/v1/tables/{table_id}/export").ok()["events"]
        assert [[event["type"], event["data"]] for event in export[heads[table_id] :]] == events
        if events[-1][0] == "match_ended" and events[-1][1]["reason"] in ("target", "ducks"):
            finished.add(export[0]["data"]["ruleset"])
    assert finished == set(FIRST_GAMES)
    assert_verifies(upgraded.api, *heads)
    assert "Failed: 0." in upgraded.command("audit")

    assert upgraded.differences(old("next_results")) == []
    before = upgraded.ratings()
    upgraded.command("rebuild")
    assert upgraded.ratings() == before
    assert upgraded.differences(old("next_results")) == []


def test_pending_deliveries_are_sent_with_their_ids_under_the_old_secret(upgraded):
    webhook = old("webhook")
    with Endpoint() as endpoint:
        upgraded.sql.execute("UPDATE webhooks SET url = %s", [endpoint.url])
        upgraded.sql.execute("UPDATE deliveries SET due_at = now()")
        while upgraded.services.sender.send_next(webhook["id"]):
            pass
    sent = {
        headers["webhook-id"]: Webhook(webhook["secret"]).verify(body, headers)
        for _, headers, body in endpoint.calls
    }
    assert {notice["type"] for notice in sent.values()} == set(webhook["types"])
    assert list(lost(old("notices"), sent)) == []


def test_a_push_bot_is_called_under_its_old_secret(upgraded):
    bot = old("push_bot")
    before = upgraded.api.operator.view(bot["table_id"])
    with Endpoint(first_move) as endpoint:
        change = "UPDATE http_bots SET webhook_url = %s WHERE player_id = %s"
        upgraded.sql.execute(change, [endpoint.url, bot["id"]])
        upgraded.services.pushes.take_turn(bot["table_id"], bot["id"])
    [(_, headers, body)] = endpoint.calls
    assert Webhook(bot["webhook_secret"]).verify(body, headers)["table"]["seq"] == before["seq"]
    assert upgraded.api.operator.events(bot["table_id"])[before["seq"]]["data"]["by"] == "player"


def test_a_waiting_ticket_is_matched_with_a_newcomer(upgraded):
    ticket = old("waiting_ticket")
    waiter, path = upgraded.api.using(ticket["token"]), f"/v1/matchmaking/{ticket['id']}"
    assert waiter.get(path).ok()["status"] == "waiting"
    new = upgraded.api.guest().post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
    assert (new["status"], waiter.get(path).ok()["table_id"]) == ("matched", new["table_id"])


def test_old_matches_are_in_their_players_history(upgraded):
    match = old("never_rematched")
    for token in match["tokens"]:
        player = upgraded.api.using(token)
        rows = player.items("/v1/me/matches?limit=200")
        views = player.items("/v1/me/tables?status=finished&limit=200")
        assert match["table_id"] in [row["table_id"] for row in rows]
        assert [(row["table_id"], row["scores"], row["ended_at"]) for row in rows] == [
            (view["id"], view["scores"], view["ended_at"])
            for view in views
            if view["origin"] != "tutorial"
        ]


def test_an_old_match_has_a_rematch(upgraded):
    match = old("never_rematched")
    for token in match["tokens"]:
        rematch = upgraded.api.using(token).act(match["table_id"], "rematch").ok()
    assert (rematch["status"], rematch["ruleset"]) == ("playing", "all_fives")
    assert upgraded.api.operator.view(match["table_id"])["rematch_id"] == rematch["id"]
