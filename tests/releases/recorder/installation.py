"""Records installation.json.xz: a database, its answers, and its future."""

import json
import re
import subprocess
import sys
from pathlib import Path

import accounts
import matches
import tournaments
from history import History
from release import keep, running
from service.cli.postgres import installed_versions

from tests.rig.contract import SPEC, operation_for
from tests.rig.endpoint import Endpoint, status
from tests.rig.provider import Provider

CHAPTERS = (
    matches.ladder,
    accounts.players,
    matches.ratings,
    lambda history: history.release.services.keys.rotate(),
    matches.first_rating_rules,
    matches.no_shows,
    matches.creators_without_a_seat,
    matches.career_and_tutorial,
    matches.rematches,
    matches.unfinished_tables,
    accounts.http_bots,
    accounts.support,
    accounts.analyses,
    tournaments.club,
    tournaments.finished,
    tournaments.in_mid_round,
    tournaments.not_started,
    accounts.tickets,
    accounts.webhooks,
)
OF_A_PLAYER = ("turns", "invitations?rulesets=all", "blocks", "friends", "tournaments")
OF_THE_OPERATOR = (
    *("staff-actions", "staff-keys", "reports", "disputes", "name-reports", "tournaments"),
    *("webhooks?types=all", "tables?rulesets=all&status=playing"),
)
# It never ends, and it holds nothing that is stored.
UNREAD = {"stream_home"}


def read_pages(client, path):
    """In short pages, so that the release's cursors are recorded too."""
    path += f"{'&' if '?' in path else '?'}limit=10"
    page = client.get(path).ok()
    while page["next"]:
        page = client.get(f"{path}&cursor={page['next']}").ok()


def read_results(history):
    """All that is worked out from how matches ended."""
    release, reader = history.release, history.regulars[0]
    query = "SELECT DISTINCT player_id::text FROM results ORDER BY 1"
    for (player_id,) in release.sql.execute(query):
        if (player := release.players.get(player_id)) and player.get(
            "/v1/me/matches"
        ).status == 200:
            games = ",".join({row["ruleset"]: 0 for row in player.items("/v1/me/matches")})
            player.get(f"/v1/me/stats?rulesets={games}").ok()
    reader.get("/v1/career?rulesets=all").ok()
    reader.get("/v1/ladder/block").ok()
    for player in history.regulars:
        reader.get(f"/v1/players/{player.id}/profile").ok()
        player.get(f"/v1/players/{player.id}/fairness").ok()
    boards = [f"{game}?mode={name}" for name, game in history.notes["modes"].items()]
    for board in (*boards, "block", "block?kind=http_bot", "jamaican_three"):
        reader.get(f"/v1/leaderboards/{board}").ok()
    reader.get("/v1/leaderboards/block/me?mode=quick").ok()
    for tournament_id in history.notes["tournaments"]:
        for part in ("standings", "standings.csv", "pairings"):
            assert release.operator.get(f"/v1/tournaments/{tournament_id}/{part}").status == 200


def read_table(release, table_id):
    path = f"/v1/tables/{table_id}"
    view = release.operator.view(table_id)
    release.operator.get(f"{path}/export").ok()
    seated = [release.players.get(seat["player_id"]) for seat in view["seats"]]
    for player in [*filter(None, seated)][:1] if view["status"] == "playing" else ():
        player.get(path).ok()
        player.get(f"{path}/events?after={max(0, view['seq'] - 5)}").ok()
        player.get(f"{path}?at={1 + view['seq'] // 2}").ok()
    if view["status"] == "finished":
        release.operator.get(f"{path}/summary").ok()


def read_everything(history):
    release, operator, reader = history.release, history.operator, history.regulars[0]
    for path in ("/healthz", "/readyz", "/v1/keys", "/v1/rulesets?rulesets=all", "/v1/modes"):
        release.api.get(path).ok()
    for path in ("emotes", "modes/quick", "bots/directory"):
        reader.get(f"/v1/{path}").ok()
    for client, path in history.own_reads:
        client.get(path)
    for path in OF_THE_OPERATOR:
        read_pages(operator, f"/v1/{path}")
    for path in ("tables?rulesets=all", "me/tables", "tournaments", "disputes"):
        read_pages(reader, f"/v1/{path}")
    history.regulars[4].get("/v1/bots").ok()
    operator.get(f"/v1/players/{reader.id}/matches").ok()
    for player in release.players.values():
        operator.get(f"/v1/players/{player.id}")
        player.get("/v1/me")
    ana = release.players[history.notes["identity"]["id"]]
    for player in (ana, *history.regulars[4:6], history.club[0]):
        for path in OF_A_PLAYER:
            player.get(f"/v1/me/{path}").ok()
    for table_id in release.table_ids():
        read_table(release, table_id)
    for name in ("disputed", "voided at once", "finished round robin, won on time"):
        for part in ("hands", "hands/1"):
            release.api.support.get(f"/v1/tables/{history.notes['names'][name]}/{part}").ok()
    for tournament_id in history.notes["tournaments"]:
        for part in ("", "/entries", "/export"):
            operator.get(f"/v1/tournaments/{tournament_id}{part}").ok()


def check_every_read_was_made(journal):
    made = {operation_for(*entry["request"][:2])["operationId"] for entry in journal}
    listed = {path["get"]["operationId"] for path in SPEC["paths"].values() if "get" in path}
    assert listed - made == UNREAD, listed - made


def dump(url):
    """Plain statements, with no owners, grants or commands that only psql knows."""
    pg_dump = max(installed_versions().items())[1] / "pg_dump"
    command = [pg_dump, "--no-owner", "--no-privileges", "--rows-per-insert=1000", url]
    return re.sub(r"(?m)^\\(un)?restrict .*\n", "", subprocess.check_output(command, text=True))


def deliver_pending(history):
    endpoint, release = history.endpoint, history.release
    endpoint.answer, endpoint.calls[:] = status(204), []
    release.sql.execute("UPDATE deliveries SET due_at = now() WHERE due_at IS NOT NULL")
    while release.services.sender.send_next(history.notes["webhook"]["id"]):
        pass
    return {headers["webhook-id"]: json.loads(body) for _, headers, body in endpoint.calls}


def without_receipt(entry):
    """A new event's receipt differs each time, and receipts would be most of the recording."""
    if "body" not in entry:
        return entry
    return entry | {"body": re.sub(r'"receipt":{[^}]*}', '"receipt":true', entry["body"])}


def carry_on(history):
    """What users do after the dump, and the events that this adds at each table."""
    release = history.release
    heads = {table_id: release.operator.view(table_id)["seq"] for table_id in release.table_ids()}
    journal = release.journal_of(lambda: [step() for step in history.later])
    added = {table_id: release.operator.events(table_id)[seq:] for table_id, seq in heads.items()}
    return {
        "next_steps": [without_receipt(e) for e in journal if e.get("request", [""])[0] != "GET"],
        "next_events": {
            table_id: [[event["type"], event["data"]] for event in events]
            for table_id, events in added.items()
            if events
        },
        "next_results": distinct(release.journal_of(lambda: read_results(history))),
    }


def distinct(journal):
    return list({json.dumps(entry): entry for entry in journal}.values())


def main(folder):
    with (
        Endpoint() as endpoint,
        Provider() as provider,
        running(IDENTITY_PROVIDERS=provider.setting) as release,
    ):
        history = History(release, endpoint, provider)
        for chapter in CHAPTERS:
            chapter(history)
        settings = release.services.settings
        files = [settings.keys_file, *settings.data_dir.glob("*.key")]
        # In one file, the database and its exports share their hashes and signatures.
        kept = history.notes | {
            "database": dump(settings.database),
            "data_folder": {file.name: file.read_text() for file in files},
            "tokens": {player.id: player.token for player in release.players.values()},
            "reads": release.journal_of(lambda: read_everything(history)),
            "results": distinct(release.journal_of(lambda: read_results(history))),
        }
        check_every_read_was_made(kept["reads"] + kept["results"])
        kept["notices"] = deliver_pending(history)
        kept |= carry_on(history)
        keep(folder / "installation.json.xz", kept)
    print({name: len(value) for name, value in kept.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
