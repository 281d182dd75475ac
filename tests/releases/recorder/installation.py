"""Records database.sql.xz and installation.json.xz: a database, its answers, and its future."""

import json
import lzma
import re
import subprocess
import sys
from pathlib import Path

from history import History
from release import SEATS, keep, running
from service.cli.postgres import installed_versions

from tests.rig.contract import SPEC, operation_for
from tests.rig.endpoint import Endpoint, status

OF_A_PLAYER = ("me/turns", "me/invitations", "me/blocks", "bots", "disputes")


def read_pages(client, path):
    """In short pages, so that the release's cursors are recorded too."""
    path += f"{'&' if '?' in path else '?'}limit=5"
    page = client.get(path).ok()
    while page["next"]:
        page = client.get(f"{path}&cursor={page['next']}").ok()


def read_results(release):
    for player in release.players.values():
        if player.get("/v1/me/stats").status == 200:
            player.get("/v1/career").ok()
    reader = next(iter(release.players.values()))
    for ruleset in SEATS:
        for kind in ("player", "http_bot"):
            reader.get(f"/v1/leaderboards/{ruleset}?kind={kind}").ok()


def read_table(release, table_id):
    path = f"/v1/tables/{table_id}"
    view = release.operator.view(table_id)
    release.operator.get(f"{path}/export").ok()
    seated = [release.players.get(seat["player_id"]) for seat in view["seats"]]
    for player in filter(None, seated):
        if player.get(path).status == 200 and view["status"] == "playing":
            player.get(f"{path}/events?after={max(0, view['seq'] - 20)}").ok()
            player.get(f"{path}?at={1 + view['seq'] // 2}").ok()
    if release.operator.items(f"{path}/hands") and view["seq"] < 150:
        release.api.support.get(f"{path}/hands/1").ok()


def read_everything(release, history):
    for path in ("/healthz", "/readyz", "/v1/keys", "/v1/rulesets"):
        release.api.get(path).ok()
    for client, path in history.own_reads:
        client.get(path)
    for path in ("tables", "tables?status=playing", "disputes", "name-reports", "webhooks"):
        read_pages(release.operator, f"/v1/{path}")
    for path in ("tables", "me/tables", "leaderboards/draw", "leaderboards/block"):
        read_pages(history.regulars[0], f"/v1/{path}")
    for player in release.players.values():
        release.operator.get(f"/v1/players/{player.id}")
        if player.get("/v1/me").status == 200:
            for path in OF_A_PLAYER:
                player.get(f"/v1/{path}")
    for table_id in release.table_ids():
        read_table(release, table_id)


def check_every_read_was_made(journal):
    made = {operation_for(*entry["request"][:2])["operationId"] for entry in journal}
    listed = {path["get"]["operationId"] for path in SPEC["paths"].values() if "get" in path}
    assert listed <= made, listed - made


def dump(url):
    """Plain statements, with no owners, grants or commands that only psql knows."""
    pg_dump = max(installed_versions().items())[1] / "pg_dump"
    command = [pg_dump, "--no-owner", "--no-privileges", "--rows-per-insert=1000", url]
    return re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", subprocess.check_output(command))


def deliver_pending(release, history):
    endpoint = history.endpoint
    endpoint.answer, endpoint.calls[:] = status(204), []
    release.sql.execute("UPDATE deliveries SET due_at = now()")
    while release.services.sender.send_next(history.notes["webhook"]["id"]):
        pass
    return {headers["webhook-id"]: json.loads(body) for _, headers, body in endpoint.calls}


def carry_on(release, history):
    """What users do after the dump, and the events that this adds at each table."""
    heads = {table_id: release.operator.view(table_id)["seq"] for table_id in release.table_ids()}
    journal = release.journal_of(lambda: [step() for step in history.later])
    added = {table_id: release.operator.events(table_id)[seq:] for table_id, seq in heads.items()}
    return {
        "next_steps": [entry for entry in journal if entry.get("request", [""])[0] != "GET"],
        "next_events": {
            table_id: [[event["type"], event["data"]] for event in events]
            for table_id, events in added.items()
            if events
        },
        "next_results": release.journal_of(lambda: read_results(release)),
    }


def main(folder):
    with running() as release, Endpoint() as endpoint:
        history = History(release, endpoint)
        history.live()
        settings = release.services.settings
        files = [settings.keys_file, *settings.data_dir.glob("*.key")]
        kept = history.notes | {
            "data_folder": {file.name: file.read_text() for file in files},
            "reads": release.journal_of(lambda: read_everything(release, history)),
            "results": release.journal_of(lambda: read_results(release)),
        }
        check_every_read_was_made(kept["reads"] + kept["results"])
        (folder / "database.sql.xz").write_bytes(lzma.compress(dump(settings.database), preset=9))
        kept["notices"] = deliver_pending(release, history)
        kept |= carry_on(release, history)
        keep(folder / "installation.json.xz", kept)
    print({name: len(value) for name, value in kept.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
