"""How fast a table's state comes back from its log."""

from benchmarks.rig import Rig, rates, serving
from doublesix_service.ledger import reads
from doublesix_service.rules.codec.decoder import decode
from doublesix_service.rules.games.catalogue import ruleset_for
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.table.state import fold


def report(rig: Rig, ruleset: Ruleset) -> None:
    table_id, _ = rig.seat(ruleset)
    rig.skip_ahead(table_id, lambda table: False)
    with rig.services.database.connection() as connection:
        rows = reads.read(connection, table_id)
        cold = rates(len(rows), lambda: rig.services.store.replayed(connection, table_id))
    keys = rig.services.keys.current()
    stored = [(row.type, row.data, row.secret(table_id, keys)) for row in rows]
    folding = rates(len(rows), lambda: fold(decode(*event) for event in stored))
    print(f"{ruleset.name:14} {len(rows):6} {folding:>20} {cold:>22}")


def main() -> None:
    print("Events a second in the longest match: median (best)")
    print("rule set        events      decode and fold  cold, from PostgreSQL")
    with serving() as rig:
        for name in ("draw", "block", "all_fives", "partner_block", "cutthroat"):
            longest = {"target": 50, "ducks": False} if name == "cutthroat" else {"target": 1000}
            report(rig, ruleset_for(name, longest))


if __name__ == "__main__":
    main()
