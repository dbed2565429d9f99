import json
import re

import pytest
from PIL import Image, ImageChops, ImageStat

import authoring
from authoring import PrintOptions
from authoring.base import limits
from authoring.language.numbers import Numbers
from authoring.language.theme_names import BUILT_IN
from authoring.render.print.assets import Assets
from authoring.render.print.pieces import PieceMaker
from tests.support import pdfs
from tests.support.games import ROOT

CARDS = """
cards:
  - id: 1
    title: Gate
    text: A toll is due.
    steps:
      - {challenge: fighting, text: Push past, win: [{draw: 5}]}
      - {do: rest}
      - {roll: 1d6, results: {1-3: [{add: {gold: 1}}], 4-6: [{danger: 1}]}}
    choices: [{text: Go in, to: 2}]
  - {id: 2, text: Home., goal: true}
clues:
  - {id: 5, kind: item, name: Rope, text: Long., tags: [pack], booster: {type: fighting, bonus: 1}}
"""
GAME = "counters: {gold: {max: 5, label: Gold}}\nroutines: {rest: {name: Rest, steps: [{danger: -1}]}}\n"
ONE = "cards: [{id: 1, text: Home., goal: true}]"
GREEN = (0, 255, 0)


def printed(folder, **options):
    out = folder.parent / "out"
    authoring.print_cards(folder, out, PrintOptions(**options))
    return out


def faults(folder):
    with pytest.raises(authoring.FaultsError) as caught:
        printed(folder, target="png", cards=("1",))
    return caught.value.findings


def face(out, name):
    return Image.open(next(out.rglob(f"{name}.png"))).convert("RGB")


def green(picture):
    return sum(count for count, colour in picture.getcolors(10**7) if colour == GREEN)


@pytest.fixture
def own(write, run):
    """A game with a copy of the plain theme, to which this is added. Gives the folder and the first added line."""

    def own(added, chapter=ONE):
        folder = write(chapter, game="print: {theme: plain}")
        assert run("theme", "copy", "plain", folder).exit_code == 0
        file = folder / "themes/plain/theme.typ"
        text = file.read_text(encoding="utf-8")
        file.write_text(text + added, encoding="utf-8")
        return folder, text.count("\n") + 1

    return own


@pytest.mark.parametrize(("theme", "font"), [("modern", b"Barlow"), ("pulp", b"Zilla"), ("plain", b"Atkinson")])
def test_a_theme_sets_every_component_in_its_own_type(write, theme, font):
    folder = write(CARDS, game=GAME + f"print: {{theme: {theme}, author: Ann Other, credits: [Inked by us]}}")
    printed(folder)
    out = printed(folder, target="gamebook")
    for name in ("chapter-1", "board", "rules", "gamebook"):
        assert font in (out / f"{name}.pdf").read_bytes()
    for name in ("rules", "gamebook"):
        text = pdfs.text_of(out / f"{name}.pdf").lower()
        assert "ann other" in text and "inked by us" in text


def test_a_copy_prints_as_the_original_and_is_never_overwritten(write, run):
    folder = write(ONE, game="print: {theme: pulp}")
    before = face(printed(folder, target="png", cards=("1",)), "card-001-front")
    assert run("theme", "copy", "pulp", folder).exit_code == 0
    after = face(printed(folder, target="png", cards=("1",)), "card-001-front")
    assert ImageChops.difference(before, after).getbbox() is None
    assert run("theme", "copy", "pulp", folder).exit_code == 2
    listed = json.loads(run("theme", "list", folder, "--format", "json").stdout)["themes"]
    assert {each["name"]: each["own"] for each in listed} == {name: name == "pulp" for name in BUILT_IN}


def test_an_edit_to_a_theme_reaches_the_bleed_and_counts_as_a_change(own):
    folder, _ = own("")
    out = printed(folder, target="mpc", cards=("1",))
    assert ImageStat.Stat(face(out, "card-001-front").convert("L")).mean[0] > 250
    with (folder / "themes/plain/theme.typ").open("a") as file:
        file.write('#let field(card) = rgb("#00ff00")')
    printed(folder, target="mpc", cards=("1",), changed=True)
    assert face(out, "card-001-front").getpixel((1, 1)) == GREEN


def test_text_must_fit_the_room_that_a_theme_leaves(own):
    frame = "#let frame(card, face) = (inset: (top: 80mm, bottom: 3mm, left: 3mm, right: 3mm), under: none)"
    folder, _ = own(frame, f"cards: [{{id: 1, text: {'Many words. ' * 90}, goal: true}}]")
    assert [finding.rule for finding in faults(folder)] == ["text-overflow"]


@pytest.mark.parametrize(
    ("added", "words"),
    [
        ("#let frame(card, face) = card.nothing", "nothing"),
        ("#let x = (", "unclosed"),
        ('#let x = read("../../game/game.yaml")', "can't be typeset"),
        ('#panic("<overflow nonsense 5>")', "panicked"),
        # These never reach typst.
        ('#import "@local/parts:1.0.0": *', "no package"),
        ('#import "a.typ" + "b": *', "no package"),
        ('#let x = eval("1")', "`eval`"),
        ("#let x = dictionary(std)", "`std`"),
        ('// " + eval("1") + "', "`eval`"),
    ],
)
def test_a_fault_in_a_theme_is_a_finding_at_its_line(own, added, words):
    folder, line = own(added)
    (finding,) = faults(folder)
    assert (finding.rule, finding.file, finding.line) == ("bad-theme", "themes/plain/theme.typ", line)
    assert words in finding.message and "/tmp" not in finding.message


def test_a_part_that_gives_the_wrong_thing_is_blamed_on_the_theme(own):
    (finding,) = faults(own("#let frame(card, face) = (under: none)")[0])
    assert (finding.rule, finding.file) == ("bad-theme", "themes/plain/theme.typ")


def test_a_theme_cannot_link_to_a_file_outside_the_game(own, tmp_path):
    folder, _ = own('#let x = read("notes.txt")')
    (tmp_path / "notes.txt").write_text("mine")
    (folder / "themes/plain/notes.txt").symlink_to(tmp_path / "notes.txt")
    assert "outside the game's folder" in faults(folder)[0].message


@pytest.mark.parametrize(
    "added",
    ["#for a in range(99999) { for b in range(99999) { } }", '#let x = "x" * 2000000000'],
    ids=["time", "memory"],
)
def test_a_theme_is_stopped_at_its_limits(own, monkeypatch, added):
    monkeypatch.setattr(limits, "THEME_SECONDS", 1 if "range" in added else 15)
    (finding,) = faults(own(added)[0])
    assert "too much time or memory" in finding.message


@pytest.mark.parametrize(
    ("old", "new", "words"), [("card_view: 1", "card_view: 2", "version 2"), ("[Atkinson", "[Atkins", "no font")]
)
def test_a_themes_settings_are_checked(own, old, new, words):
    file = own("")[0] / "themes/plain/theme.yaml"
    file.write_text(file.read_text().replace(old, new))
    (finding,) = faults(file.parents[2])
    assert finding.file == "themes/plain/theme.yaml" and words in finding.message


def test_a_games_art_fills_faces_and_their_bleed(write):
    art = "print: {art: {clue_back: g.png, story_frame: g.png, full_bleed: [r.png]}}"
    folder = write(CARDS.replace("text: Home.", "text: Home., art: r.png"), game=GAME + art)
    Image.new("RGB", (900, 1500), GREEN).save(folder / "g.png")
    Image.new("RGB", (900, 1500), "red").save(folder / "r.png")
    out = printed(folder, target="game-crafter", cards=("1", "2", "clue:5"))
    for name, colour in (("card-001-front", GREEN), ("clue-005-back", GREEN), ("card-002-front", (255, 0, 0))):
        picture = face(out, name)
        assert {picture.getpixel((1, 1)), picture.getpixel((picture.width - 2, picture.height - 2))} == {colour}
    assert face(out, "card-002-front").getpixel((450, 750)) == (255, 0, 0)
    assert green(face(out, "clue-005-front")) == 0


@pytest.mark.parametrize(
    ("name", "faces"),
    [("gold", {"card-001-front"}), ("pack", {"clue-005-front"}), ("sailing", {"card-001-front", "clue-005-front"})],
)
def test_an_icon_is_printed_where_its_name_is_used(write, name, faces):
    rules = f"rules: {{challenge_types: [sailing]}}\nprint: {{icons: {{{name}: g.png}}}}"
    folder = write(CARDS.replace("fighting", "sailing"), game=GAME + rules)
    Image.new("RGB", (200, 200), GREEN).save(folder / "g.png")
    out = printed(folder, target="png", cards=("1", "clue:5"))
    assert {path.stem for path in out.glob("*.png") if green(face(out, path.stem))} == faces


def test_icons_go_in_text_and_an_unknown_one_is_a_finding(write):
    cards = 'cards: [{id: 1, text: "Pay {icon c}", goal: true}, {id: 2, text: "Pay {icon c}{icon c}", goal: true}]'
    folder = write(cards, game="print: {icons: {c: g.png}}")
    Image.new("RGB", (200, 200), GREEN).save(folder / "g.png")
    out = printed(folder, target="png", cards=("1", "2"))
    assert green(face(out, "card-002-front")) / green(face(out, "card-001-front")) == pytest.approx(2, abs=0.2)
    assert "There is no icon `c`" in [finding.message for finding in authoring.validate(write(cards)).findings]


def test_each_kind_of_card_has_the_fields_of_version_1_and_the_manual_has_them_all(write, tmp_path):
    cards = CARDS.replace("to: 2}", "to: 2, hidden: true, if: has 5}").replace("text: Home.", "text: Home., art: g.png")
    look = "print: {author: Us, art: {full_bleed: [g.png]}, icons: {pack: g.png}}"
    with_deck = """
    chapter: Two
    decks: {sea: {}}
    cards: [{id: 70, text: t, goal: true}]
    clues: [{id: 71, kind: story, name: Gull, text: t, deck: sea, copies: 2}]
    """
    folder = write(cards, with_deck, game=GAME + "heroes: {ada: {}}\n" + look)
    Image.new("RGB", (9, 9)).save(folder / "g.png")
    game = authoring.load(folder)
    maker = PieceMaker(game, Numbers(game), Assets(game, tmp_path))
    with_story = "title art art_share story steps ways footer"
    expected = {
        maker.card(game.cards["1"]): with_story,
        maker.card(game.cards["2"]): f"{with_story} guards full_bleed",
        maker.card(game.clues["5"]): f"{with_story} kind label clue_word powers tags tag_icons",
        maker.cover(game.chapters[0]): "title game author label text start note",
        maker.reference(game.routines["rest"], 1): "title notes steps note more too-long",
        maker.cover(game.chapters[1]): "title game author label text start note setup footer",
        maker.card(game.clues["71"]): f"{with_story} kind label clue_word powers copies deck icon",
        maker.heroes()[0]: "title notes steps note more too-long counters start-word flags text art art_share",
    }
    for piece, fields in expected.items():
        assert set(piece.data) == {"series", "key", "number", "size", "colour", "mark", *fields.split()}
    table = (ROOT / "docs/themes.md").read_text(encoding="utf-8").split("### The card view")[1]
    described = set(re.findall(r"`([\w-]+)`", " ".join(re.findall(r"(?m)^\|([^|]*)", table))))
    assert described == {field for piece in expected for field in piece.view} | {"one_face"}


def test_the_playable_page_takes_the_themes_colours_and_type(write):
    from authoring.render.web.theme_css import theme_css

    css = theme_css(authoring.load(write(ONE, game='print: {theme: pulp, colours: {ink: "#010203"}}')))
    assert "--paper: #f4e3b8; --on-paper: #010203;" in css and '--heading-font: "Anton"' in css
    assert css.count("@font-face") == 5


@pytest.mark.parametrize("more", [(), ("--print",)])
def test_validate_finds_a_misspelt_theme_once(write, run, more):
    folder = write("cards: [{id: 1, text: x, goal: true}]", game="print: {theme: plup}")
    result = run("validate", folder, "--format", "json", *more)
    (finding,) = json.loads(result.stdout)["findings"]
    assert (result.exit_code, finding["rule"], finding["line"]) == (1, "bad-theme", 3) and "pulp" in finding["fix"]
