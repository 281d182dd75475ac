"""Today's service, on the database and the data folder that each pinned release left."""

import json
import uuid
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from doublesix_service.auth.staff_actions import LOG_ID
from doublesix_service.db.database import connect
from doublesix_service.ledger import reads
from doublesix_service.settings import Settings
from tests.releases.answers import FRESH, WORDED
from tests.releases.upgraded import Upgraded, command, dump_of
from tests.rig.api import play_among
from tests.rig.endpoint import Endpoint, first_move
from tests.rig.logs import assert_verifies
from tests.rig.processes import DOUBLESIX, Process
from tests.rig.provider import Provider
from tests.rig.releases import FIRST, FIRST_GAMES, RELEASES, SECOND, lost, recorded
from tests.rig.services import Services
from tests.rig.waiting import until

# However old the dump is, what was valid when it was made is valid in the test.
STILL_VALID = """
    UPDATE idempotency_keys SET expires_at = now() + interval '1 hour';
    UPDATE transfer_codes SET expires_at = now() + interval '1 hour';
    UPDATE tickets SET asked_at = now() + interval '1 hour' WHERE status = 'waiting';
"""
ENDED_EARLY = ("abandoned", "forfeit")

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
the_second_quickly = pytest.mark.parametrize(
    "release", [pytest.param(FIRST, marks=pytest.mark.sweep), SECOND], ids=lambda r: r.name
)


class Databases:
    """Those of a role with no privileges. Each release is restored once, and migrated once."""

    def __init__(self, postgres, folders):
        self._postgres, self._folders = postgres, folders
        self._role, self._made = f"owner_{uuid.uuid4().hex}", {}
        with connect(postgres) as admin:
            admin.execute(f"CREATE ROLE {self._role} LOGIN")

    def upgraded(self, release, beforehand=None):
        """The settings of a copy. `beforehand` is SQL for it while it has the release's schema."""
        if release not in self._made:
            restored = self._restored(release)
            self._made[release] = restored, self._migrated(release, self._copy(restored))
        restored, migrated = self._made[release]
        if beforehand is None:
            return self._variables(release, self._copy(migrated))
        with connect(self._url(name := self._copy(restored))) as connection:
            connection.execute(beforehand)
        return self._variables(release, self._migrated(release, name))

    def _restored(self, release):
        with connect(self._url(name := self._copy("template1"))) as connection:
            connection.execute(dump_of(release))
        with connect(self._url(name)) as connection:
            assert connection.execute("SELECT current_user").fetchone() == (self._role,)
            connection.execute(STILL_VALID)
        return name

    def _migrated(self, release, name):
        command(self._variables(release, name), "migrate")
        return name

    def _copy(self, template):
        name = f"test_{uuid.uuid4().hex}"
        with connect(self._postgres) as admin:
            admin.execute(f"CREATE DATABASE {name} TEMPLATE {template} OWNER {self._role}")
        return name

    def _url(self, name):
        return self._postgres.replace("//doublesix@/postgres?", f"//{self._role}@/{name}?")

    def _variables(self, release, name):
        folder = self._folders.mktemp("data")
        for file, text in recorded("installation", release)["data_folder"].items():
            Path(folder, file).touch(0o600)
            Path(folder, file).write_text(text)
        return {
            "DOUBLESIX_DATA_DIR": str(folder),
            "DOUBLESIX_DATABASE_URL": self._url(name),
            "DOUBLESIX_WEBHOOK_ALLOW": "127.0.0.1/32",
            "DOUBLESIX_RATE_LIMITS": "off",
        }


@pytest.fixture(scope="session")
def old_databases(postgres, tmp_path_factory):
    return Databases(postgres, tmp_path_factory)


@pytest.fixture
def upgrade(old_databases):
    with ExitStack() as stack:

        def opened(release, beforehand=None, **settings):
            variables = old_databases.upgraded(release, beforehand) | settings
            services = stack.enter_context(closing(Services(Settings.read(variables))))
            sql = stack.enter_context(connect(variables["DOUBLESIX_DATABASE_URL"]))
            return Upgraded(release, variables, services, sql)

        yield opened


@each_release
def test_every_read_says_what_it_did_and_every_export_keeps_its_events(upgrade, release):
    it = upgrade(release)
    no_shows = [f"{id_}?at=" for id_, name in it.names.items() if name.startswith("no-show")]

    def changed_in(path, answer):
        """Such a log does not say when its match stopped being rated, so now it never was."""
        return ["rated"] * any(moment in path for moment in no_shows)

    it.assert_answers(it.old["reads"] + it.old["results"], changed_in=changed_in)


@each_release
def test_a_rebuild_leaves_ratings_careers_stats_standings_and_lists_as_they_were(upgrade, release):
    it = upgrade(release)
    it.assert_a_rebuild_from_nothing_changes_no_rating()
    starts = ("/v1/tables?", "/v1/tournaments?", "/v1/me/")
    lists = [entry for entry in it.old["reads"] if entry["request"][1].startswith(starts)]
    it.assert_answers(it.old["results"] + lists)


@the_second_quickly
@pytest.mark.sweep
def test_unfinished_tables_end_and_count_as_the_release_would_have(upgrade, release, monkeypatch):
    # The journal has a wait for each turn of a bot, so a worker must take only one.
    monkeypatch.setattr("doublesix_service.turns.turns.RUN_SECONDS", -1)
    it = upgrade(release)
    old, operator = it.old, it.api.operator
    heads = {table_id: operator.view(table_id)["seq"] for table_id in old["next_events"]}
    timed = [table_id for table_id, name in it.names.items() if "time is up" in name]

    def changed_in(path, answer):
        """A void and the call of time are events now, and no hand is dealt after time."""
        if not any(table_id in path for table_id in timed):
            return ["seq"] * path.endswith("/void")
        view = json.loads(answer)
        is_on_time = view["status"] == "finished" and path.endswith("/moves")
        return view.keys() - {"status", "scores", "standings", "rated"} if is_on_time else ["seq"]

    if release == SECOND:
        # The upgrade leaves it to the director to log that this round's time is up.
        it.direct(old["names"]["live knockout"])
    it.assert_answers(old["next_steps"], WORDED | FRESH, changed_in)

    finished = set()
    for table_id, events in old["next_events"].items():
        export = operator.get(f"/v1/tables/{table_id}/export").ok()["events"]
        added = [[event["type"], event["data"]] for event in export[heads[table_id] :]]
        assert added == as_logged_now(name := it.names.get(table_id, ""), events), name
        if events[-1][0] == "match_ended" and events[-1][1]["reason"] not in ENDED_EARLY:
            finished.add(export[0]["data"]["ruleset"])
    assert finished >= set(FIRST_GAMES) and len(finished) == {FIRST: 5, SECOND: 18}[release]
    for path in (e["request"][1] for e in old["next_steps"] if "request" in e):
        if path.endswith("/void"):
            assert operator.events(path.split("/")[3])[-1]["type"] == "match_voided"
    assert_verifies(it.api, *heads)
    it.command("audit")

    it.assert_answers(old["next_results"], WORDED | FRESH)
    it.assert_a_rebuild_from_nothing_changes_no_rating()
    it.assert_answers(old["next_results"], WORDED | FRESH)


@the_second_quickly
def test_what_had_ended_joins_the_register_and_the_audit_finds_nothing(upgrade, release):
    it = upgrade(release)
    it.services.registrar.keep_up()
    ended = it.sql.execute(
        """SELECT table_id FROM table_summaries WHERE status IN ('finished', 'cancelled')
           UNION SELECT tournament_id FROM tournament_summaries
           WHERE status IN ('finished', 'cancelled')"""
    ).fetchall()
    registered = "SELECT DISTINCT log_id FROM leaves WHERE place IS NOT NULL AND log_id <> %s"
    assert ended and set(it.sql.execute(registered, [LOG_ID])) == set(ended)
    [(actions,)] = it.sql.execute("SELECT count(*) FROM staff_actions")
    assert len(reads.entries(it.sql, LOG_ID)) == actions >= (release == SECOND)
    it.command("audit")


def as_logged_now(name, events):
    """What the release added to the table of this name, with the facts that it kept elsewhere."""
    if name == "no-show, not yet noticed":
        return [
            [k, data | {"reason": "no_show"} if k == "player_left" else data] for k, data in events
        ]
    if name.endswith(("time is up", "time is up unnoticed")):
        # It dealt one more hand, and then called the match abandoned.
        dealt = max(n for n, (kind, _) in enumerate(events) if kind == "hand_started")
        ending = events[-1][1]
        ahead = ending["scores"].index(max(ending["scores"]))
        events = [*events[:dealt], ["match_ended", ending | {"reason": "time", "winners": [ahead]}]]
    is_called = "time is up" in name or "check-in is over" in name
    return [["time_called", {}]] * is_called + events


@pytest.mark.sweep
def test_live_and_open_tournaments_are_played_to_their_end_and_verify(upgrade, tmp_path):
    it = upgrade(SECOND)
    operator, names = it.api.operator, it.old["names"]
    operator.post(f"/v1/tournaments/{names['open for pairs']}/start").ok()
    for name in ("live swiss", "live knockout", "live round robin", "open for pairs"):
        path = f"/v1/tournaments/{names[name]}"
        for _ in range(4):
            it.direct(names[name])
            for pairing in operator.items(f"{path}/pairings"):
                if pairing["basis"] is None:
                    play_a_hand_and_leave(it, pairing["table_id"])
        assert operator.get(path).ok()["status"] == "finished", name
        assert_proven(tmp_path, lambda path: operator.get(path).body.decode(), path)

    standings = [f"/v1/tournaments/{id_}/standings" for id_ in it.old["tournaments"]]
    before = list(map(operator.items, standings))
    it.assert_a_rebuild_from_nothing_changes_no_rating()
    assert list(map(operator.items, standings)) == before


def play_a_hand_and_leave(it, table_id):
    view = it.api.operator.view(table_id)
    players = [it.player(seat["player_id"] or seat["reserved_for"]) for seat in view["seats"]]
    for player in players if view["status"] == "waiting" else ():
        player.act(table_id, "join").ok()
    play_among(players, table_id, lambda now: now["hand_number"] > max(view["hand_number"], 1))
    for player in players[::2]:
        player.act(table_id, "leave").ok()


def assert_proven(folder, read, tournament):
    """By `doublesix verify`: the tournament at this path, with each table that gave a result."""
    events = json.loads(read(f"{tournament}/export"))["events"]
    is_over = any(e["type"] in ("tournament_finished", "tournament_cancelled") for e in events)
    tables = [f"/v1/tables/{e['data']['table_id']}" for e in events if e["type"] == "table_ended"]
    paths = ["/v1/keys", *(f"{path}/export" for path in (tournament, *tables))]
    keys, *logs = files = [folder / str(n) for n in range(len(paths))]
    for file, path in zip(files, paths, strict=True):
        file.write_text(read(path))
    verdict = json.loads(
        command({}, "verify", *logs, "--keys", keys, "--json", status=0 if is_over else 3)
    )
    assert (verdict["valid"], verdict["tables"]) == (True, len(tables))
    return len(tables)


@pytest.mark.parametrize("exported", ["by the release", "today"])
def test_a_tournament_of_each_format_and_stage_verifies(upgrade, tmp_path, exported):
    old = recorded("installation", SECOND)
    read = {entry["request"][1]: entry["body"] for entry in old["reads"]}.get
    if exported == "today":
        operator = upgrade(SECOND).api.operator

        def read(path):
            return operator.get(path).body.decode()

    tables = [assert_proven(tmp_path, read, f"/v1/tournaments/{id_}") for id_ in old["tournaments"]]
    assert tables == [4, 3, 2, 1, 0, 0, 0, 0, 0]


@the_second_quickly
def test_a_worker_does_the_work_that_was_pending(upgrade, release):
    """Deliveries keep their ids, and they and a push bot's call are signed with the old secrets."""
    old = recorded("installation", release)
    webhook, bot = old["webhook"], old["push_bot"]
    with Endpoint() as hook, Endpoint(first_move) as pushed:
        beforehand = f"""
            UPDATE webhooks SET url = '{hook.url}';
            UPDATE http_bots SET webhook_url = '{pushed.url}' WHERE webhook_url IS NOT NULL;
            UPDATE deliveries SET due_at = now() WHERE due_at IS NOT NULL;
            UPDATE due SET due_at = now() + interval '1 day';"""
        if release == SECOND:
            beforehand += """
                UPDATE players SET banned_until = now() WHERE banned_until IS NOT NULL;
                UPDATE due SET due_at = now() WHERE kind IN ('end_of_ban', 'review');"""
        it = upgrade(release, beforehand)
        seq = it.api.operator.view(bot["table_id"])["seq"]

        def sent():
            verify = Webhook(webhook["secret"]).verify
            return {headers["webhook-id"]: verify(body, headers) for _, headers, body in hook.calls}

        with Process(DOUBLESIX, "worker", settings=it.variables) as worker:
            until(lambda: sent().keys() >= old["notices"].keys())
            played, *_ = until(lambda: it.api.operator.events(bot["table_id"])[seq:])
            if release == SECOND:
                banned = it.api.using(old["banned_for_a_time"]["token"])
                until(lambda: banned.get("/v1/me").status == 200)
                # Asking for the review would queue it again.
                query = "SELECT FROM reviews WHERE table_id = %(table_id)s AND hand = %(hand)s"
                until(lambda: it.sql.execute(query, old["pending_review"]).rowcount)
            assert "Traceback" not in worker.output

    assert {notice["type"] for notice in sent().values()} == set(webhook["types"])
    assert list(lost(old["notices"], sent())) == []
    _, headers, body = pushed.calls[0]
    assert Webhook(bot["webhook_secret"]).verify(body, headers)["table"]["seq"] == seq
    assert played["data"]["by"] == "player"


@each_release
def test_a_waiting_ticket_is_matched_and_an_old_match_has_a_rematch(upgrade, release):
    it = upgrade(release)
    ticket, match = it.old["waiting_ticket"], it.old["never_rematched"]
    waiter, path = it.api.using(ticket["token"]), f"/v1/matchmaking/{ticket['id']}"
    assert waiter.get(path).ok()["status"] == "waiting"
    new = it.api.guest().post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
    assert (new["status"], waiter.get(path).ok()["table_id"]) == ("matched", new["table_id"])

    for token in match["tokens"]:
        rematch = it.api.using(token).act(match["table_id"], "rematch").ok()
    assert (rematch["status"], rematch["ruleset"]) == ("playing", "all_fives")
    assert it.api.operator.view(match["table_id"])["rematch_id"] == rematch["id"]


def test_a_sign_in_finds_its_player_and_a_stored_bot_keeps_its_games(upgrade):
    old = recorded("installation", SECOND)
    identity, bot = old["identity"], old["bot_of_five_games"]
    with Provider(identity["issuer"]) as provider:
        api = upgrade(SECOND, DOUBLESIX_IDENTITY_PROVIDERS=provider.setting).api
        player = api.post("/v1/sign-ins", {"id_token": provider.token(sub=identity["sub"])}).ok()
    assert (player["id"], player["created"]) == (identity["id"], False)
    stored = api.using(bot["maker_token"]).get(f"/v1/bots/{bot['id']}").ok()
    assert stored["rulesets"] == list(FIRST_GAMES)


def test_the_upgrade_fills_the_read_models_that_a_release_did_not_have(upgrade):
    """Histories, deals, and what a void must take back of a rating."""
    it = upgrade(FIRST)
    operator, match = it.api.operator, it.old["never_rematched"]
    players = [it.api.using(token) for token in match["tokens"]]
    for player in players:
        rows = player.items("/v1/me/matches?limit=200")
        views = player.items("/v1/me/tables?status=finished&limit=200")
        assert match["table_id"] in [row["table_id"] for row in rows]
        assert [(row["table_id"], row["scores"], row["ended_at"]) for row in rows] == [
            (view["id"], view["scores"], view["ended_at"])
            for view in views
            if view["origin"] != "tutorial"
        ]

    player_id = players[-1].get("/v1/me").ok()["id"]
    events = [operator.events(view["id"]) for view in players[-1].items("/v1/me/tables?limit=200")]
    fairness = operator.get(f"/v1/players/{player_id}/fairness").ok()
    assert 20 < fairness["hands"] <= sum(e["type"] == "hand_ended" for log in events for e in log)

    before, oldest = it.ratings(), [view for view in views if view["rated"]][-1]
    assert operator.act(oldest["id"], "void", {"reason": "They colluded."}).ok()["voided"]
    assert it.ratings() != before
    it.assert_a_rebuild_from_nothing_changes_no_rating()
    assert operator.get(f"/v1/players/{player_id}/fairness").ok() == fairness
