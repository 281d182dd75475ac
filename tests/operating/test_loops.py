"""Background loops, and what they tell the operator."""

import json
import logging
import threading
from contextvars import Context
from pathlib import Path

import pytest
from prometheus_client import REGISTRY

from doublesix_service import json_logging, loops
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.loops import Loop
from doublesix_service.variables import SetupError
from tests.operating.probes import metric, until_it_works_again
from tests.rig.processes import DOUBLESIX, Process, kill
from tests.rig.waiting import until


def sample(name, loop):
    return REGISTRY.get_sample_value(f"doublesix_loop_{name}", {"loop": loop})


def test_a_loop_survives_any_error_and_counts_it(monkeypatch, caplog):
    monkeypatch.setattr(loops, "RETRY_SECONDS", 0)
    errors, stop = [KeyError("6-5"), OSError(), RecursionError()], threading.Event()

    def step():
        if errors:
            raise errors.pop()
        stop.set()

    Loop("unlucky", step, stop=stop).run()
    assert sample("failures_total", "unlucky") == 3
    assert caplog.messages == ["unlucky failed, and will be tried again"] * 3


def test_only_a_step_that_works_moves_a_loops_last_success():
    divisors = [1, 0]
    loop = Loop("dividing", lambda: 1 / divisors.pop())
    began = sample("last_success_timestamp_seconds", "dividing")
    assert not loop.run_once()
    assert sample("last_success_timestamp_seconds", "dividing") == began
    assert loop.run_once()
    assert sample("last_success_timestamp_seconds", "dividing") > began


def test_a_warning_that_repeats_is_written_once_a_period_with_its_count(monkeypatch):
    throttle, now = json_logging.Throttle(), 0
    monkeypatch.setattr(json_logging, "monotonic", lambda: now)

    def written(message):
        record = logging.LogRecord("doublesix_service.x", logging.WARNING, "", 0, message, (), None)
        return throttle.filter(record) and json.loads(json_logging.AsJson().format(record))

    def in_the_background():
        nonlocal now
        seen = [bool(written(message)) for message in ("away", "away", "full", "away")]
        now = json_logging.QUIET_SECONDS
        return seen, written("away")["repeats"]

    # Outside any request that an earlier test made in this thread.
    assert Context().run(in_the_background) == ([True, False, True, False], 2)


@pytest.mark.sweep
def test_a_keys_file_that_is_removed_is_reported_at_once_and_play_goes_on(installation):
    variables = installation(METRICS_ADDRESS="0")
    keys = Path(variables["DOUBLESIX_DATA_DIR"], "keys.json")
    with Process(DOUBLESIX, "web", "--port", 0, settings=variables) as web:
        api = web.api()
        kept = keys.rename(keys.with_name("kept"))
        web.says(f'"error".*The keys file {keys} can no longer be used: No such file')
        until(lambda: metric(web, "loop_failures_total", loop="keys_file") > 1)
        assert web.output.count("can no longer be used") == 1
        api.seated()

        kill(web.running("doublesix: web"))
        web.says(f'"cause":"There is no keys file at {keys}')
        kept.rename(keys)
        web.api().seated()
        until_it_works_again(web, "keys_file")


@pytest.mark.parametrize("spoil", [KeysFile.create, lambda path: path.write_text("{")])
def test_a_keys_file_that_is_replaced_by_another_is_reported_and_never_used(tmp_path, spoil):
    keys = KeysFile.create(tmp_path / "keys.json")
    own = keys.current()
    spoil(keys.path)
    assert keys.current() is own
    with pytest.raises(SetupError, match="holds other keys, or none"):
        keys.check()
