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
from doublesix_service.auth.admission import GATE, Admission
from doublesix_service.cli.postgres import installed_versions
from doublesix_service.db.database import Connection
from doublesix_service.db.ids import new_id
from doublesix_service.ledger import appends
from doublesix_service.rules.games.draw import Draw
from doublesix_service.tables.changes import Change

MOVES = 3000


class Overheard:
    """Stands where a connection would, to learn what is sent."""

    def execute(self, statement: bytes, parameters: list[str]) -> "Overheard":
        self.statement, [self.asked] = statement.decode(), json.loads(parameters[0])
        return self

    def fetchall(self) -> list[Any]:
        return []


def floor(rig: Rig) -> Callable[[int], Cost]:
    """Measures it with so many clients, each with a log of its own, and a move a statement."""
    services, seated, heard = rig.services, rig.seat(Draw()), Overheard()
    before = services.store.current(seated.table_id)
    play, events = next(script(before.table, lambda _: False))
    services.tokens.caller(token := seated.tokens[play.seat or 0])
    inputs = Admission(services.tokens, services.limits, token, before.id).gate_inputs()
    append = Change.of(services.keys.current(), before, events).as_append(inputs)
    appends.write(cast(Connection, heard), [append], GATE, waits=False)
    varying = {"table_id": "%1$s", "seq": "%2$s", "hash": r"\x%3$s", "decided_on": r"\x%4$s"}
    event = heard.asked["events"][0] | {"seq": "%2$s"}
    # With spaces after the colons, which pgbench would otherwise take for its variables.
    template = sql.quote(json.dumps([heard.asked | varying | {"events": [event]}]))

    def measure(clients: int) -> Cost:
        prefix = new_id()[:-2]
        with services.database.connection() as connection:
            for client in range(clients):
                query = "INSERT INTO logs VALUES (%s, 0, decode(repeat('0', 64), 'hex'))"
                connection.execute(query, [f"{prefix}{10 + client}"])
        asked = f"""format({template}, '{prefix}' || 10 + :client_id, :n::integer,
                           lpad(:n::text, 64, '0'), lpad((:n - 1)::text, 64, '0'))"""
        # \gset fails unless a row came back, so a move that was not appended stops the run.
        return cost_of(
            rig, lambda: 0, lambda: _pgbench(rig, f"{heard.statement % asked} \\gset", clients)
        )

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
