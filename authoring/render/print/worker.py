"""Compiles one typst job, as a script. Typst keeps its caches while it lives, so each job gets a process of its own."""

import json
import struct
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import typst

_END_OF_PNG_HEADER = 33


def with_dpi_mark(png: bytes, dpi: float) -> bytes:
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    mark = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_END_OF_PNG_HEADER] + mark + png[_END_OF_PNG_HEADER:]


def confine(seconds: int, memory: int) -> None:
    """The system ends this process at either limit. Windows has neither, and macOS ignores the one on memory."""
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_DATA, memory)):
            # It is refused where a lower limit holds already.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main(scratch: Path, name: str, template: str, dpi: float, fonts: list[str]) -> None:
    """Writes `name-0`, `name-1` and so on: one PDF, or with a dpi a PNG for each page. Prints what went wrong."""
    try:
        made = typst.compile(
            str(scratch / "templates" / f"{template}.typ"),
            root=str(scratch),
            font_paths=typst.Fonts(False, True, fonts),
            format="png" if dpi else "pdf",
            ppi=dpi or None,
            sys_inputs={"job": f"/{name}.json"},
            package_path=str(scratch / "no-packages"),
            package_cache_path=str(scratch / "no-packages"),
            timestamp=0,
            pdf_tags=False,
        )
    except typst.TypstError as error:
        print(json.dumps([error.message, error.diagnostic or error.message]))
        return
    try:
        for index, content in enumerate(made if isinstance(made, list) else [made]):
            (scratch / f"{name}-{index}").write_bytes(with_dpi_mark(content, dpi) if dpi else content)
    except OSError as error:
        print(error.errno)


if __name__ == "__main__":
    if int(sys.argv[5]):
        confine(int(sys.argv[5]), int(sys.argv[6]))
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3], float(sys.argv[4]), sys.argv[7:])
