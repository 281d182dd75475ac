"""Imports the service once, and forks a process for each command that stdin asks for.

Importing takes seconds, which is most of what a start costs.
"""

import gc
import json
import os
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from doublesix_service.cli.forks import Call
from doublesix_service.cli.main import doublesix, main


@cache
def preload(name):
    """What that command would import."""
    with suppress(KeyError):
        doublesix.commands[name].load()
    if name in ("serve", "migrate", "web", "worker"):
        import_module("doublesix_service.cli.running")
    if name in ("serve", "worker", "lane"):
        import_module("doublesix_service.worker.sweeper")
        import_module("doublesix_service.worker.tasks").preload()
    gc.freeze()


def start(command, variables, cwd, streams):
    preload(name := "".join(command[1:2]))
    if child := os.fork():
        return child
    os.setsid()
    for descriptor, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), descriptor)
    os.chdir(cwd)
    os.environ.update(variables)
    sys.argv = command
    if name == "lane":
        sys.exit(Call(f"{command[2]} worker", "worker.tasks:work", (command[2],)).run())
    sys.exit(main())


def poll(child):
    has_ended, status = os.waitpid(child, os.WNOHANG)
    return os.waitstatus_to_exitcode(status) if has_ended else None


if __name__ == "__main__":
    while request := sys.stdin.readline():
        function, *arguments = json.loads(request)
        print(json.dumps({"start": start, "poll": poll}[function](*arguments)), flush=True)
