"""A game's phrases: English, under the catalogue of its language, under its own replacements."""

from collections.abc import Iterator, Mapping
from functools import cache

from authoring.base.spans import Written
from authoring.base.words import brief, capital, did_you_mean, listed
from authoring.language.findings import Finding
from authoring.language.game import STANDARD_CHALLENGE_TYPES, Game
from authoring.language.text import Run, merged, paragraphs
from authoring.language.wording.blocks import PARAGRAPH_BREAK, Rich, spaced
from authoring.language.wording.catalogue import PLACEHOLDER, catalogue, form_key, phrase_key, placeholders, plural_rule
from authoring.language.wording.precedence import Instead, giving_way


def flat(rich: Rich) -> str:
    return "".join(run.text for run in rich)


def check_wording(game: Game) -> Iterator[Finding]:
    for key, phrase in game.look.wording.items():
        yield from _check_phrase(phrase_key(key), phrase)


def _check_phrase(key: str, phrase: Written) -> Iterator[Finding]:
    if key not in catalogue():
        fix = did_you_mean(key, catalogue(), "`storydeck print --phrases` lists the keys.")
        yield Finding("unknown-name", f"There is no phrase `{brief(key)}`", phrase.span, fix)
        return
    allowed = placeholders(key)
    for name in (name for name in PLACEHOLDER.findall(phrase.value) if name not in allowed):
        fix = f"It can use {listed([f'`{{{each}}}`' for each in allowed])}." if allowed else "It takes no placeholder."
        span = phrase.span.narrowed(f"{{{name}}}")
        yield Finding("unknown-name", f"The phrase `{key}` has no `{{{brief(name)}}}`", span, fix)


def _by_phrase(texts: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Each phrase with its plural forms, which are replaced together."""
    phrases: dict[str, dict[str, str]] = {}
    for key, text in texts.items():
        phrases.setdefault(phrase_key(key), {})[key.removeprefix(phrase_key(key))] = text
    return {key: forms for key, forms in phrases.items() if "" in forms}


@cache
def _standard_phrases(language: str) -> Mapping[str, dict[str, str]]:
    return _by_phrase(catalogue()) | _by_phrase(catalogue(language))


class Phrases:
    def __init__(self, game: Game, in_book: bool = False, on_screen: bool = False) -> None:
        """`book-KEY`, `screen-KEY` or `one-face-KEY` takes the place of KEY, unless the game has worded only KEY."""
        self.language, self._terms = game.language, game.terms
        self._replaced = _by_phrase({key: phrase.value for key, phrase in game.look.wording.items()})
        self._forms = {**_standard_phrases(game.language), **self._replaced}
        if in_book:
            self._prefer("book-")
        elif on_screen:
            self._prefer("screen-")
        elif game.look.is_one_faced:
            self._prefer("one-face-")
        self._given_way = giving_way(self._forms, self._replaced) if self._replaced else {}
        for key, (general, instead) in self._given_way.items():
            if instead is Instead.GENERAL:
                self._forms[key] = self._forms[general[0]]
            elif instead is Instead.NOTHING:
                self._forms[key] = {"": ""}
        self.texts = {key: forms[""] for key, forms in self._forms.items()}
        self._parsed: dict[str, list[tuple[Run, bool]]] = {}

    def _prefer(self, prefix: str) -> None:
        for key in self._forms:
            if prefix + key in self._forms and (prefix + key in self._replaced or key not in self._replaced):
                self._forms[key] = self._forms[prefix + key]

    def __call__(self, key: str, **values: Rich | str | int) -> Rich:
        """Values are spliced in after the phrase's own marks are read, so they never become markup.

        The number in `count`, or else in `n`, picks the plural form.
        """
        runs = []
        text = self._form(key, values.get("count", values.get("n")))
        for run, is_placeholder in self._parse(text, has_paragraphs="rules-" in key and "-title" not in key):
            if not is_placeholder:
                runs.append(run)
            elif isinstance(value := values.get(run.text, f"{{{run.text}}}"), list):
                runs += [Run(each.text, each.bold or run.bold, each.italic or run.italic, each.link) for each in value]
            else:
                runs.append(Run(str(value), *run[1:]))
        return merged(runs)

    def _form(self, key: str, count: Rich | str | int | None) -> str:
        forms = self._forms[key]
        if len(forms) > 1 and count is not None:
            # A number that is known only during play is a run with a link.
            number = flat(count) if isinstance(count, list) and not any(run.link for run in count) else str(count)
            if (digits := number.lstrip("-−")).isdecimal():
                return forms.get(form_key("", plural_rule(self.language)(int(digits))), forms[""])
        return forms[""]

    def labelled(self, label: Rich | str, text: Rich | str) -> Rich:
        """“Ending: Home”, with the language's own colon."""
        return self("labelled", label=label, text=text)

    def avoids(self, key: str) -> bool:
        """Whether a special phrase has given way to the game's own words."""
        return key in self._given_way

    def is_english(self, key: str) -> bool:
        return self.texts[key] == catalogue()[key]

    def is_replaced(self, key: str) -> bool:
        return key in self._replaced

    def plain(self, key: str, **values: Rich | str | int) -> str:
        return flat(self(key, **values))

    def type_name(self, challenge_type: str) -> str:
        if challenge_type in STANDARD_CHALLENGE_TYPES:
            return self.plain(challenge_type)
        return capital(self._terms.get(("type", challenge_type), challenge_type))

    def tag_name(self, tag: str) -> str:
        return self._terms.get(("tag", tag), tag)

    def _parse(self, text: str, has_paragraphs: bool) -> list[tuple[Run, bool]]:
        """Its runs, and whether each is a placeholder. Only the rules have room for paragraphs."""
        if text not in self._parsed:
            runs = spaced(*paragraphs(text, lambda _, id: id), by=PARAGRAPH_BREAK if has_paragraphs else " ")
            self._parsed[text] = [
                (run._replace(text=part), index % 2 == 1)
                for run in runs
                for index, part in enumerate(PLACEHOLDER.split(run.text))
                if part
            ]
        return self._parsed[text]
