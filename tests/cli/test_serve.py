import os
import shutil
import signal
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
import requests

from doublesix_service.cli.parts import listen
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.db.database import connect
from doublesix_service.http.server.gunicorn_app import HUNG_SECONDS
from tests.operating.probes import a_bot_answers
from tests.rig.processes import DOUBLESIX, Process, kill, run, survivors
from tests.rig.waiting import PATIENCE_SECONDS, until


def serve(data_dir, port=0, **settings):
    return Process(DOUBLESIX, "serve", "--port", port, "--data-dir", data_dir, settings=settings)


@pytest.fixture(scope="module")
def awkward():
    """A data folder with spaces, too long for a socket, inside one that only we can enter."""
    with tempfile.TemporaryDirectory() as home:
        yield Path(home) / "my 'games'" / ("long " * 30 + "name")


@pytest.fixture(scope="module")
def running(awkward):
    with serve(awkward) as server:
        server.api()
        yield server


def test_serve_needs_no_settings_and_keeps_its_secrets_private(running, awkward):
    api = running.api()
    for name in ("keys.json", "operator.key", "support.key"):
        assert (awkward / name).stat().st_mode & 0o777 == 0o600
    key = (awkward / "operator.key").read_text().strip()
    assert key not in running.output
    assert api.using(key).post("/v1/players", {"external_id": "1"}).status == 201


def test_its_postgres_is_unprivileged_and_shut_to_other_users(running, awkward):
    [postmaster] = running.running("unix_socket_permissions")
    assert postmaster.uids().effective != 0
    assert postmaster.net_connections("tcp") == []
    assert (awkward / "postgres.socket").stat().st_mode & 0o777 == 0o700


def test_only_the_slow_part_of_an_upgrade_reaches_the_database_of_a_running_serve(running, awkward):
    ahead, whole = (run("migrate", *part, "--data-dir", awkward) for part in (["--ahead"], []))
    assert (ahead.returncode, ahead.stdout) == (0, "There is nothing to do ahead.\n")
    assert (whole.returncode, "doublesix serve" in whole.stderr) == (1, True)


def test_a_data_folder_in_use_is_named(running, awkward):
    refused = run("serve", "--port", 0, "--data-dir", awkward)
    assert refused.returncode == 1
    assert f"{awkward} is in use by process {running.popen.pid}" in refused.stderr
    running.api()


def test_a_copy_of_a_running_data_folder_leaves_the_original_alone(running, awkward, tmp_path):
    parts, family = running.running("doublesix:"), running.family()
    with ExitStack() as frozen:
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
                frozen.callback(process.resume)
        copy = shutil.copytree(awkward, tmp_path / "copy", symlinks=True)

    def tables_in(folder):
        return run("audit", "--data-dir", folder).stdout.splitlines()[0]

    before = tables_in(awkward)
    running.api().guest().create()
    assert tables_in(copy) == before != tables_in(awkward)
    assert survivors(parts) == parts


@pytest.mark.sweep
def test_under_nohup_the_worker_goes_on_after_a_hang_up(installation):
    with Process("nohup", DOUBLESIX, "worker", settings=installation()) as worker:
        worker.says("is running")
        worker.popen.send_signal(signal.SIGHUP)
        kill(worker.running("sweeper"))
        worker.says("sweeper ended .* restarting")


def test_a_connection_that_comes_during_the_start_is_not_delayed_by_nagles_algorithm():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run("serve", "--port", port, "--data-dir", tmp_path)
    assert (refused.returncode, f"Port {port} is in use" in refused.stderr) == (1, True)


def test_each_child_has_a_title_and_the_workers_share_their_memory(running):
    children = {" ".join(child.cmdline()).strip(): child for child in running.running("doublesix:")}
    forks = [f"doublesix: {lane} worker 1" for lane in ("turns", "jobs", "analysis")]
    assert children.keys() == {"doublesix: web 1", "doublesix: sweeper", *forks}
    for title in forks:
        memory = children[title].memory_full_info()
        assert memory.uss < memory.rss / 2
    assert psutil.Process(running.popen.pid).num_threads() == 1


def test_a_fork_holds_neither_the_port_nor_the_data_folder(running, awkward):
    for fork in running.running(" worker 1") + running.running("doublesix: sweeper"):
        assert fork.net_connections("tcp") == []
        assert not {f"{awkward}/lock", f"{awkward}/postgres.log"} & {
            f[0] for f in fork.open_files()
        }


def end_the_leases(data_dir):
    """As if the time had passed for which a dead worker keeps its jobs."""
    with connect(PrivatePostgres(data_dir).url) as sql:
        sql.execute("UPDATE due SET due_at = now() WHERE attempts > 0")


@pytest.mark.parametrize("part", ["turns worker", "doublesix: web", "unix_socket_permissions"])
def test_a_child_that_dies_is_restarted(running, part):
    api = running.api()
    victims = running.running(part)
    assert victims
    kill(victims)
    until(lambda: api.get("/readyz").status == 200)
    player = api.guest()
    table = player.create(against_bots=True, options={"target": 1})
    assert player.play_to_the_end(table["id"])["winners"]


@pytest.mark.sweep
def test_a_web_process_that_hangs_is_restarted(running):
    running.api()
    [web] = running.running("doublesix: web")
    web.suspend()
    time.sleep(HUNG_SECONDS)
    web.resume()
    running.says(rf"web 1 ended \(-{signal.SIGALRM:d}\)")
    running.api()


def test_no_child_outlives_a_parent_that_is_killed(installation):
    with Process(DOUBLESIX, "worker", settings=installation(METRICS_ADDRESS="0")) as worker:
        worker.says("is running")
        family = worker.family()
        assert len(family) == 6
        worker.stop(signal.SIGKILL)
        try:
            until(lambda: not survivors(family))
        finally:
            kill(family)


@pytest.mark.sweep
def test_only_the_first_start_compiles_the_bots(tmp_path):
    settings = {"NUMBA_CACHE_DIR": str(tmp_path / "numba"), "DOUBLESIX_DATA_DIR": str(tmp_path)}
    for is_first in (True, False):
        with Process(DOUBLESIX, "serve", "--port", 0, settings=settings, cold=True) as server:
            until(lambda: "is ready" in server.output, 4 * PATIENCE_SECONDS)
            assert a_bot_answers(server.api())
            assert ("Compiling the bots" in server.output) == is_first


@pytest.mark.parametrize(
    "how", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.sweep)]
)
def test_stopping_answers_waiters_and_leaves_nothing_running(tmp_path, how):
    with serve(tmp_path) as server:
        player = server.api().guest()
        view = player.create()
        family, sockets = server.family(), (tmp_path / "postgres.socket").readlink()
        with socket.create_connection(
            ("127.0.0.1", urlsplit(server.url).port), PATIENCE_SECONDS
        ) as waiter:
            path = f"/v1/tables/{view['id']}/events?after=2&wait=30"
            request = f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {player.token}\r\n"
            waiter.sendall(f"{request}\r\n".encode())
            player.view(view["id"])
            os.killpg(server.popen.pid, how)
            assert waiter.recv(100).startswith(b"HTTP/1.1 200")
        assert server.popen.wait(PATIENCE_SECONDS) == 0
        assert (survivors(family), sockets.exists()) == ([], False)
        assert "Traceback" not in server.output


@pytest.mark.sweep
def test_ctrl_c_during_the_start_leaves_nothing_running(tmp_path):
    with serve(tmp_path) as server:
        until(lambda: server.running("unix_socket_permissions"))
        family = server.family()
        assert server.stop(signal.SIGINT) == 0
        assert survivors(family) == []


def play_until_cut_off(player, table_id, receipts):
    try:
        while True:
            receipts.append(player.play_first(player.my_turn_or_end(table_id)).ok()["receipt"])
    except (requests.RequestException, AssertionError):
        return


def test_after_kill_9_of_everything_no_acknowledged_move_is_lost_and_bots_go_on(tmp_path):
    receipts = []
    with serve(tmp_path) as server, ThreadPoolExecutor() as pool:
        player = server.api().guest()
        *tables, short = (
            player.create(against_bots=True, options={"target": target})["id"]
            for target in (1000, 1000, 1000, 1)
        )
        for table_id in tables:
            pool.submit(play_until_cut_off, player, table_id, receipts)
        until(lambda: len(receipts) >= 30)
        family = server.family()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        kill(family)
    with serve(tmp_path) as server:
        player = player.through(server.api())
        end_the_leases(tmp_path)
        logs = {table_id: player.events(table_id) for table_id in tables}
        for receipt in receipts:
            assert receipt.items() <= logs[receipt["table_id"]][receipt["seq"] - 1].items()
        for table_id in tables:
            turn = player.my_turn_or_end(table_id)
            player.play_first(turn).ok()
            assert player.my_turn_or_end(table_id)["turn"]["number"] > turn["turn"]["number"]
        assert player.play_to_the_end(short)["winners"]


@pytest.mark.sweep
def test_after_kill_9_of_serve_alone_the_next_one_takes_over_its_port(tmp_path):
    with serve(tmp_path) as server:
        player = server.api().guest()
        view, family, port = player.create(), server.family(), urlsplit(server.url).port
        server.stop(signal.SIGKILL)
    try:
        with serve(tmp_path, port) as server:
            assert player.through(server.api()).view(view["id"]) == view
            assert survivors(family) == []
    finally:
        kill(family)


@pytest.mark.sweep
def test_a_copy_of_a_stopped_data_folder_runs_and_needs_its_own_keys(tmp_path):
    with serve(tmp_path / "old") as server:
        player = server.api().guest()
        view = player.create()
    copy = shutil.copytree(tmp_path / "old", tmp_path / "new")
    keys = (copy / "keys.json").rename(tmp_path / "keys.json")
    assert "There is no keys file" in run("serve", "--port", 0, "--data-dir", copy).stderr
    run("keys", "init", "--data-dir", copy)
    assert "not the one that this database" in run("serve", "--port", 0, "--data-dir", copy).stderr
    with serve(copy, DOUBLESIX_KEYS_FILE=str(keys)) as server:
        assert player.through(server.api()).view(view["id"]) == view


@pytest.mark.sweep
def test_serve_uses_a_database_that_it_is_given(installation):
    variables = installation(migrated=False)
    with Process(DOUBLESIX, "serve", "--port", 0, settings=variables) as server:
        assert server.api().operator.create()["status"] == "waiting"
    assert not PrivatePostgres(Path(variables["DOUBLESIX_DATA_DIR"])).folder.exists()
