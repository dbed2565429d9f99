"""Stops a job at a chosen step of its writing, with a real signal or a system error."""

import errno
import os
import signal
import traceback
import warnings
from itertools import count

import pytest

import authoring

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX signals")
RENAMES = ("replace", "rename")
STEPS = (*RENAMES, "unlink", "fsync")
_WHOLE, _STOPPED, _CRASHED = 0, 3, 4


def stopped(job, step, how, calls=STEPS):
    """Runs the job in a child, where `how` strikes before that call to change the disk. False if it made fewer."""
    with warnings.catch_warnings(action="ignore"):
        child = os.fork()
    if not child:
        os._exit(_child(job, step, how, calls))
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (_WHOLE, -getattr(signal, how) if how.startswith("SIG") else _STOPPED)
    return status != _WHOLE


def _child(job, step, how, calls):
    steps = count()

    def watched(real):
        def call(*arguments, **options):
            if next(steps) == step:
                if not how.startswith("SIG"):
                    raise OSError(getattr(errno, how), os.strerror(getattr(errno, how)))
                os.kill(os.getpid(), getattr(signal, how))
            return real(*arguments, **options)

        return call

    # What a killed process wrote is there without a sync, which would only slow the tests.
    os.fsync = lambda descriptor: None
    for name in calls:
        setattr(os, name, watched(getattr(os, name)))
    # A test run in the background inherits these as ignored.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        job()
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    except authoring.StorydeckError:
        return _STOPPED if next(steps) > step else _CRASHED
    except BaseException:
        traceback.print_exc()
        return _CRASHED
    return _STOPPED if next(steps) > step else _WHOLE


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def shown(folder):
    return {name: content for name, content in contents(folder).items() if "/." not in f"/{name}"}
