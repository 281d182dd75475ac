"""How fast `doublesix verify` is on one core, and how that grows with the log."""

import json

from benchmarks.rig import Rig, rates, serving
from doublesix_service.audit.files import read_log
from doublesix_service.audit.verification import verify
from doublesix_service.auth.callers import OPERATOR
from doublesix_service.rules.games.cutthroat import Cutthroat


def report(rig: Rig, events: int) -> None:
    table_id, _ = rig.seat(Cutthroat(target=50, ducks=False))
    rig.skip_ahead(table_id, lambda table: False)
    export = rig.services.evidence.export(OPERATOR, table_id)
    content = json.dumps(export | {"events": export["events"][:events]}).encode()
    keys = rig.services.keys.current().public

    def check() -> None:
        result = verify(read_log(content), keys)
        if result.failure or result.events != events:
            raise RuntimeError(result)

    print(f"{events:6} {rates(events, check):>16}")


def main() -> None:
    print("Reading and verifying an export: median (best)")
    print("events  events a second")
    with serving() as rig:
        for events in (400, 4000):
            report(rig, events)


if __name__ == "__main__":
    main()
