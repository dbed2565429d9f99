"""A language is the same however its code is spelt."""

import pytest

import authoring
from authoring.language.locales import is_right_to_left
from authoring.language.wording.phrases import Phrases
from authoring.render.print.theme_data import plain_theme
from tests.support.games import SOUND, found
from tests.support.translations import translated


@pytest.mark.parametrize(("written", "tag"), [("pt_BR", "pt-BR"), ("PT-br", "pt-BR"), ("de_ch", "de-CH")])
def test_a_games_own_language(write, written, tag):
    phrases = []
    for code in (written, tag, "en"):
        folder = write(SOUND, game=f"language: {code}")
        assert found(folder) == []
        phrases.append(Phrases(authoring.load(folder))("rules-setup"))
    assert phrases[0] == phrases[1] != phrases[2]
    with pytest.raises(authoring.StorydeckError, match="own language"):
        authoring.translate(write(SOUND, game=f"language: {written}"), tag)


@pytest.mark.parametrize(
    ("stem", "tag"), [("sr@latin", "sr-Latn"), ("sr_RS@latin", "sr-Latn-RS"), ("ca@valencia", "ca-valencia")]
)
def test_a_file_named_as_gettext_does(write, stem, tag):
    folder = write(SOUND)
    path = translated(folder, tag).rename(folder / f"translations/{stem}.po")
    for code in (stem, tag):
        assert authoring.load(folder, language=code).cards["2"].text.value == "HOME."
        assert authoring.translate(folder, code).file == path


@pytest.mark.parametrize("code", ["ar", "he_IL", "ckb", "sd", "dv", "arz", "az-Arab", "pa-PK", "syr", "yi-US"])
def test_written_from_the_right(code):
    assert is_right_to_left(code)
    assert plain_theme(code)["right_to_left"]


@pytest.mark.parametrize("code", ["en", "sd-Deva", "sd_IN", "ar-Latn", "ks@devanagari", "ku", "pa", "tlh", "en-x-1"])
def test_written_from_the_left(code):
    assert not is_right_to_left(code)
    assert not plain_theme(code)["right_to_left"]
