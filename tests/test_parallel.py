import os
import signal
import sys

import pytest

from ifforge.parallel import SMALLEST_SHARE, in_parallel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
ITEMS = range(3 * SMALLEST_SHARE + 1)


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2})


def test_the_results_of_all_processes_come_in_order():
    squares, processes = zip(*in_parallel(lambda item: (item**2, os.getpid()), ITEMS), strict=True)
    assert list(squares) == [item**2 for item in ITEMS]
    assert len(set(processes)) == 3


@pytest.mark.parametrize("faulty", ITEMS[-3:])
def test_an_error_in_any_share_is_raised(faulty):
    with pytest.raises(ZeroDivisionError):
        in_parallel(lambda item: 1 / (item - faulty), ITEMS)


def test_the_share_of_a_killed_process_is_done_again():
    parent = os.getpid()

    def work(item):
        if os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)
        return item

    assert in_parallel(work, ITEMS) == list(ITEMS)
