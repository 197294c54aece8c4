import os
import signal
import subprocess
import sys
from itertools import count, islice

import psutil
import pytest

from ifforge.parallel import SHARE, in_parallel, with_results

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
ITEMS = range(3 * SHARE + 1)


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2})


def test_the_results_of_all_processes_come_in_order():
    squares, processes = zip(*in_parallel(lambda item: (item**2, os.getpid()), ITEMS), strict=True)
    assert list(squares) == [item**2 for item in ITEMS]
    assert os.getpid() not in processes[SHARE:]


@pytest.mark.parametrize("faulty", ITEMS[::SHARE])
def test_an_error_in_any_share_is_raised(faulty):
    with pytest.raises(ZeroDivisionError):
        in_parallel(lambda item: 1 / (item - faulty), ITEMS)


def test_the_share_of_a_killed_process_is_done_again():
    parent = os.getpid()

    def work(item):
        if os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)
        return item

    assert [result for _, result in with_results(work, range(40), share=2)] == list(range(40))


def test_a_stream_is_read_only_a_little_ahead_and_its_forks_end_with_it():
    numbers, before = count(), psutil.Process().children()
    stream = with_results(str, numbers, share=2)
    assert list(islice(stream, 10)) == [(number, str(number)) for number in range(10)]
    stream.close()
    assert next(numbers) < 30
    assert psutil.Process().children() == before


def test_the_forks_end_with_a_killed_run():
    script = """
import os
from ifforge.parallel import with_results
os.sched_getaffinity = lambda _: {0, 1}
for number, _ in with_results(str, range(20), share=1):
    if number == 5:
        os.kill(os.getpid(), 9)
"""
    # The output ends only once every fork has closed it.
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30).returncode == -9
