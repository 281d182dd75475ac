import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from service.ledger import convoys
from service.ledger.convoys import Convoys
from tests.rig.waiting import until


def test_a_lone_load_does_not_wait(monkeypatch):
    monkeypatch.setattr(convoys, "time", None)
    lone = Convoys(lambda loads: [-load for load in loads])
    assert [lone.send(1), lone.send(2)] == [-1, -2]


@pytest.mark.parametrize("fails", [False, True])
def test_loads_behind_a_slow_trip_share_the_next_and_do_not_wait_for_it(monkeypatch, fails):
    trips, freed = [], threading.Event()

    def trip(loads):
        trips.append(sorted(loads))
        if loads == [0]:
            freed.wait(60)
        elif fails:
            raise OSError
        return [-load for load in loads]

    road = Convoys(trip)
    monkeypatch.setattr(convoys, "MOST", 3)
    until_full = SimpleNamespace(sleep=lambda _: until(lambda: road._gathering is None))
    monkeypatch.setattr(convoys, "time", until_full)
    with ThreadPoolExecutor(4) as pool:
        slow = pool.submit(road.send, 0)
        until(lambda: trips)
        others = [pool.submit(road.send, load) for load in (1, 2, 3)]
        ends = [type(each.exception()) if fails else each.result() for each in others]
        assert not slow.done()
        freed.set()
    assert ends == ([OSError] * 3 if fails else [-1, -2, -3])
    assert (trips, slow.result()) == ([[0], [1, 2, 3]], 0)
