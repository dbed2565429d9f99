"""Holds signals back while files are being changed."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


def _named(names: str) -> set[int]:
    return {getattr(signal, f"SIG{name}") for name in names.split() if hasattr(signal, f"SIG{name}")}


STOP_REQUESTS = _named("INT TERM HUP QUIT BREAK")
# These can't be caught, end nothing, or report a crash, after which no code can be trusted to run.
_NOT_HELD = _named("KILL STOP CHLD CONT TSTP TTIN TTOU URG WINCH INFO SEGV BUS FPE ILL ABRT")


@contextmanager
def signals_held() -> Iterator[list[int]]:
    """Gives the signals that have come so far, and delivers them at the end. Only the main thread can hold any."""
    held: list[int] = []
    with ExitStack() as restore:
        restore.callback(_deliver, held)
        if threading.current_thread() is threading.main_thread():
            # Handlers, not a mask: a mask would only pass the signal to one of a library's threads.
            for number in signal.valid_signals() - _NOT_HELD:
                if signal.getsignal(number) not in (None, signal.SIG_IGN):
                    with suppress(OSError):
                        earlier = signal.signal(number, lambda number, frame: held.append(number))
                        restore.callback(signal.signal, number, earlier)
        yield held


def _deliver(held: list[int]) -> None:
    for number in dict.fromkeys(held):
        signal.raise_signal(number)
