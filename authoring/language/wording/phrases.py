"""The catalogue of phrases, with a game's own replacements."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from authoring.base.words import brief, capital, did_you_mean, listed
from authoring.language.findings import Finding
from authoring.language.game import Game
from authoring.language.text import Run, merged, paragraphs
from authoring.language.wording.icons import STANDARD_CHALLENGE_TYPES

Rich = list[Run]
CATALOGUE = Path(__file__).with_name("phrases.yaml")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
# A game's words for one of these stand for its whole paragraph, so they may use what its further sentences do.
_IN_WHOLE_PARAGRAPHS = {
    "rules-setup": ("die", "danger", "start", "psychic"),
    "rules-challenges": ("danger",),
    "rules-danger": ("psychic", "penalty", "reset"),
    "rules-returns": ("psychic", "danger"),
    "rules-returns-always": ("psychic", "danger"),
}


@cache
def catalogue() -> dict[str, str]:
    text = CATALOGUE.read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def flat(rich: Rich) -> str:
    return "".join(run.text for run in rich)


def check_wording(game: Game) -> Iterator[Finding]:
    for key, phrase in game.look.wording.items():
        known = catalogue().get(key)
        if known is None:
            fix = did_you_mean(key, catalogue(), "`storydeck print --phrases` lists the keys.")
            yield Finding("unknown-name", f"There is no phrase `{brief(key)}`", phrase.span, fix)
            continue
        allowed = list(dict.fromkeys([*_PLACEHOLDER.findall(known), *_IN_WHOLE_PARAGRAPHS.get(key, ())]))
        for name in (name for name in _PLACEHOLDER.findall(phrase.value) if name not in allowed):
            fix = (
                f"It can use {listed([f'`{{{each}}}`' for each in allowed])}."
                if allowed
                else "It takes no placeholder."
            )
            yield Finding(
                "unknown-name",
                f"The phrase `{key}` has no `{{{brief(name)}}}`",
                phrase.span.narrowed(f"{{{name}}}"),
                fix,
            )


class Phrases:
    def __init__(self, game: Game, in_book: bool = False) -> None:
        """In a book, `book-KEY` takes the place of KEY, unless the game has worded only KEY."""
        self.texts = catalogue() | {key: phrase.value for key, phrase in game.look.wording.items()}
        self._replaced = game.look.wording
        for key in catalogue() if in_book else ():
            if f"book-{key}" in self.texts and self.prefers(f"book-{key}", key):
                self.texts[key] = self.texts[f"book-{key}"]
        self._parsed: dict[str, list[tuple[Run, bool]]] = {}

    def __call__(self, key: str, **values: Rich | str | int) -> Rich:
        """Values are spliced in after the phrase's own marks are read, so they never become markup."""
        runs = []
        for run, is_placeholder in self._parse(key):
            value = values.get(run.text, f"{{{run.text}}}") if is_placeholder else run.text
            if isinstance(value, list):
                runs += [Run(each.text, each.bold or run.bold, each.italic or run.italic, each.link) for each in value]
            else:
                runs.append(run._replace(text=str(value)))
        return merged(runs)

    def for_number(self, key: str, n: int) -> str:
        """The key of its form for 1. A game that words only the general form keeps that for 1 too."""
        one = f"{key}-one"
        return one if n == 1 and self.prefers(one, key) else key

    def prefers(self, special: str, *general: str) -> bool:
        """Whether to use a special phrase. A game that has worded only a general one keeps its own words."""
        return special in self._replaced or not self.is_replaced(*general)

    def is_replaced(self, *keys: str) -> bool:
        return any(key in self._replaced for key in keys)

    def plain(self, key: str, **values: Rich | str | int) -> str:
        return flat(self(key, **values))

    def type_name(self, challenge_type: str) -> str:
        if challenge_type in STANDARD_CHALLENGE_TYPES:
            return self.plain(challenge_type)
        return capital(challenge_type)

    def _parse(self, key: str) -> list[tuple[Run, bool]]:
        if key not in self._parsed:
            runs = [run for each in paragraphs(" ".join(self.texts[key].split()), lambda _, id: id) for run in each]
            self._parsed[key] = [
                (run._replace(text=part), index % 2 == 1)
                for run in runs
                for index, part in enumerate(_PLACEHOLDER.split(run.text))
                if part
            ]
        return self._parsed[key]
