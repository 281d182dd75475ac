"""The `doublesix` command and its neighbours as real processes."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from subprocess import PIPE

import psutil

from doublesix_service.cli.processes import is_alive
from tests.rig.api import over_http
from tests.rig.waiting import PATIENCE_SECONDS, until

BIN = Path(sys.executable).parent
DOUBLESIX = str(BIN / "doublesix")


def environment(settings=None):
    inherited = {name: v for name, v in os.environ.items() if not name.startswith("DOUBLESIX_")}
    return inherited | {"PATH": f"{BIN}:{os.environ['PATH']}"} | (settings or {})


def run(*arguments, settings=None, cwd=".", input=""):
    """Runs `doublesix` to its end, in a process of its own."""
    command = [DOUBLESIX, *map(str, arguments)]
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for stream, text in zip(streams, (input, "", ""), strict=True):
            stream.write_text(text)
        process = Forked(command, settings, streams, cwd)
        try:
            status = process.wait()
        finally:
            process.send_signal(signal.SIGKILL)
        done = subprocess.CompletedProcess(command, status, *map(Path.read_text, streams[1:]))
    assert "Traceback" not in done.stderr, done.stderr
    return done


class Forked:
    """A `doublesix` command that has its imports done, and as much of `Popen` as the tests use."""

    _asking = threading.Lock()

    def __init__(self, command, settings, streams, cwd="."):
        variables = environment(settings)
        variables.pop("PYTEST_CURRENT_TEST", None)
        ours = {
            name: variables.pop(name) for name in list(variables) if name.startswith("DOUBLESIX_")
        }
        is_counted = bool(ours.get("DOUBLESIX_METRICS_ADDRESS"))
        with self._asking:
            self._server, _ = _fork_server(frozenset(variables.items()), is_counted)
        self.returncode = None
        self.pid = self._ask("start", command, ours, Path(cwd).resolve(), streams)

    def _ask(self, *request):
        with self._asking:
            print(json.dumps(request, default=str), file=self._server.stdin, flush=True)
            return json.loads(self._server.stdout.readline())

    def poll(self):
        if self.returncode is None:
            self.returncode = self._ask("poll", self.pid)
        return self.returncode

    def wait(self, timeout=PATIENCE_SECONDS):
        until(lambda: self.poll() is not None, timeout, "the command's end")
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


@cache
def _fork_server(variables, is_counted):
    """One for each environment, which Python and prometheus_client read as they start."""
    command = [sys.executable, "-P", Path(__file__).with_name("fork_server.py")]
    folder = tempfile.TemporaryDirectory()
    env = dict(variables) | ({"PROMETHEUS_MULTIPROC_DIR": folder.name} if is_counted else {})
    return subprocess.Popen(command, env=env, stdin=PIPE, stdout=PIPE, text=True), folder


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Process:
    """`doublesix` is forked with its imports done, unless the start is to be `cold`."""

    def __init__(self, *command, settings=None, cold=False, **popen):
        self._output = output = tempfile.NamedTemporaryFile("a+b")  # noqa: SIM115
        command = list(map(str, command))
        if command[0] == DOUBLESIX and not cold and popen.keys() <= {"cwd"}:
            streams = [os.devnull, output.name, output.name]
            self.popen = Forked(command, settings, streams, **popen)
        else:
            self.popen = subprocess.Popen(
                command,
                env=environment(settings),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **popen,
            )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        family = self.family()
        try:
            self.stop()
        finally:
            kill(family)
            print(self.output)
            self._output.close()

    @property
    def output(self):
        return os.pread(self._output.fileno(), 1 << 22, 0).decode()

    def says(self, pattern):
        def said():
            ended = self.popen.poll() is not None
            found = re.search(pattern, self.output)
            assert found or not ended, self.output
            return found

        return until(said, what=pattern)

    @property
    def url(self):
        return self.says(r"at (http://\S+)\n")[1]

    def api(self):
        api = over_http(self.url)
        api.get("/readyz").ok()
        return api

    def family(self):
        with suppress(psutil.NoSuchProcess):
            if self.popen.poll() is None:
                parent = psutil.Process(self.popen.pid)
                return [parent, *parent.children(recursive=True)]
        return []

    def running(self, word):
        """Its descendants that have this word in their command."""
        found = []
        for process in self.family()[1:]:
            with suppress(psutil.NoSuchProcess):
                if word in " ".join(process.cmdline()):
                    found.append(process)
        return found

    def stop(self, how=signal.SIGTERM):
        self.popen.send_signal(how)
        return self.popen.wait(PATIENCE_SECONDS)


def turns_worker(settings):
    """With no sweeper beside it, so that only a nudge can get a turn played."""
    return Process(DOUBLESIX, "lane", "turns", settings=settings)


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    until(lambda: not survivors(processes))


def survivors(processes):
    return [process for process in processes if process.is_running() and is_alive(process.pid)]


def redis_server(port):
    redis = Process("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", cwd="/")
    redis.says("Ready to accept connections")
    return redis
