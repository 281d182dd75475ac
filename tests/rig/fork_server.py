"""Imports the `doublesix` command once, and forks a process for each run that stdin asks for.

Importing takes over a second, which is most of what a short command costs.
"""

import gc
import json
import os
import signal
import sys

from doublesix_service.cli.main import main

PATIENCE_SECONDS = 120


def become(command, variables, cwd, streams):
    for descriptor, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), descriptor)
    os.chdir(cwd)
    os.environ.update(variables)
    sys.argv = command
    signal.alarm(PATIENCE_SECONDS)
    sys.exit(main())


if __name__ == "__main__":
    gc.freeze()
    while request := sys.stdin.readline():
        if not (child := os.fork()):
            become(*json.loads(request))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
