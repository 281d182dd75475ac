import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from doublesix_service.ledger import group_commit
from doublesix_service.ledger.group_commit import GroupCommit
from tests.rig.waiting import until


def test_a_lone_write_does_not_wait(monkeypatch):
    monkeypatch.setattr(group_commit, "time", None)
    lone = GroupCommit(lambda writes: [-write for write in writes])
    assert [lone.submit(1), lone.submit(2)] == [-1, -2]


@pytest.mark.parametrize("fails", [False, True])
def test_writes_behind_a_slow_commit_share_the_next_and_do_not_wait_for_it(monkeypatch, fails):
    commits, freed = [], threading.Event()

    def commit(writes):
        commits.append(sorted(writes))
        if writes == [0]:
            freed.wait(60)
        elif fails:
            raise OSError
        return [-write for write in writes]

    writer = GroupCommit(commit)
    monkeypatch.setattr(group_commit, "MOST", 3)
    until_full = SimpleNamespace(sleep=lambda _: until(lambda: writer._gathering is None))
    monkeypatch.setattr(group_commit, "time", until_full)
    with ThreadPoolExecutor(4) as pool:
        slow = pool.submit(writer.submit, 0)
        until(lambda: commits)
        others = [pool.submit(writer.submit, write) for write in (1, 2, 3)]
        ends = [type(each.exception()) if fails else each.result() for each in others]
        assert not slow.done()
        freed.set()
    assert ends == ([OSError] * 3 if fails else [-1, -2, -3])
    assert (commits, slow.result()) == ([[0], [1, 2, 3]], 0)
