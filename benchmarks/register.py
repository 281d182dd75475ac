"""What the register's proofs cost at a million leaves, and `audit`'s memory as ratings pile up."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from random import Random

import psutil
import requests

from benchmarks.rig import PROGRAM, Rig, serving
from doublesix_service.auth.callers import OPERATOR
from doublesix_service.ledger import register
from doublesix_service.rules.games.draw import Draw

PROOFS = 500

_LEAVES = """INSERT INTO leaves (log_id, seq, hash)
    SELECT gen_random_uuid(), 1, sha256(n::text::bytea) FROM generate_series(1, %s) AS n"""
_RESULTS = """
    WITH matches AS (
        INSERT INTO rating_order (table_id) SELECT gen_random_uuid() FROM generate_series(1, %s)
        RETURNING table_id)
    INSERT INTO results (
        table_id, player_id, ruleset, rating_rules, side, place, won, rated, awards, ended_at)
    SELECT table_id, gen_random_uuid(), 'draw', 2, side, side, side = 0, true, '{}', now()
    FROM matches, generate_series(0, 1) AS side"""


def ended_table(rig: Rig) -> str:
    table_id, _ = rig.seat(Draw())
    rig.services.tables.stop(OPERATOR, table_id)
    return table_id


def seconds_until_placed(rig: Rig) -> float:
    table_id, start = ended_table(rig), time.perf_counter()
    with rig.services.database.connection() as connection:
        while None in register.leaves_of(connection, table_id).values():
            time.sleep(0.01)
    return time.perf_counter() - start


def proofs(rig: Rig, leaves: int) -> None:
    """The leaves are of no real log. Some real ones are spread among them."""
    database, random, tables, waits = rig.services.database, Random(0), [], []
    for _ in range(10):
        database.run(_LEAVES, [leaves // 10])
        waits.append(seconds_until_placed(rig))
        tables.append(ended_table(rig))
        while database.run("SELECT FROM leaves WHERE place IS NULL LIMIT 1"):
            rig.services.registrar.keep_up()
    with requests.Session() as session:
        size = int(session.get(f"{rig.url}/v1/checkpoint").text.split()[1])
        session.headers["Authorization"] = f"Bearer {rig.services.settings.operator_key}"
        paths: dict[str, Callable[[], str]] = {
            "checkpoint": lambda: "checkpoint",
            "consistency": lambda: (
                f"checkpoint/consistency?from={random.randrange(size)}&to={size}"
            ),
            "inclusion": lambda: f"tables/{random.choice(tables)}/inclusion",
        }
        print(f"{size:,} leaves. A match's leaf was placed within {max(waits):.1f} s of its end.")
        for name, path in paths.items():
            times = []
            for _ in range(PROOFS):
                start = time.perf_counter()
                session.get(f"{rig.url}/v1/{path()}").raise_for_status()
                times.append(1000 * (time.perf_counter() - start))
            cuts = statistics.quantiles(times, n=100)
            print(f"  {name}: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms", flush=True)


def upkeep(rig: Rig, matches: int) -> None:
    """Each match has two players of its own, and no log, so `audit` also lists every one."""
    settings = rig.services.settings
    rig.services.database.run(_RESULTS, [matches])
    [(total,)] = rig.services.database.run("SELECT count(*) FROM rating_order")
    variables = {
        "DOUBLESIX_DATA_DIR": str(settings.data_dir),
        "DOUBLESIX_DATABASE_URL": settings.database,
    }
    for command in ("rebuild", "audit"):
        start, quiet = time.perf_counter(), subprocess.DEVNULL
        running = psutil.Popen(
            [PROGRAM, command], env=os.environ | variables, stdout=quiet, stderr=quiet
        )
        # Not the kernel's own peak, which a child inherits from this process.
        peak = 0.0
        while running.poll() is None:
            peak = max(peak, running.memory_info().rss / 2**20)
            time.sleep(0.02)
        print(f"{command}, {total:,} matches: {time.perf_counter() - start:.0f} s, {peak:.0f} MiB")


def main() -> None:
    with serving() as rig:
        for matches in (10_000, 90_000):
            upkeep(rig, matches)
        for leaves in (1000, 999_000):
            proofs(rig, leaves)


if __name__ == "__main__":
    main()
