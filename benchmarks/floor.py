"""The floor: pgbench on the very statement that a move sends."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, run
from typing import Any, cast

from psycopg import sql

from benchmarks.costs import Cost, cost_of
from benchmarks.rig import Rig, script
from service.cli.postgres import installed_versions
from service.ledger.database import Connection
from service.ledger.ids import new_id
from service.rules.draw import Draw
from service.tables.writing import Change

MOVES = 3000


class Overheard:
    """Stands where a connection would, to learn what is sent."""

    def execute(self, statement: bytes, parameters: dict[str, Any]) -> "Overheard":
        self.statement, self.parameters = statement.decode(), parameters
        return self

    def fetchone(self) -> tuple[()]:
        return ()


def floor(rig: Rig) -> Callable[[int], Cost]:
    """Measures it with so many clients, each with a log and a rate of its own."""
    services, seated, heard = rig.services, rig.seat(Draw()), Overheard()
    before = services.store.current(seated.table_id)
    play, events = next(script(before.table, lambda _: False))
    gate = services.tokens.gate(services.tokens.caller(seated.tokens[play.seat or 0]))
    Change.of(services.keys.current(), before, events).append(cast(Connection, heard), gate)
    # With spaces after the colons, which pgbench would otherwise take for its variables.
    event = json.dumps([json.loads(heard.parameters["events"])[0] | {"seq": 0}])
    notices = json.dumps(json.loads(heard.parameters["notices"]))
    fixed = {name: sql.quote(v) for name, v in (heard.parameters | {"notices": notices}).items()}

    def measure(clients: int) -> Cost:
        prefix = new_id()[:-2]
        with services.database.connection() as connection:
            for client in range(clients):
                query = "INSERT INTO logs VALUES (%s, 0, sha256(int4send(0)))"
                connection.execute(query, [f"{prefix}{10 + client}"])
        statement = heard.statement % (
            fixed
            | {
                "table_id": f"('{prefix}' || 10 + :client_id)::uuid",
                "key": f"('{prefix}' || :client_id::integer)",
                "seq": ":n::integer",
                "hash": "sha256(int4send(:n))",
                "decided_on": "sha256(int4send(:n - 1))",
                "events": f"""replace({sql.quote(event)}, '"seq": 0', '"seq": ' || :n::integer)""",
            }
        )
        # \gset fails unless a row came back, so a move that was not appended stops the run.
        return cost_of(rig, lambda: 0, lambda: _pgbench(rig, f"{statement} \\gset", clients))

    return measure


def _pgbench(rig: Rig, statement: str, clients: int) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "move.sql").write_text(f"\\set n :n + 1\n{statement}\n")
        program = max(installed_versions().items())[1] / "pgbench"
        options = ["-n", "-M", "prepared", "-D", "n=0", "-f", "move.sql", "-l"]
        counts = ["-c", str(clients), "-t", str(MOVES // clients)]
        command = [str(program), *options, *counts, rig.services.database.url]
        run(command, cwd=folder, check=True, stdout=DEVNULL)
        [log] = Path(folder).glob("pgbench_log*")
        return [int(line.split()[2]) / 1e6 for line in log.read_text().splitlines()]
