"""Work is counted in steps, never in seconds, so that every machine gives the same verdict."""

from collections.abc import Iterator
from contextlib import contextmanager

DEFAULT_BUDGET = 5_000_000


class OutOfWork(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self.total = self.limit = steps
        self.spent = 0

    @property
    def left(self) -> int:
        return max(self.limit - self.spent, 0)

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise OutOfWork

    @contextmanager
    def attempt(self, steps: int) -> Iterator[None]:
        """Lets the block use at most so many of the steps left, and leaves the block when they run out."""
        outer = self.limit
        self.limit = min(outer, self.spent + steps)
        try:
            yield
        except (OutOfWork, MemoryError):
            pass
        finally:
            self.limit = outer
