"""The one table of decision diagrams that all proofs in a process share.

A table reserves some hundreds of MB of address space, and gives it back only when its threads notice, so a table for
each proof would soon pass a limit on memory.
"""

import gc
import os
from functools import cache

from oxidd.bcdd import BCDDManager

# The memory cap: a full table takes about 600 MB, and then the question at hand is left undecided.
_NODE_CAPACITY = 1 << 24
_CACHE_CAPACITY = 1 << 18
# oxidd gives its worker 1 GB unless told otherwise. With one thread, operations run on the caller's stack anyway.
_WORKER_STACK = 16 << 20
_LEFT_OVER = 100_000


def manager_with(levels: int) -> BCDDManager:
    manager = _manager()
    if manager.approx_num_inner_nodes() > _LEFT_OVER:
        gc.collect()
        manager.gc()
    if levels > manager.num_vars():
        manager.add_vars(levels - manager.num_vars())
    return manager


@cache
def _manager() -> BCDDManager:
    os.environ.setdefault("OXIDD_STACK_SIZE", str(_WORKER_STACK))
    return BCDDManager(_NODE_CAPACITY, _CACHE_CAPACITY, 1)
