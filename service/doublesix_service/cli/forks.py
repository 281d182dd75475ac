"""Children that run a function of ours, as forks that share what their parent has imported.

Where a fork is not safe, a new interpreter runs this module, and so the same function.
"""

import gc
import json
import os
import signal
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple, NoReturn

from doublesix_service import json_logging
from doublesix_service.settings import Settings

# macOS's own libraries crash in a fork that does not exec.
CAN_FORK = sys.platform == "linux"


class Call(NamedTuple):
    """`function` is a `module:name` in this package. It is given the settings, then `arguments`."""

    title: str
    function: str
    arguments: tuple[str | int | None, ...] = ()

    def run(self) -> None:
        # Installed only where processes fork. Elsewhere the title is in the command line.
        with suppress(ImportError):
            from setproctitle import setproctitle

            setproctitle(f"doublesix: {self.title}")
        settings = Settings.read(os.environ)
        json_logging.configure(settings.log_level)
        resolve_name(f"doublesix_service.{self.function}")(settings, *self.arguments)

    def as_command(self) -> list[str]:
        return python_module(__name__, json.dumps(self))


def python_module(name: str, *arguments: str) -> list[str]:
    # -P keeps the working folder off the import path, where a file could hide one of our imports.
    return [sys.executable, "-P", "-m", name, *arguments]


class Fork:
    """As much of `Popen` as a supervisor uses. The parent must have no other thread.

    The child starts as a new program would: in a session of its own, with no signal handler, and
    with no open file but its output and `pass_fds`.
    """

    def __init__(self, call: Call, prepare: Callable[[], None], pass_fds: Collection[int]) -> None:
        self.returncode: int | None = None
        sys.stdout.flush()
        # Or a child's collections would write to every object, and so copy every page.
        gc.freeze()
        # Until the child has dropped our handlers, which would swallow a signal that is for it.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            self.pid = os.fork()
            if not self.pid:
                _become(call, prepare, {1, 2, *pass_fds}, mask)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def poll(self) -> int | None:
        if self.returncode is None:
            has_ended, status = os.waitpid(self.pid, os.WNOHANG)
            self.returncode = os.waitstatus_to_exitcode(status) if has_ended else None
        return self.returncode

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)


def _become(
    call: Call, prepare: Callable[[], None], kept: set[int], mask: Collection[int]
) -> NoReturn:
    """It never returns, or the child would clean up after the parent."""
    status = 1
    try:
        os.setsid()
        prepare()
        # Replaced, not closed: objects still hold these numbers, and may close them later.
        nothing = os.open(os.devnull, os.O_RDWR)
        for number in {int(link.name) for link in Path("/proc/self/fd").iterdir()} - kept:
            os.dup2(nothing, number)
        for number in signal.valid_signals():
            if callable(signal.getsignal(number)):
                signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        call.run()
        status = 0
    except SystemExit as ending:
        status = int(bool(ending.code))
    except BaseException as error:
        with suppress(Exception):
            sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(status)


if __name__ == "__main__":
    Call(*json.loads(sys.argv[1])).run()
