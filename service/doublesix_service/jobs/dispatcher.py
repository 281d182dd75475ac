"""Running jobs that wait on other people's servers.

Each job has a thread, which holds no connection while it waits, and each owner has a share of the
threads. So a server that is slow holds up only its own jobs.
"""

import threading
from collections import Counter

from doublesix_service import metrics
from doublesix_service.db.database import Database
from doublesix_service.jobs import due
from doublesix_service.jobs.due import Job, Outbound
from doublesix_service.jobs.runner import Runner
from doublesix_service.loops import surviving

THREADS = 500
LOOK_AGAIN_SECONDS = 0.25


class Dispatcher:
    def __init__(
        self, database: Database, runner: Runner, lane: Outbound, share: int, lease_seconds: float
    ) -> None:
        """`share` is the most threads for one owner. The lease must outlast the longest job."""
        self._database = database
        self._runner = runner
        self.lane = lane
        self._share = share
        self._lease_seconds = lease_seconds
        self._under_way: list[Job] = []
        self._woken = threading.Event()
        self.wake = self._woken.set

    def dispatch(self) -> None:
        """Start the jobs that are due and have room, and wait until there may be more."""
        self._woken.clear()
        under_way = Counter(job.owner for job in self._under_way.copy())
        room = THREADS - under_way.total()
        with self._database.connection() as connection:
            jobs = due.lease_shares(
                connection, self.lane, under_way, self._share, room, self._lease_seconds
            )
        for job in jobs:
            self._under_way.append(job)
            threading.Thread(target=self._run, args=[job], daemon=True).start()
        self._woken.wait(LOOK_AGAIN_SECONDS)

    def _run(self, job: Job) -> None:
        with surviving(self.lane):
            if not self._runner.do([job]):
                metrics.LOOP_FAILURES.labels(self.lane).inc()
        self._under_way.remove(job)
        self.wake()
