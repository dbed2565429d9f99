"""A picture's metadata is in nothing that is written, and the picture looks the same without it."""

import json
import re
import zipfile
from base64 import b64decode, b64encode
from io import BytesIO

import pypdf
import pytest
import typst
from PIL import Image, ImageCms, ImageOps, ImageSequence
from PIL.PngImagePlugin import PngInfo

import authoring
from authoring.base.spans import Source, Span, Written
from authoring.render.pictures.picture import read_picture

SECRET = "Culprit"
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
ORIENTATION, ARTIST, GPS = 0x0112, 0x013B, 0x8825


def raster(format, mode="RGB", frames=1, **options):
    """A picture on its side, with the secret wherever the format has room for it, and after its end."""
    image = Image.radial_gradient("L").resize((600, 400)).convert(mode)
    image.paste(Image.new(mode, (90, 50)), (0, 0))
    exif = Image.Exif()
    exif[ORIENTATION], exif[ARTIST] = 6, SECRET
    exif.get_ifd(GPS)[0x1C] = SECRET.encode()
    texts = PngInfo()
    texts.add_text("Comment", SECRET)
    texts.add_text(SECRET, "packed", zip=True)
    texts.add_itxt("XML:com.adobe.xmp", SECRET)
    texts.add(b"prVt", SECRET.encode(), after_idat=True)
    if frames > 1:
        options |= {"save_all": True, "append_images": [image.rotate(180)]}
    saved = BytesIO()
    notes = {"comment": SECRET.encode(), "xmp": SECRET.encode(), "pnginfo": texts, "exif": exif.tobytes()}
    image.save(saved, format, icc_profile=PROFILE, **notes, **options)
    return saved.getvalue() + SECRET.encode()


def drawing():
    inner = f'<svg xmlns="http://www.w3.org/2000/svg"><title>{SECRET}</title><rect width="9" height="9"/></svg>'
    return f"""<?xml version="1.0"?><?editor {SECRET}?><!DOCTYPE svg [<!ENTITY who "{SECRET}">]>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:ed="urn:{SECRET}"
      viewBox="0 0 200 100" ed:file="/home/{SECRET}.png" content="&who;" aria-label="{SECRET}" id="{SECRET}">
    <!-- {SECRET} --><title>{SECRET}</title><desc>{SECRET}</desc><metadata>{SECRET}</metadata>
    <ed:view>{SECRET}</ed:view><script>{SECRET}()</script>
    <style>/* {SECRET} */ .{SECRET}-coat, #{SECRET}-hat {{ fill: #c0ffee; stroke-width: 1.5 }}
      [data-lit] {{ fill: gold }} @font-face {{ src: url("file:///home/{SECRET}.ttf") }}</style>
    <g style="display:none"><linearGradient id="{SECRET}-sky"><stop stop-color="red"/>
      <stop offset="1" stop-color="blue"/></linearGradient></g>
    <g display="none"><text>{SECRET}</text></g>
    <rect width="50" height="50" style="fill:url('#{SECRET}-sky');-inkscape-font-specification:{SECRET}"/>
    <a xlink:href="https://example.com/{SECRET}"><circle cx="70" cy="20" r="15" class="{SECRET}-coat {SECRET}"/></a>
    <path id="{SECRET}-hat" d="M90 0h20v20z" data-name="{SECRET}"/><use xlink:href="#{SECRET}-hat" y="25"/>
    <rect x="120" width="20" height="20" data-lit=""/><text x="150" y="20"><title>{SECRET}</title>AB</text>
    <image y="50" width="50" height="50" xlink:href="data:image/jpeg;base64,{b64encode(raster("JPEG")).decode()}"/>
    <image x="60" y="50" width="30" height="30" href="data:image/svg+xml;base64,{b64encode(inner.encode()).decode()}"/>
    </svg>""".encode()


def without_metadata(folder, name, data):
    (folder / name).write_bytes(data)
    return read_picture(folder, Written(name, Span(Source(folder, "game.yaml"))))


def unpacked(data):
    """The data, and all that is encoded in it."""
    yield data
    if data.startswith(b"%PDF"):
        pdf = pypdf.PdfReader(BytesIO(data))
        for part in map(pdf.get_object, range(1, pdf.trailer["/Size"])):
            yield part.get_data() if isinstance(part, pypdf.generic.StreamObject) else b""
    elif data.startswith(b"PK"):
        archive = zipfile.ZipFile(BytesIO(data))
        yield from map(archive.read, archive.namelist())
    else:
        for encoded in re.findall(rb'(?:base64,|json">")([A-Za-z0-9+/=]+)', data):
            yield from unpacked(b64decode(encoded))


def tells(data):
    return any(SECRET.encode() in part for part in unpacked(data))


def look(data):
    with Image.open(BytesIO(data)) as image:
        profile = image.info.get("icc_profile")
        frames = [ImageOps.exif_transpose(frame).convert("RGBA") for frame in ImageSequence.Iterator(image)]
    return profile, [(frame.size, frame.tobytes()) for frame in frames]


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True, "restart_marker_rows": 1}),
        ("JPEG", {"mode": "CMYK"}),
        ("PNG", {"mode": "RGBA"}),
        ("PNG", {"mode": "P", "transparency": 0}),
        ("PNG", {"frames": 2}),
        ("GIF", {"mode": "P", "transparency": 0, "frames": 2, "loop": 0}),
        ("WEBP", {"mode": "RGBA"}),
        ("WEBP", {"lossless": True, "frames": 2}),
    ],
)
def test_a_raster_keeps_its_pixels_orientation_and_colours_and_nothing_else(tmp_path, format, options):
    original = raster(format, **options)
    bare = without_metadata(tmp_path, "picture", original).data
    assert original.count(SECRET.encode()) > 1 and not tells(bare)
    assert look(bare) == look(original)


def test_a_drawing_draws_the_same_without_its_notes_and_names(tmp_path):
    def drawn(name):
        (tmp_path / "page.typ").write_text(f'#set page(width: auto, height: auto)\n#image("{name}")')
        return typst.compile(tmp_path / "page.typ", format="png", ignore_system_fonts=True)

    bare = without_metadata(tmp_path, "original.svg", drawing()).data
    (tmp_path / "bare.svg").write_bytes(bare)
    assert not tells(bare)
    assert drawn("bare.svg") == drawn("original.svg")


def test_nothing_that_is_written_has_a_pictures_metadata_or_name(write, run, tmp_path):
    files = {f"{SECRET}.{format.lower()}": raster(format) for format in ("JPEG", "PNG", "GIF", "WEBP")}
    files[f"{SECRET}.svg"] = drawing().replace(b"</svg>", f'<image width="9" href="{SECRET}.jpeg"/></svg>'.encode())
    cards = [{"id": id, "text": "Look.", "art": name, "goal": True} for id, name in enumerate(files, 1)]
    cards[0]["choices"] = [{"text": "On", "to": card["id"]} for card in cards[1:]]
    settings = f"opening: {{art: {SECRET}.jpeg}}\nprint: {{theme: plain, icons: {{goal: {SECRET}.svg}}}}"
    # A finding about a picture does name its file, for the author.
    folder = write("cards: " + json.dumps(cards), game=settings + "\nlint: {coarse-art: 'off'}")
    run("theme", "copy", "plain", folder)
    for name, data in files.items():
        (folder / name).write_bytes(data)
        (folder / "themes/plain" / name).write_bytes(data)
    with (folder / "themes/plain/theme.typ").open("a") as theme:
        theme.write(f'#let ornament(colour, width: 1mm) = image("{SECRET}.jpeg", width: 4mm) ')
        theme.write(f'+ image("{SECRET}.svg", width: 4mm)')

    authoring.build(folder, tmp_path / "out/build")
    for target, cards in (("gamebook", ()), ("tabletop", ()), ("mpc", ("1", "5"))):
        authoring.print_cards(folder, tmp_path / "out" / target, authoring.PrintOptions(target=target, cards=cards))
    assert run("export", folder, "-o", "out/story.twee").exit_code == 0
    written = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert [path.name for path in written if tells(path.read_bytes())] == []
    page = list(unpacked((tmp_path / "out/build/play.html").read_bytes()))
    assert sum(part.startswith((b"\xff\xd8", b"\x89PNG", b"GIF8", b"RIFF", b"<svg")) for part in page) >= len(files)
