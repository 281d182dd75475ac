import time
from types import SimpleNamespace

from doublesix_service.cli import processes
from doublesix_service.cli.processes import Child, Supervisor


def test_a_slow_machine_may_take_as_long_as_it_needs_to_compile(monkeypatch, capsys):
    hurried = SimpleNamespace(**vars(time) | {"monotonic": lambda: 10_000 * time.monotonic()})
    monkeypatch.setattr(processes, "time", hurried)
    with Supervisor() as supervisor:
        supervisor.start(Child("compiler", ["sleep", "0.5"]))
        supervisor.wait_for_end("compiler", "It is slow.")
    assert capsys.readouterr().err == "It is slow.\n"
