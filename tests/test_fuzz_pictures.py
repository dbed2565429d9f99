"""A damaged picture is refused by name, or is stripped and scaled to one that can be read."""

from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from authoring.base.spans import Source, Span, Written
from authoring.render.pictures.picture import PictureError, read_picture
from authoring.render.pictures.scaling import reduced
from tests.support.mutants import fuzz, rearranged

DRAWING = [
    '.coat, #hat { fill: url("#sky") } [class^=c] { stroke: red }',
    "fill: url(#sky); display: inline",
    "#hat",
    "0 0 20 10",
    "hat.end; 1s",
]
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="{3}"><style>{0}</style><linearGradient id="sky"/>
<path id="hat" class="coat" d="M0 0h9v9z" style='{1}'><set begin="{4}"/></path><use href="{2}"/></svg>"""
CSS_BITS = [
    *"{}[]();,.#\\%", "/*", "@import ", "url(", "url(data:image/png;base64,AA)", "url(data:image/svg+xml,%3Csvg/%3E)",
    ".\\41 ", ".\\0", ".\\d800", ".\\ffffff", "%ff", "nan", "inf", "1e999", "-1", "display:none",
]  # fmt: skip


def is_read(file, data):
    file.write_bytes(data)
    read = partial(read_picture, file.parent, Written(file.name, Span(Source(file.parent, "game.yaml"))))
    try:
        # A page is made without decoding its pictures.
        reduced(read(decodes=False), 0.5)
        picture = read()
    except PictureError as error:
        assert error.message
        return False
    file.write_bytes(picture.data)
    assert sorted(read(decodes=False).pixels or ()) == sorted(picture.pixels or ())
    return True


def with_other_bytes(random, data):
    for _ in range(random.randint(1, 3)):
        at, length = random.randrange(len(data)), random.choice([1, 1, 2, 4])
        data = (
            data[:at]
            + random.choice([bytes(length), b"\xff" * length, random.randbytes(length), b""])
            + data[at + length :]
        )
    return data


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_raster(tmp_path, format):
    image, exif, saved = Image.radial_gradient("L").resize((8, 6)), Image.Exif(), BytesIO()
    exif[0x0112], exif[0x013B] = 6, "A photographer with a long name " * 3
    frames = {} if format == "JPEG" else {"save_all": True, "append_images": [image.point(lambda grey: 255 - grey)]}
    image.save(saved, format, exif=exif.tobytes(), comment=b"Notes", xmp=b"Notes", **frames)
    fuzz(partial(is_read, tmp_path / "art.png"), saved.getvalue(), with_other_bytes, 100)


def test_the_styles_and_links_of_a_drawing(tmp_path):
    def is_drawn(parts):
        return is_read(tmp_path / "art.svg", SVG.format(*parts, "", "").encode())

    fuzz(is_drawn, DRAWING, partial(rearranged, bits=CSS_BITS), 200)


def test_long_runs_in_a_drawing_are_gone_through_once(tmp_path):
    css, begin = "-inkscape-" * 100_000 + " url(" + " " * 1_000_000, "a" * 1_000_000
    assert is_read(tmp_path / "art.svg", SVG.format(css, "", "#hat", "0 0 9 9", begin).encode())
