"""Child processes that are restarted when they die, and never outlive us."""

import ctypes
import json
import logging
import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from doublesix_service.cli.forks import Call, Fork
from doublesix_service.loops import surviving
from doublesix_service.variables import SetupError

POLL_SECONDS = 0.02
WATCH_SECONDS = 0.2
RESTART_SECONDS = 1.0
START_SECONDS = 120
STOP_SECONDS = 7.0
_PR_SET_PDEATHSIG = 1

Process = subprocess.Popen[bytes] | Fork

logger = logging.getLogger(__name__)


class Stopped(Exception):
    """We were told to stop before the start-up was done."""


@dataclass
class Child:
    """Children stop by `stage`, the highest first. `popen` has further arguments for `Popen`.

    A `Call` is run in a fork. `why_ended` says what it can of an end that was not asked for.
    """

    name: str
    command: Sequence[str] | Call
    popen: dict[str, Any] = field(default_factory=dict)
    stop_signal: signal.Signals = signal.SIGTERM
    stage: int = 1
    before_start: Callable[[], None] = lambda: None
    why_ended: Callable[[], str] = lambda: "See its messages above."


class Supervisor:
    """`roster` is a file that names the children, for `end_orphans` after a `kill -9`."""

    def __init__(self, roster: Path | None = None) -> None:
        self._roster = roster
        self._running: dict[str, tuple[Child, Process, float]] = {}
        self._stopping = False

    def __enter__(self) -> "Supervisor":
        if self._roster:
            end_orphans(self._roster)
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> bool:
        self._stop()
        return kind is Stopped

    def stop_on_signals(self) -> None:
        under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        for number in (signal.SIGINT, signal.SIGTERM, *([] if under_nohup else [signal.SIGHUP])):
            signal.signal(number, lambda *_: self.stop_soon())

    def stop_soon(self) -> None:
        self._stopping = True

    def pid_of(self, name: str) -> int:
        return self._running[name][1].pid

    def start(self, child: Child) -> None:
        child.before_start()
        prepare = partial(_end_with_parent, os.getpid(), child.stop_signal)
        process: Process
        if isinstance(child.command, Call):
            process = Fork(child.command, prepare, child.popen.get("pass_fds", ()))
        else:
            process = subprocess.Popen(
                child.command,
                stdin=subprocess.DEVNULL,
                # Its own group: Ctrl-C reaches us alone, and we stop the children in order.
                start_new_session=True,
                preexec_fn=prepare,
                **child.popen,
            )
        self._running[child.name] = (child, process, time.time())
        if self._roster:
            started = [(process.pid, since) for _, process, since in self._running.values()]
            # A full disk must not end the children that are still well.
            with surviving("roster"):
                self._roster.write_text(json.dumps([_identity(self._roster.parent), started]))

    def wait_until(
        self, name: str, ready: Callable[[], bool], seconds: float = START_SECONDS
    ) -> None:
        deadline = time.monotonic() + seconds
        while True:
            has_ended = self._running[name][1].poll() is not None
            if ready():
                return
            if self._stopping:
                raise Stopped
            if has_ended or time.monotonic() > deadline:
                raise SetupError(f"{name} did not start. {self._running[name][0].why_ended()}")
            time.sleep(POLL_SECONDS)

    def run_to_end(self, child: Child) -> None:
        self.start(child)
        process = self._running[child.name][1]
        # With a limit, a slow machine would give up at the same point on every start.
        self.wait_until(child.name, lambda: process.poll() == 0, math.inf)
        del self._running[child.name]

    def end(self, name: str) -> None:
        process = self._running.pop(name)[1]
        _kill_group(process.pid)
        _wait_for(process, math.inf)

    def keep_running(self) -> None:
        while not self._stopping:
            for child, process, since in list(self._running.values()):
                if process.poll() is not None and time.time() > since + RESTART_SECONDS:
                    with surviving("supervisor"):
                        self._restart(child, process)
            time.sleep(WATCH_SECONDS)

    def _restart(self, child: Child, ended: Process) -> None:
        why = child.why_ended()
        logger.warning("%s ended (%d): restarting. %s", child.name, ended.returncode, why)
        _kill_group(ended.pid)
        self.start(child)

    def _stop(self) -> None:
        for stage in sorted({child.stage for child, _, _ in self._running.values()}, reverse=True):
            running = [entry for entry in self._running.values() if entry[0].stage == stage]
            for child, process, _ in running:
                process.send_signal(child.stop_signal)
            deadline = time.monotonic() + STOP_SECONDS
            for _, process, _ in running:
                _wait_for(process, deadline)
                _kill_group(process.pid)
                _wait_for(process, math.inf)
        if self._roster:
            self._roster.unlink(missing_ok=True)


def end_orphans(roster: Path) -> None:
    """Kill what an earlier run left behind. A pid counts only if its start time agrees."""
    try:
        folder, started = json.loads(roster.read_bytes())
    except (FileNotFoundError, ValueError):
        return
    if folder != _identity(roster.parent):
        # This is a copy of a folder that was in use, and those processes are the original's.
        return
    family = []
    for pid, since in started:
        with suppress(psutil.Error):
            if abs((orphan := psutil.Process(pid)).create_time() - since) < 2:
                family += [orphan, *orphan.children(recursive=True)]
    for process in family:
        with suppress(psutil.Error):
            process.kill()
    deadline = time.monotonic() + STOP_SECONDS
    while any(map(is_alive, (process.pid for process in family))) and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)


def is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _identity(folder: Path) -> list[int]:
    return [folder.stat().st_dev, folder.stat().st_ino]


def _wait_for(process: Process, deadline: float) -> None:
    while process.poll() is None and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def _end_with_parent(parent: int, stop_signal: signal.Signals) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(stop_signal))
    if os.getppid() != parent:
        os._exit(1)
