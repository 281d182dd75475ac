"""What a run of moves cost."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from benchmarks.rig import Rig


class Cost(NamedTuple):
    """CPU-ms a move, moves a second, and a move's time in ms."""

    server: float
    postgres: float
    both: float
    per_second: float
    p50: float
    p99: float


def cost_of(rig: Rig, server_cpu: Callable[[], float], run: Callable[[], Sequence[float]]) -> Cost:
    """`run` makes the moves and gives the seconds that each took."""
    server, postgres, start = server_cpu(), rig.cpu().postgres, time.perf_counter()
    latencies = run()
    seconds, each = time.perf_counter() - start, 1000 / len(latencies)
    server, postgres = each * (server_cpu() - server), each * (rig.cpu().postgres - postgres)
    centiles = statistics.quantiles(latencies, n=100)
    rate = len(latencies) / seconds
    return Cost(server, postgres, server + postgres, rate, 1000 * centiles[49], 1000 * centiles[98])
