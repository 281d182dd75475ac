import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

PATIENCE_SECONDS = 120


def until(condition, seconds=PATIENCE_SECONDS, what=""):
    """The condition's first true value. The time is a guard against hanging, not a target."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"gave up waiting for {what or condition}"
        # Looking often for long would take the cores from what is waited for.
        time.sleep(min(0.01 + waited / 10, 0.1))
    return value


def at_once(requests):
    line = Barrier(len(requests))

    def send(request):
        line.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))
