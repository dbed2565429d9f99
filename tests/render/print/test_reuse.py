import pypdfium2

import authoring
from authoring import PrintOptions
from authoring.render.print import batches
from tests.support import pdfs
from tests.support.printing import DECK, printed


def contents(folder):
    """Without the records, which keep what was last put on paper."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.startswith(".")}


def test_a_second_build_typesets_only_what_changed_and_gives_the_bytes_of_a_fresh_one(write, tmp_path, monkeypatch):
    def game(word):
        return write("cards: [{id: 1, text: One., goal: true}]", f"cards: [{{id: 2, text: '{word}', goal: true}}]")

    def typeset(jobs, *rest, real=batches.typeset):
        made.extend(name for job in jobs for name in job.names)
        real(jobs, *rest)

    made = []
    authoring.build(game("Two."), tmp_path / "again")
    monkeypatch.setattr(batches, "typeset", typeset)
    (tmp_path / "again/rules.pdf").unlink()
    authoring.build(game("Two, and then some."), tmp_path / "again")
    assert made == ["chapter-2.pdf", "rules.pdf"]
    authoring.build(game("Two, and then some."), tmp_path / "fresh")
    assert contents(tmp_path / "again") == contents(tmp_path / "fresh")


def test_other_options_or_colours_are_typeset_anew(write):
    first = printed(write(DECK), chapters=(1,)).read_bytes()
    assert printed(write(DECK), chapters=(1,), low_ink=True).read_bytes() != first
    assert printed(write(DECK), chapters=(1,)).read_bytes() == first
    assert printed(write(DECK, game="print: {colours: {ink: '#003300'}}"), chapters=(1,)).read_bytes() != first


def test_a_pdf_joined_from_batches_is_the_same_on_paper(write, tmp_path, monkeypatch):
    def pages(name):
        authoring.print_cards(write(DECK), tmp_path / name, PrintOptions(chapters=(1,)))
        pdf = tmp_path / name / "chapter-1.pdf"
        return [pdfs.picture(pdf, page).tobytes() for page in range(len(pypdfium2.PdfDocument(pdf)))]

    whole = pages("whole")
    monkeypatch.setattr(batches, "CARDS_IN_A_BATCH", 4)
    assert pages("joined") == pages("again") == whole
    joined, again, single = (contents(tmp_path / name)["chapter-1.pdf"] for name in ("joined", "again", "whole"))
    assert joined == again != single and b"DuplexFlipLongEdge" in joined
