"""The phrases that Storydeck has in each language, and which plural form a number takes."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

import yaml

from authoring.language.locales import known_locale, language_tag, main_language

CATALOGUE = Path(__file__).with_name("phrases.yaml")
FOLDER = Path(__file__).with_name("catalogues")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
# Placeholders that a phrase may use though the English doesn't. A game's words for the first phrase of a paragraph of
# the rules stand for the whole paragraph, so they may use what its further sentences do.
_FURTHER_PLACEHOLDERS = {
    "dice-value": ("count", "sides"),
    "rules-setup": ("die", "danger", "start", "psychic"),
    "rules-challenges": ("danger",),
    "rules-danger": ("psychic", "penalty", "reset"),
    "rules-returns": ("psychic", "danger"),
    "rules-returns-always": ("psychic", "danger"),
}


def form_key(key: str, form: str) -> str:
    """The general form is kept under the phrase's own key, and any other as `dice.few`."""
    return key if form == "other" else f"{key}.{form}"


def phrase_key(key: str) -> str:
    phrase, _, form = key.rpartition(".")
    return phrase if phrase and form in PLURAL_FORMS else key


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in FOLDER.glob("*.yaml"))]


def catalogue_file(language: str) -> Path | None:
    main = main_language(language)
    if main == "en":
        return CATALOGUE
    return FOLDER / f"{main}.yaml" if main in languages() else None


@cache
def catalogue(language: str = "en") -> dict[str, str]:
    """Empty for a language that has none."""
    path = catalogue_file(language)
    text = path.read_text(encoding="utf-8") if path else "{}"
    if language_tag(language).startswith(("de-CH", "de-LI")):
        text = text.replace("ß", "ss")
    return {
        form_key(key, form): each
        for key, phrase in yaml.load(text, yaml.CSafeLoader).items()
        for form, each in (phrase if isinstance(phrase, dict) else {"other": phrase}).items()
    }


def placeholders(key: str) -> list[str]:
    """Those that a phrase may use."""
    forms = (catalogue().get(form_key(key, form), "") for form in PLURAL_FORMS)
    return list(dict.fromkeys([*PLACEHOLDER.findall(" ".join(forms)), *_FURTHER_PLACEHOLDERS.get(key, ())]))


@cache
def plural_rule(language: str) -> Callable[[int], str]:
    """A language that Unicode's CLDR doesn't know counts as English does."""
    if main_language(language) != "en" and (locale := known_locale(language)):
        return locale.plural_form
    return lambda n: "one" if abs(n) == 1 else "other"


@cache
def plural_forms(language: str) -> dict[str, str]:
    """The forms that a game's numbers can take, each with its first few numbers."""
    numbers: dict[str, list[str]] = {"other": []}
    for n in range(200):
        numbers.setdefault(plural_rule(language)(n), []).append(str(n))
    return {form: ", ".join(numbers[form][:4]) or "any other number" for form in PLURAL_FORMS if form in numbers}
