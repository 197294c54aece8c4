import contextlib
import gc
import time


@contextlib.contextmanager
def within_cpu_seconds(limit, note=""):
    """Counts this thread alone, without garbage collection, whose pauses depend on the tests before."""
    gc.disable()
    try:
        start = time.thread_time()
        yield
        assert time.thread_time() - start < limit, note
    finally:
        gc.enable()
