import json

import pytest

from doublesix_service.audit.files import read_export, read_keys, read_log
from doublesix_service.audit.tournaments import verify_tournament
from doublesix_service.tournaments import tournaments
from tests.rig.tournaments import Event


@pytest.fixture(autouse=True)
def no_wait_for_a_worker(monkeypatch):
    monkeypatch.setattr(tournaments, "FIRST_ROUND_SECONDS", 0)


@pytest.fixture
def event(services, api):
    """Makes a tournament. Whatever a test does to it, its export must verify afterwards."""
    made = []

    def make(entries=0, **wish):
        made.append(Event(services, api, entries, **wish))
        return made[-1]

    yield make
    keys = read_keys(api.get("/v1/keys").body)
    for each in made:
        export, *tables = each.exports()
        ended = {e["data"]["table_id"] for e in export["events"] if e["type"] == "table_ended"}
        logs = [read_log(json.dumps(log).encode()) for log in tables if log["table_id"] in ended]
        result = verify_tournament(read_export(json.dumps(export).encode()), keys, logs)
        assert (result.failure, result.tables) == (None, len(ended))
