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
from tests.rig.waiting import until

BIN = Path(sys.executable).parent
DOUBLESIX = str(BIN / "doublesix")


def environment(settings=None):
    inherited = {name: v for name, v in os.environ.items() if not name.startswith("DOUBLESIX_")}
    return inherited | {"PATH": f"{BIN}:{os.environ['PATH']}"} | (settings or {})


def run(*arguments, settings=None, cwd=".", input=""):
    """Runs `doublesix` to its end, in a process of its own."""
    variables = environment(settings)
    variables.pop("PYTEST_CURRENT_TEST", None)
    ours = {name: variables.pop(name) for name in list(variables) if name.startswith("DOUBLESIX_")}
    server = _fork_server(threading.get_ident(), frozenset(variables.items()))
    command = [DOUBLESIX, *map(str, arguments)]
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for stream, text in zip(streams, (input, "", ""), strict=True):
            stream.write_text(text)
        request = [command, ours, Path(cwd).resolve(), streams]
        print(json.dumps(request, default=str), file=server.stdin, flush=True)
        status = int(server.stdout.readline())
        done = subprocess.CompletedProcess(command, status, *map(Path.read_text, streams[1:]))
    assert status != -signal.SIGALRM, f"It did not end.\n{done.stderr}"
    assert "Traceback" not in done.stderr, done.stderr
    return done


@cache
def _fork_server(thread, variables):
    """Each thread has its own. So has each environment, which Python reads as it starts."""
    command = [sys.executable, "-P", Path(__file__).with_name("fork_server.py")]
    return subprocess.Popen(command, env=dict(variables), stdin=PIPE, stdout=PIPE, text=True)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Process:
    def __init__(self, *command, settings=None, **popen):
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self.popen = subprocess.Popen(
            list(map(str, command)),
            env=environment(settings),
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._output,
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

        return until(said, 120, pattern)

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
        return self.popen.wait(60)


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
