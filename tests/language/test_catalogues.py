"""The phrases in each language."""

import pytest

import authoring
from authoring.language.numbers import Numbers
from authoring.language.wording.catalogue import PLACEHOLDER, catalogue, languages, phrase_key, placeholders
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.phrases import Phrases, flat
from tests.support.games import SOUND, found, only

OTHERS = languages()[1:]
TRACK_NAMES = {"danger-name", "psychic-name"}


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_keeps_the_keys_and_placeholders_of_the_english(language):
    english, phrases = catalogue(), catalogue(language)
    assert set(map(phrase_key, phrases)) == set(map(phrase_key, english)) | TRACK_NAMES
    for key, text in ((key, text) for key, text in phrases.items() if key not in TRACK_NAMES):
        used, needed = set(PLACEHOLDER.findall(text)), set(PLACEHOLDER.findall(english[phrase_key(key)]))
        assert used <= set(placeholders(phrase_key(key))), key
        assert needed <= used or used == {"count", "sides"}, key
        assert text.count("*") % 2 == text.count("`") % 2 == 0, key


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "If you don’t have Clue 1 or Clue 2, move Psychic Scale forward 1, then move Psychic Scale back 2."),
        ("de-AT", "Wenn du weder Hinweis 1 noch Hinweis 2 hast, rücke bei Gespür 1 Feld vor, dann gehe"),
        ("fr", "Si vous n’avez ni l’indice 1 ni l’indice 2, avancez de 1 case sur la piste Intuition, puis reculez"),
        ("es", "Si no tienes ni la pista 1 ni la pista 2, avanza 1 casilla en Intuición y luego retrocede 2 casillas"),
        ("pt-BR", "Se você não tiver nem a pista 1 nem a pista 2, avance 1 casa em Intuição e depois recue 2 casas"),
    ],
)  # fmt: skip
def test_a_game_is_worded_in_its_language(write, language, text):
    step = "{if: not (has 1 or has 2), then: [{psychic: 1}, {psychic: -2}]}"
    clues = "clues: [{id: 1, kind: item, name: n, text: t}, {id: 2, kind: item, name: n, text: t}]"
    chapter = f"cards: [{{id: 1, text: x, goal: true, steps: [{step}]}}]\n{clues}"
    game = authoring.load(write(chapter, game=f"language: {language}"))
    assert flat(Instructions(game, Numbers(game)).blocks(game.cards["1"].steps)[0]["text"]).startswith(text)


@pytest.mark.parametrize(
    ("wording", "text"),
    [("{}", "der Wert Münzen mindestens 2 beträgt"), ("{at-least: '{name} ab {n}'}", "Münzen ab 2")],
)
def test_a_verb_agrees_with_a_label_that_is_a_plural(write, wording, text):
    chapter = "cards: [{id: 1, text: x, choices: [{text: y, to: 1, if: coins >= 2}]}]"
    settings = f"language: de\ncounters: {{coins: {{max: 5, label: Münzen}}}}\nprint: {{wording: {wording}}}"
    game = authoring.load(write(chapter, game=settings))
    assert flat(Instructions(game, Numbers(game)).condition(game.cards["1"].choices[0].condition.expression)) == text


def test_a_games_wording_replaces_every_form_and_may_have_its_own(write):
    wording = "psychic-up: 'vor um {n}', draw: {one: 'x', other: 'zieh {clue}'}, malus: {one: eins ab, other: '{n} ab'}"
    phrase = Phrases(authoring.load(write(SOUND, game=f"language: de\nprint: {{wording: {{{wording}}}}}")))
    said = [phrase.plain(key, n=n) for key in ("psychic-up", "malus") for n in (1, 2)]
    assert said == ["vor um 1", "vor um 2", "eins ab", "2 ab"]


def test_faults_in_plural_forms(write):
    assert "`other`" in only(write(SOUND, game="print: {wording: {malus: {one: x}}}")).message
    assert "has no `{m}`" in only(write(SOUND, game="print: {wording: {malus: {one: '{m}', other: x}}}")).message


def test_swiss_german_has_no_sharp_s():
    assert ["ß" in "".join(catalogue(code).values()) for code in ("de", "de-CH")] == [True, False]


def test_a_language_with_no_catalogue_is_noted_and_gets_english(write, run):
    folder = write(SOUND, game="language: nl")
    assert found(folder) == [("no-catalogue", None)]
    assert Phrases(authoring.load(folder)).plain("choose") == "Choose"
    assert "no wording in `nl`" in run("print", folder, "-o", "out", "--cards", "1").output


def test_the_phrases_are_listed_in_a_language(run):
    assert "Hinweis" in run("print", "--phrases", "--language", "de").output
