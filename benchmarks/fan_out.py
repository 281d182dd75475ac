"""What a move costs with more processes on Redis, and costs a process with no part in it."""

import asyncio
import time

from benchmarks.paced import AGAINST_A_BOT, PEOPLE, SECONDS, TABLES, measured, report, spent
from benchmarks.rig import PROGRAM, WEB, Rig, running, serving_apart

MANY = 4


def beside_a_bystander(rig: Rig) -> tuple[float, float]:
    """The CPU-ms a second of a web process with no clients, while the others rest and work."""
    settings, others = rig.services.settings, {process.pid for _, process in rig.processes()}
    variables = {
        "DOUBLESIX_DATA_DIR": str(settings.data_dir),
        "DOUBLESIX_DATABASE_URL": settings.database,
        "DOUBLESIX_BROKER_URL": settings.broker_url or "",
    }
    with running([PROGRAM, "web", "--port", "0"], variables):
        time.sleep(SECONDS / 3)
        [idle] = [it for command, it in rig.processes() if WEB in command and it.pid not in others]
        quiet = idle.cpu_percent(SECONDS)
        idle.cpu_percent()
        asyncio.run(spent(rig, AGAINST_A_BOT))
        return 10 * quiet, 10 * idle.cpu_percent()


def one_round() -> dict[str, float]:
    with serving_apart(1, with_redis=True) as rig:
        one = asyncio.run(spent(rig, AGAINST_A_BOT))
        quiet, busy = beside_a_bystander(rig)
    many = measured(MANY, AGAINST_A_BOT, with_redis=True)
    # Its web process has as much to do as each of the many, and nothing to hear from another.
    share = measured(1, AGAINST_A_BOT, TABLES // MANY, with_redis=True)
    runs = {
        "1 of each": one,
        f"{MANY} of each": many,
        f"1 of each at {TABLES // MANY} tables": share,
        f"{MANY} of each, with no bots": measured(MANY, PEOPLE, with_redis=True),
    }
    return {
        f"{name}, CPU-ms a move: {part}": ms
        for name, run in runs.items()
        for part, ms in (run.by_part._asdict() | {"all": run.a_move}).items()
    } | {
        f"{MANY} of each over 1": many.a_move / one.a_move,
        "a bystander, CPU-ms a second": quiet,
        "the same beside the load": busy,
    }


if __name__ == "__main__":
    report(one_round)
