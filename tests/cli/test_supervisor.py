import time
from types import SimpleNamespace

import pytest

from doublesix_service.cli import parts, processes
from doublesix_service.cli.processes import Child, Supervisor
from doublesix_service.http.app import create_app
from tests.operating.probes import a_bot_answers
from tests.rig.api import in_process


def test_a_slow_machine_may_take_as_long_as_it_needs_to_compile(monkeypatch, tmp_path):
    hurried = SimpleNamespace(**vars(time) | {"monotonic": lambda: 10_000 * time.monotonic()})
    monkeypatch.setattr(processes, "time", hurried)
    done = tmp_path / "done"
    with Supervisor() as supervisor:
        supervisor.run_to_end(Child("compiler", ["sh", "-c", 'sleep 0.5; touch "$0"', done]))
    assert done.exists()


@pytest.mark.sweep
def test_where_a_fork_is_unsafe_a_worker_is_a_new_interpreter(installation, wire, monkeypatch):
    monkeypatch.setattr(parts, "CAN_FORK", False)
    for name, value in (variables := installation()).items():
        monkeypatch.setenv(name, value)
    [turns] = [child for child in parts.workers(1) if child.name == "turns worker 1"]
    with Supervisor() as supervisor:
        supervisor.start(turns)
        assert a_bot_answers(in_process(create_app(wire(variables))))
