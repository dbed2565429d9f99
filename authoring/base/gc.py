"""Less garbage collection, where it would find little."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Reading, proving and printing make many objects and few cycles, so collecting meanwhile only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def collect_seldom() -> None:
    """For a process that ends after one game, as most checks and prints do: it needn't free that game first."""
    gc.set_threshold(500_000)


def no_collection_at_exit() -> None:
    """For a process of our own, whose last collections would go through every object for nothing."""
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)
