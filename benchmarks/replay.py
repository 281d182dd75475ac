"""How fast a table's state comes back from its log."""

import gc
import statistics
import timeit
from collections.abc import Callable

from benchmarks.rig import Rig, serving
from service.ledger import log
from service.rules.catalogue import RULESETS, ruleset_for
from service.rules.decoding import decode
from service.rules.ruleset import Ruleset
from service.rules.table import fold

REPEATS = 21


def median_seconds(work: Callable[[], object]) -> float:
    return statistics.median(timeit.repeat(work, gc.enable, number=1, repeat=REPEATS))


def report(rig: Rig, ruleset: Ruleset) -> None:
    table_id, _ = rig.seat(ruleset)
    rig.skip_ahead(table_id, lambda table: False)
    with rig.services.database.connection() as connection:
        rows = log.read(connection, table_id)
    keys = rig.services.keys.current()
    stored = [(row.type, row.data, row.secret(table_id, keys)) for row in rows]
    folding = median_seconds(lambda: fold(decode(*event) for event in stored))
    cold = median_seconds(lambda: rig.services.store.at(table_id, len(rows)))
    print(f"{ruleset.name:14} {len(rows):7} {len(rows) / folding:15,.0f} {len(rows) / cold:18,.0f}")


def main() -> None:
    print(f"Events a second, the median of {REPEATS} replays of the longest match")
    print("rule set        events  decode and fold  cold, from PostgreSQL")
    with serving() as rig:
        for name, game in RULESETS.items():
            unducked = {"ducks": False} if name == "cutthroat" else {}
            report(rig, ruleset_for(name, {"target": game.max_target, **unducked}))


if __name__ == "__main__":
    main()
