"""Compiles one typst job, as a script. Typst keeps its caches while it lives, so each job gets a process of its own."""

import json
import struct
import sys
import zlib
from pathlib import Path

import typst

_END_OF_PNG_HEADER = 33


def with_dpi_mark(png: bytes, dpi: float) -> bytes:
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    mark = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_END_OF_PNG_HEADER] + mark + png[_END_OF_PNG_HEADER:]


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
            timestamp=0,
            pdf_tags=False,
        )
    except typst.TypstError as error:
        print(json.dumps(error.message))
        return
    try:
        for index, content in enumerate(made if isinstance(made, list) else [made]):
            (scratch / f"{name}-{index}").write_bytes(with_dpi_mark(content, dpi) if dpi else content)
    except OSError as error:
        print(error.errno)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3], float(sys.argv[4]), sys.argv[5:])
