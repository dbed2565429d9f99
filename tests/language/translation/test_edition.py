"""A translated game: its findings, and what players read."""

import re
import subprocess
import sys

import pypdfium2
import pytest

import authoring
from authoring.engine.compile import compile_game
from authoring.language.numbers import Numbers
from authoring.language.translation.edition import Edition
from authoring.language.wording.phrases import Phrases
from authoring.render.print.assets import Assets
from authoring.render.print.pieces import PieceMaker
from authoring.render.web.playable import playable_page
from tests.support.games import FAIR, FAIR_RULES, SOUND, found, only
from tests.support.translations import edit, entries_of, shouted, translated

BELL = SOUND.replace("A fork.", "'Ring, or wait at {card 2}.'")
MOVES = "choose 2, roll 12, roll 1, discard 1, choose 1, choose 3, roll 6, roll 2, choose 1, choose 1, finish"


def test_the_original_is_untouched_and_the_mechanics_are_the_same(write, run):
    folder = write(FAIR, game=FAIR_RULES)
    path, game = translated(folder), authoring.load(folder)
    edition = Edition.read(game, "de", path).translated()
    for each, words in ((game, ["Sawdust.", "Coins", "Heft"]), (edition, ["SAWDUST.", "COINS", "HEFT"])):
        takes = each.routines["wrestle"].takes["heft"]
        assert [next(each.cards["2"].texts()).value, each.counters["coins"].label, takes.label] == words
    assert (game.rules.danger.name, edition.rules.danger.name) == ("Danger Meter", "Gefahr")
    plays = [run("play", folder, "--moves", MOVES, "--format", "json", *more) for more in ((), ("--language", "de"))]
    assert plays[0].output == plays[1].output
    assert '"over": true' in plays[0].output


def test_no_word_is_left_in_english_on_a_card_or_in_the_terminal(write, run, tmp_path):
    """Into a language with no catalogue, where the translator words the phrases too."""
    rules = FAIR_RULES.replace("rules: {", "rules: {challenge_types: [dexterity, wit], ")
    folder = write(FAIR.replace("{mark: oath}", "{mark: oath}, {danger: 1}").replace("dexterity", "wit"), game=rules)
    translated(folder, "it")
    assert {rule for rule, _ in found(folder)} == {"unused-item", "dead-end"}  # as without the translation
    typed = ["help", "items", "nonsense", *MOVES.replace("choose 1, finish", "go 40, finish").split(", ")]
    output = run("play", folder, "--language", "it", input="\n".join(typed)).output
    assert "THE END" in output
    # Moves and ids are typed, and so stay as they are.
    assert set(re.findall("[a-z]{2,}", output)) <= {"nonsense", "use", "tonic", "ticket", "charm"}
    game = authoring.load(folder, language="it")
    maker = PieceMaker(game, Numbers(game), Assets(game, tmp_path))
    printed = re.findall(r"Run\(text='([^']*)'", repr([maker.card(card).data for card in game.everything]))
    assert len(printed) > 30
    assert re.findall("[a-z]{2,}", " ".join(printed)) == []


def test_a_build_prints_and_plays_in_the_language(write, run, tmp_path):
    folder = write(SOUND)
    translated(folder, "fr")
    assert run("build", folder, "-o", "out", "--language", "fr").exit_code == 0
    text = " ".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "out/chapter-1.pdf")
    )
    assert ("A FORK." in text, "Commencez par" in text, "fork" in text) == (True, True, False)
    assert 'lang="fr"' in (tmp_path / "out/play.html").read_text(encoding="utf-8")


def test_credits_and_the_decks_of_a_virtual_table_are_translated(write, run, tmp_path):
    folder = write(SOUND, game="print: {author: The club, credits: [First printing, Pictures by us]}")
    translated(folder)
    look = authoring.load(folder, language="de").look
    assert [each.value for each in (look.author, *look.credits)] == ["THE CLUB", "FIRST PRINTING", "PICTURES BY US"]
    assert authoring.load(folder).look.credits[0].value == "First printing"
    run("print", folder, "-o", "out", "--for", "tabletop", "--language", "de")
    assert '"Kapitel 1: Story-Karten"' in (tmp_path / "out/saved-object.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("language", "root"), [("he", '<html lang="he" dir="rtl">'), ("it", '<html lang="it">')])
def test_the_playable_page_runs_in_its_languages_direction(write, language, root):
    folder = write(SOUND)
    translated(folder, language)
    game = authoring.load(folder, language=language)
    page = playable_page(compile_game(game)).decode()
    assert (root in page, "<noscript>THIS PAGE" in page) == (True, True)


def test_an_icon_in_text_has_a_word_in_each_edition(write, run):
    folder = write(SOUND.replace("A fork.", "'Pay {icon coin}.'"), game="print: {icons: {coin: c.svg, unused: c.svg}}")
    path = translated(folder)
    assert [context for context, _ in entries_of(path) if context.startswith("icon")] == ["icon coin"]
    assert "Pay coin." in run("play", folder).output
    assert "PAY COIN." in run("play", folder, "--language", "de").output


def test_a_finding_points_at_the_words_of_a_wrapped_translation(write):
    folder = write(BELL)
    edit(translated(folder), '"RING, OR WAIT AT {card 2}."', '""\n"Warte "\n"dort."')
    finding = only(folder)
    assert finding.span.source.line_text(finding.line) == '"Warte "'


@pytest.mark.parametrize("command", ["print -o out", "build -o out", "play", "serve --port 0"])
def test_a_language_that_the_game_lacks_is_refused(write, run, command):
    result = run(*command.split(), write(SOUND), "--language", "fr")
    assert (result.exit_code, "no translation into `fr`" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("translation", "message"),
    [
        ("Warte.", "drops `{card 2}`"),
        ("Warte bei {Karte 2}.", "has `{Karte 2}` where the original has `{card 2}`"),
        ("Warte bei {card 1}.", "has `{card 1}` where"),
        ("{card 2} {counter gold}", "`{counter gold}`, which the original doesn't"),
        ("Warte bei \\\\{card 2}.", "drops"),
    ],
)
def test_a_wrong_reference_stops_that_edition_alone(write, run, translation, message):
    folder = write(BELL)
    edit(translated(folder), "RING, OR WAIT AT {card 2}.", translation)
    finding = only(folder)
    assert (finding.rule, finding.card, finding.file) == ("wrong-translation", "1", "translations/de.po")
    assert message in finding.message
    assert finding.span.source.line_text(finding.line).startswith("msgstr")
    assert [run("play", folder, *more).exit_code for more in ((), ("--language", "de"))] == [0, 1]
    write(BELL, game="lint: {wrong-translation: note}")
    assert run("play", folder, "--language", "de").exit_code == 0


def test_missing_texts_are_told_by_card_or_else_together(write):
    folder = write(SOUND)
    edit(translated(folder), '"LEFT"', '""')
    assert found(folder) == [("missing-translation", "1")]
    assert authoring.load(folder, language="de").cards["1"].choices[0].text.value == "Left"
    write(
        SOUND + "".join(f"  - {{id: {n}, text: New, goal: true, ignore: [unreachable-goal]}}\n" for n in range(3, 20))
    )
    assert "18 texts, in card 1, card 3" in only(folder).message


def test_the_files_of_another_program_are_no_fault(write):
    folder = write(SOUND)
    (folder / "translations").mkdir()
    (folder / "translations/de.po").write_text("msgid Hello")
    assert found(folder) == []


def test_a_games_own_wording_is_translated_or_gives_way_to_the_catalogue(write):
    folder = write(SOUND, game="print: {wording: {draw: 'find {clue}', choose: Decide}}")
    edit(translated(folder), '"DECIDE"', '""')
    phrase = Phrases(authoring.load(folder, language="de"))
    assert (phrase.plain("draw", clue="7"), phrase.plain("choose")) == ("FIND 7", "Entscheide dich")
    edit(folder / "translations/de.po", "FIND {clue}", "FIND {Hinweis}")
    assert ("wrong-translation", None) in found(folder)


def test_a_language_with_no_catalogue_gets_its_plural_forms(write):
    folder = write(SOUND)
    path = authoring.translate(folder, "pl").file
    assert ("no-catalogue", None) in found(folder)
    assert entries_of(path)["phrase dice.few", "{n} dice"].auto_comments == ["phrase, for 2, 3, 4, 22"]
    translated(folder, "pl", shouted)
    edit(path, 'dice.few"\nmsgid "{n} dice"\nmsgstr "{n} DICE', 'dice.few"\nmsgid "{n} dice"\nmsgstr "{n} kości')
    phrase = Phrases(authoring.load(folder, language="pl"))
    assert [phrase.plain("dice", n=n) for n in (3, 5, 22)] == ["3 kości", "5 DICE", "22 kości"]


@pytest.mark.parametrize("settings", ["", "language: de"])
def test_a_game_with_no_translations_is_validated_without_babel(write, settings):
    code = "import authoring, sys; authoring.validate(sys.argv[1]); print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code, write(SOUND, game=settings)], text=True) == "False\n"
