"""`translate` writes and updates a PO file, and loses nothing of a translator's."""

import re
import shutil
import subprocess
from itertools import pairwise

import pytest

import authoring
from authoring.language.translation.texts import ROLE
from tests.support.games import FAIR, FAIR_RULES, ROOT, SOUND, found
from tests.support.translations import catalog_of, edit, entries_of, translated

BELL = SOUND.replace("A fork.", "'Ring, or wait at {card 2}.'")


def test_each_text_is_a_msgid_with_its_card_as_context(write, run):
    folder = write(FAIR, game=FAIR_RULES)
    result = run("translate", folder, "--language", "DE")
    entries = entries_of(folder / "translations/de.po")
    assert f"{len(entries)} texts: 0 translated, 0 stale, {len(entries)} missing." in result.output
    assert {
        ("card 1", "You have {counter coins} coins."),
        ("card 2", "The smith"),
        ("card 40", "Let in"),
        ("clue charm", "Charm"),
        ("counter grit", "Beaten"),
        ("routine wrestle", "Heft"),
        ("tag pack", "pack"),
        ("chapter 1", "The fair"),
    } <= set(entries)
    assert "is up to date" in run("translate", folder, "--language", "de").output


def test_a_changed_text_is_stale_until_its_translator_has_seen_it(write):
    folder = write(SOUND)
    path = translated(folder)
    edit(path, "#. text", "# Gabel?  Nein.\n#. text")
    for old, new in (("A fork.", "Two ways lie ahead."), ("Two ways", "Three ways")):
        edit(folder / "chapter-1.yaml", old, new)
        for _ in range(2):
            assert found(folder) == [("stale-translation", "1")]
            assert authoring.load(folder, language="de").cards["1"].text.value.endswith("ways lie ahead.")
            assert authoring.translate(folder, "de").stale == 1
        assert '#, fuzzy\n#| msgid "A fork."\n' in path.read_text()
    entry = entries_of(path)["card 1", "Three ways lie ahead."]
    assert (entry.string, entry.user_comments[0]) == ("A FORK.", "Gabel?  Nein.")
    edit(path, '#, fuzzy\n#| msgid "A', '#| msgid "A')
    assert found(folder) == []


def test_what_leaves_the_game_is_set_aside_and_comes_back(write):
    folder = write(SOUND)
    path = translated(folder)
    edit(path, "#. choice 1", "# Keep me\n#. choice 1")
    before = entries_of(path)["card 1", "Left"]
    write("cards: [{id: 9, text: Elsewhere., goal: true}]")
    assert authoring.translate(folder, "de").set_aside == 3
    assert {each.string for each in catalog_of(path).obsolete.values()} == {"A FORK.", "LEFT", "HOME."}
    write(SOUND)
    result = authoring.translate(folder, "de")
    after = entries_of(path)["card 1", "Left"]
    assert (result.missing, result.stale, result.set_aside) == (0, 0, 0)
    assert (after.string, after.user_comments) == (before.string, ["Keep me"])


def test_rewrapping_reordering_and_a_new_id_make_nothing_stale(write):
    folder = write(SOUND)
    translated(folder)
    write(SOUND.replace("A fork.", ">\n      A\n      fork.").replace("2", "home"))
    assert found(folder) == []
    assert authoring.load(folder, language="de").cards["home"].text.value == "HOME."


def test_renumbering_takes_the_translations_along(write):
    folder = write(BELL.replace("2", "7"))
    path = translated(folder)
    assert path in authoring.renumber(folder).files
    assert found(folder) == []
    assert entries_of(path)["card 1", "Ring, or wait at {card 2}."].string == "RING, OR WAIT AT {card 2}."


@pytest.mark.parametrize("old", ["2", "clue:charm", "counter:coins", "counter:grit", "routine:wrestle"])
def test_renaming_takes_the_translations_along(write, old):
    folder = write(FAIR, game=FAIR_RULES)
    path = translated(folder)
    before = found(folder)
    assert path in authoring.rename(folder, old, "fresh").files
    assert found(folder) == before
    result = authoring.translate(folder, "de")
    assert (result.stale, result.missing, result.set_aside) == (0, 0, 0)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_all_that_another_editor_wrote_stays_as_written(write, line_end):
    folder = write(SOUND)
    path = authoring.translate(folder, "de").file
    edit(path, '"MIME', '"X-Generator: Poedit 3.4\\n"\n"MIME')
    edit(path, "#. text", f"#{'long  ' * 30}remark\n#\n# same\n# same\n#. text")
    edit(
        path,
        'msgctxt "card 2"\nmsgid "Home."\nmsgstr ""',
        '#, no-wrap\nmsgctxt "card 2"\nmsgid "Home."\nmsgstr "Da"\n"heim."',
    )
    plural = '\n#~ msgid "a"\n#~ msgid_plural "b"\n#~ msgstr[0] "c"\n#~ msgstr[1] "d"\n\n# The last word\n'
    written = (path.read_text() + plural).replace("\n", line_end).encode()
    path.write_bytes(written)
    assert not authoring.translate(folder, "de").is_changed
    assert path.read_bytes() == written


def test_another_character_set_becomes_utf8(write):
    folder = write(SOUND)
    path = authoring.translate(folder, "ru").file
    text = path.read_text().replace("UTF-8", "KOI8-R").replace('"Home."\nmsgstr ""', '"Home."\nmsgstr "Дом."')
    path.write_bytes(text.encode("koi8-r", "replace"))
    authoring.translate(folder, "ru")
    assert entries_of(path)["card 2", "Home."].string == "Дом."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"HOME."', '"HOME.', "straight quotes"),
        ('"HOME."', "“HOME.”", "straight quotes"),
        ('"HOME."', '"Sag "ja"."', "straight quotes"),
        ('msgstr "HOME."', "", "no `msgstr`"),
        ('msgstr "HOME."', 'msgstr "a"\nmsgstr "b"', "should come here"),
        ('msgstr "HOME."', 'msgstr "a"\n=======', "conflict"),
        ('msgstr "HOME."', 'msgstr "a"\nund weiter', "no part of a PO file"),
        ('msgstr "HOME."', 'msgstr "a"\nmsgctxt "card 2"\nmsgid "Home."\nmsgstr "b"', "already has an entry"),
        ('"MIME', '"X-Storydeck-Format: 2\\n"\n"MIME', "newer"),
    ],
)
def test_a_damaged_file_is_a_finding_and_is_left_alone(write, run, old, new, message):
    folder = write(SOUND)
    path = translated(folder)
    edit(path, old, new)
    before = path.read_bytes()
    (finding,) = authoring.validate(folder).findings
    assert (finding.rule, finding.file, message in finding.message) == ("syntax", "translations/de.po", True)
    assert run("translate", folder, "--language", "de").exit_code == 1
    assert path.read_bytes() == before


@pytest.mark.parametrize(("language", "message"), [("../x", "isn't a language code"), ("en", "own language")])
def test_a_language_that_cant_be_translated_into(write, language, message):
    with pytest.raises(authoring.StorydeckError, match=message):
        authoring.translate(write(SOUND), language)


def test_games_that_share_a_folder_dont_share_a_file(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text(f"chapter: {name}" + SOUND)
    translated(tmp_path / "a.yaml")
    assert found(tmp_path / "a.yaml") == found(tmp_path / "b.yaml") == []
    with pytest.raises(authoring.StorydeckError, match=r"translation of a\.yaml"):
        authoring.translate(tmp_path / "b.yaml", "de")


def test_the_first_format_opens(write):
    folder = write(SOUND)
    (folder / "translations").mkdir()
    (folder / "translations/de.po").write_bytes((ROOT / "tests/stored/translation-format-1.po").read_bytes())
    assert found(folder) == []
    assert authoring.load(folder, language="de").cards["1"].choices[0].text.value == "Nach links"


def test_a_translators_extracted_comments_stay_and_ours_are_never_repeated(write):
    folder = write(FAIR, game=FAIR_RULES)
    path = authoring.translate(folder, "pl").file
    ours = path.read_text(encoding="utf-8")
    edit(path, "#. text", "#. TRANSLATORS: keep it short\n#. text is tight here\n#. text")
    theirs = path.read_bytes()
    assert not authoring.translate(folder, "pl").is_changed
    notes = [line.removeprefix("#. ") for line in ours.splitlines() if line.startswith("#.")]
    assert [note for note in notes if not ROLE.fullmatch(note)] == []
    write(SOUND)
    authoring.translate(folder, "pl")
    assert path.read_bytes().count(b"#. TRANSLATORS: keep it short\n#. text is tight here\n") == 1
    assert path.read_bytes() != theirs


def test_a_number_that_is_given_again_leaves_a_file_that_gettext_takes(write):
    def chain(*ids):
        cards = [f"{{id: {id}, text: Room {id}., choices: [{{text: Onward, to: {to}}}]}}" for id, to in pairwise(ids)]
        return write(f"cards: [{', '.join(cards)}, {{id: {ids[-1]}, text: Out., goal: true}}]")

    folder = chain(1, 2, 3, 4, 5)
    path = translated(folder)
    for ids in ((1, 3, 4, 5), (1, 3, 4)):
        authoring.translate(chain(*ids), "de")
        authoring.renumber(folder)
        keys = re.findall(r'msgctxt (".*")\n(?:#~ )?msgid (".*")', path.read_text())
        assert len(keys) == len(set(keys))
        if shutil.which("msgfmt"):
            subprocess.run(["msgfmt", "-o", folder.parent / "de.mo", path], check=True)
    assert path.read_text().count('msgstr "ONWARD"') == 4


@pytest.mark.parametrize("is_doubted", [False, True])
@pytest.mark.parametrize("home", ["2", "home"])
def test_an_undone_change_leaves_a_translation_as_it_was(write, is_doubted, home):
    folder = write(SOUND)
    path = translated(folder)
    if is_doubted:
        edit(path, 'msgctxt "card 2"', '#, fuzzy\nmsgctxt "card 2"')
    for text in ("Home at last.", "Something else entirely."):
        assert authoring.translate(write(SOUND.replace("Home.", text)), "de").stale == 1
    write(SOUND.replace("2", home))
    for _ in range(2):
        assert found(folder) == ([("stale-translation", home)] if is_doubted else [])
        assert authoring.translate(folder, "de").stale == is_doubted
    entry = entries_of(path)[f"card {home}", "Home."]
    assert (entry.string, entry.flags, "#|" in path.read_text()) == ("HOME.", {"fuzzy"} if is_doubted else set(), False)


def test_another_programs_file_is_left_alone(write):
    path = write(SOUND) / "translations/de.po"
    path.parent.mkdir()
    path.write_text(theirs := '#: app.py:4\nmsgid "Open"\nmsgstr "Oeffnen"\n')
    with pytest.raises(authoring.StorydeckError, match="some other program"):
        authoring.translate(path.parent.parent, "de")
    assert path.read_text() == theirs
