import time
from types import SimpleNamespace

from doublesix_service.cli import processes
from doublesix_service.cli.processes import Child, Supervisor


def test_a_slow_machine_may_take_as_long_as_it_needs_to_compile(monkeypatch, tmp_path):
    hurried = SimpleNamespace(**vars(time) | {"monotonic": lambda: 10_000 * time.monotonic()})
    monkeypatch.setattr(processes, "time", hurried)
    done = tmp_path / "done"
    with Supervisor() as supervisor:
        supervisor.run_to_end(Child("compiler", ["sh", "-c", 'sleep 0.5; touch "$0"', done]))
    assert done.exists()
