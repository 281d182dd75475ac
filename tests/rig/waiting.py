import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def until(condition, seconds=60, what=""):
    """The condition's first true value. The time is a guard against hanging, not a target."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}"
        time.sleep(0.02)
    return value


def at_once(requests):
    line = Barrier(len(requests))

    def send(request):
        line.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))
