"""Compiles typst jobs in turn, as a script. Typst keeps its caches while it lives, so it lives in a process of its own.

It imports little and skips `site`, since a print of a small game is mostly the starting of processes.
"""

import errno
import marshal
import os
import sys

_END_OF_PNG_HEADER = 33


def with_dpi_mark(png: bytes, dpi: float) -> bytes:
    import struct
    import zlib

    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    mark = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_END_OF_PNG_HEADER] + mark + png[_END_OF_PNG_HEADER:]


def confine(seconds: int, memory: int) -> None:
    """The system ends this process at either limit. Windows has neither, and macOS ignores the one on memory."""
    if sys.platform != "win32":
        import resource
        from contextlib import suppress

        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_DATA, memory)):
            # It is refused where a lower limit holds already.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main(scratch: str, fonts: list[str], jobs: list[tuple[str, str, float]]) -> None:
    """For each job, writes `name-0`, `name-1` and so on: one PDF, or with a dpi a PNG for each page.

    Then it prints a line with a Python literal: None, typst's complaint and its place, or the system's error number.
    """
    import typst

    # Other inputs would void typst's caches, so each job's data moves to the same two files.
    inputs = {part: f"/{jobs[0][0]}-current-{part}.json" for part in ("job", "theme")}
    nowhere = f"{scratch}/no-packages"
    compiler = typst.Compiler(
        root=scratch,
        font_paths=typst.Fonts(False, True, list(fonts)),
        sys_inputs=inputs,
        package_path=nowhere,
        package_cache_path=nowhere,
    )
    for name, template, dpi in jobs:
        problem: object = None
        try:
            for part, current in inputs.items():
                os.replace(f"{scratch}/{name}-{part}.json", scratch + current)
            made = compiler.compile(
                f"{scratch}/templates/{template}.typ",
                format="png" if dpi else "pdf",
                ppi=dpi or None,
                timestamp=0,
                pdf_tags=False,
            )
            pages = made if isinstance(made, list) else [made or b""]
            for index, content in enumerate(pages):
                with open(f"{scratch}/{name}-{index}", "wb") as file:
                    file.write(with_dpi_mark(content, dpi) if dpi else content)
        except typst.TypstError as error:
            problem = [error.message, error.diagnostic or error.message]
        except OSError as error:
            problem = error.errno or errno.EIO
        print(ascii(problem), flush=True)


if __name__ == "__main__":
    order = marshal.load(sys.stdin.buffer)
    sys.path.append(order["libraries"])
    if order["limits"]:
        confine(*order["limits"])
    main(order["scratch"], order["fonts"], order["jobs"])
    # Freeing typst's caches one by one would take a while.
    os._exit(0)
