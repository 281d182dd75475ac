"""A real disk that fills: a small tmpfs, mounted where only the processes under test see it."""

import os
from contextlib import suppress
from pathlib import Path

import pytest

from doublesix_service.http.app import create_app
from tests.operating.probes import a_bot_answers, metric
from tests.rig.api import OPERATOR_KEY, in_process
from tests.rig.factories import TableFactory
from tests.rig.processes import DOUBLESIX, Process, kill
from tests.rig.waiting import until


def on_a_small_disk(folder, *command):
    mount = ["sh", "-c", 'mount -t tmpfs -o size=100m,mode=700 tmpfs "$0" && exec "$@"', folder]
    if os.geteuid() == 0:
        return ["unshare", "--mount", *mount, *command]
    as_before = ["unshare", f"--map-user={os.geteuid()}", f"--map-group={os.getegid()}"]
    return ["unshare", "--map-root-user", "--mount", *mount, *as_before, *command]


def fill(file):
    with suppress(OSError), file.open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(1 << 20))


@pytest.mark.sweep
def test_a_full_disk_is_named_by_serve_and_by_readyz_and_play_resumes_after(tmp_path, wire):
    command = on_a_small_disk(tmp_path, DOUBLESIX, "serve", "--port", 0, "--data-dir", tmp_path)
    settings = {"DOUBLESIX_OPERATOR_KEY": OPERATOR_KEY, "DOUBLESIX_METRICS_ADDRESS": "0"}
    with Process(*command, settings=settings) as server:
        api = server.api()
        table_id, (player, _) = api.seated()
        view = player.view(table_id)
        filler = Path(f"/proc/{server.popen.pid}/root{tmp_path}/filler")
        fill(filler)
        assert "disk is full" in api.get("/readyz").json["detail"]
        server.says(f'"error".*The disk that holds {tmp_path} is full')
        assert metric(server, "disk_free_bytes") < 1 << 20

        # Another service's database is on no disk that it can see: it learns from a failed write.
        sockets = (filler.parent / "postgres.socket").readlink()
        elsewhere = {
            "DOUBLESIX_DATABASE_URL": f"host={sockets} user=doublesix dbname=postgres",
            "DOUBLESIX_KEYS_FILE": str(filler.parent / "keys.json"),
            "DOUBLESIX_DATA_DIR": str(tmp_path),
        }
        remote = in_process(create_app(wire(settings | elsewhere)))
        until(lambda: remote.operator.post("/v1/tables", TableFactory()).status == 503)
        assert "disk is full" in remote.get("/readyz").json["detail"]

        kill(server.running("unix_socket_permissions"))
        server.says(f"PostgreSQL ended .*The disk that holds {tmp_path}/postgres is full")
        filler.unlink()
        until(lambda: api.get("/readyz").status == remote.get("/readyz").status == 200)
        assert player.view(table_id) == view
        assert a_bot_answers(api)
