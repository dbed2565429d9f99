import os
import runpy
import sys
from types import SimpleNamespace

import pytest

from authoring.base.writing import lock


def as_on_windows(monkeypatch):
    """`locked` with the branch for Windows, whose temporary files go when they are closed."""
    temporary, paths, real_open, real_close = 1 << 30, {}, os.open, os.close

    def opened(path, flags):
        descriptor = real_open(path, flags & ~temporary)
        if flags & temporary:
            paths[descriptor] = path
        return descriptor

    def closed(descriptor):
        real_close(descriptor)
        if descriptor in paths:
            os.unlink(paths.pop(descriptor))

    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=lambda *_: None, LK_LOCK=1, LK_UNLCK=0))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "O_TEMPORARY", temporary, raising=False)
    monkeypatch.setattr(os, "open", opened)
    monkeypatch.setattr(os, "close", closed)
    return runpy.run_path(lock.__file__)["locked"]


@pytest.mark.parametrize("is_windows", [False, True])
def test_a_failed_run_leaves_no_folder(tmp_path, is_windows):
    folder = tmp_path / "new/out"
    with pytest.MonkeyPatch.context() as monkeypatch:
        locked = as_on_windows(monkeypatch) if is_windows else lock.locked
        with pytest.raises(ZeroDivisionError), locked(folder):
            raise ZeroDivisionError(os.listdir(folder))
    assert os.listdir(tmp_path) == []
