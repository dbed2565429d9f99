import pytest
from PIL import Image

from tests.support import pdfs
from tests.support.printing import faults, printed

HTML = '<foreignObject width="90" height="20"><p xmlns="http://www.w3.org/1999/xhtml">Pull</p></foreignObject>'


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 200 100">{body}</svg>'


@pytest.fixture
def drawn(write):
    def game(body):
        folder = write("cards: [{id: 1, text: Look., art: art/sign.svg, goal: true}]")
        (folder / "art").mkdir()
        (folder / "art/sign.svg").write_text(svg(body), encoding="utf-8")
        (folder / "art/inner.svg").write_text(svg('<image href="../a photo.png" width="200" height="100"/>'))
        (folder / "art/words.svg").write_text(svg('<text y="50">Push</text>'))
        for place in (folder / "a photo.png", folder.parent / "outside.png"):
            Image.new("RGB", (8, 4), (255, 0, 255)).save(place)
        return folder

    return game


@pytest.mark.parametrize("link", ['x:href="../a%20photo.png"', 'href="inner.svg"'])
def test_a_linked_picture_prints(drawn, link):
    page = pdfs.picture(printed(drawn(f'<image {link} width="200" height="100"/>'), chapters=(1,))).convert("RGB")
    assert {colour: count for count, colour in page.getcolors(10**6)}[255, 0, 255] > 5000


@pytest.mark.parametrize(
    ("body", "rule", "said"),
    [
        ("<flowRoot><flowPara>Left <flowSpan>4</flowSpan></flowPara></flowRoot>", "bad-art", "“Left 4”"),
        (HTML, "bad-art", "“Pull”"),
        ('<image href="words.svg"/>', "bad-art", "“Push”"),
        ('<text y="50">Gate <tspan>龍</tspan></text>', "missing-glyph", "龍"),
        ('<image href="../../outside.png"/>', "bad-art", "outside the game's folder"),
        ('<image href="https://example.com/a.png"/>', "bad-art", "outside the game's folder"),
        ('<use x:href="inner.svg#door"/>', "bad-art", "a part of another file"),
        ('<image href="gone.png"/>', "bad-art", "There is no file gone.png"),
        ('<image href="../game.yaml"/>', "bad-art", "can't be read as a picture"),
        ('<image href="sign.svg"/>', "bad-art", "links to itself"),
    ],
)
def test_what_would_not_print_is_a_finding(drawn, body, rule, said):
    (finding,) = faults(drawn(body))
    assert (finding.rule, finding.span.written) == (rule, "art/sign.svg") and said in finding.message


def test_text_that_is_empty_hidden_or_has_a_plain_stand_in_is_no_fault(drawn):
    body = f'<flowRoot><flowPara/></flowRoot><g display="none">{HTML}</g>'
    body += f'<switch>{HTML}<text y="50">Pull</text></switch>'
    assert "Pull" in pdfs.text_of(printed(drawn(body), chapters=(1,)))
