"""Numbered jobs on several processes, with their results in order.

Of the standard pools, one cannot be stopped in the middle of a job, and the other waits for ever
for a process that has died.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

Result = TypeVar("Result")

# For each process: the jobs that it has been sent, and the results that may wait for an earlier.
_QUEUED, _AHEAD = 4, 16


class Crashed(Exception):
    """A process ended in the middle of a job."""


@contextmanager
def in_parallel(
    job: Callable[[int], Result], count: int, processes: int, prepare: Callable[[], None]
) -> Iterator[Iterator[Result]]:
    """Gives `job(0)`, `job(1)` and so on. Each process calls `prepare` first."""
    workers: dict[Connection, Process] = {}
    try:
        for _ in range(min(processes, count)):
            ours, theirs = Pipe()
            worker = Process(target=_work, args=(theirs, job, prepare))
            with theirs, _ignoring_ctrl_c():
                worker.start()
                workers[ours] = worker
        yield _in_order(workers, count)
    finally:
        # Asking those that still work to end would mean waiting for a slow bot.
        for pipe, worker in workers.items():
            worker.kill()
            worker.join()
            pipe.close()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile ignores it for good, and so leaves it to this one."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _in_order(workers: dict[Connection, Process], count: int) -> Iterator[Any]:
    free, unsent = deque([*workers] * _QUEUED), deque(range(count))
    done: dict[int, Any] = {}
    for number in range(count):
        try:
            while number not in done:
                while free and unsent and unsent[0] < number + _AHEAD * len(workers):
                    free.popleft().send(unsent.popleft())
                for pipe in cast(list[Connection], wait(workers)):
                    done.update([pipe.recv()])
                    free.append(pipe)
        except (EOFError, OSError):
            raise Crashed from None
        yield done.pop(number)
    for pipe in workers:
        with suppress(OSError):
            pipe.send(None)
    for worker in workers.values():
        worker.join()


def _work(pipe: Connection, job: Callable[[int], object], prepare: Callable[[], None]) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare()
    # The pipe breaks if the parent is killed.
    with suppress(EOFError, ConnectionError):
        for number in iter(pipe.recv, None):
            pipe.send((number, job(number)))


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
