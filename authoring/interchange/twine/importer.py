"""Makes a game of a Twine story."""

import re
from collections import Counter
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source
from authoring.base.words import brief, did_you_mean, listed
from authoring.interchange.common.draft import Draft, refuse_too_many_cards
from authoring.interchange.common.language import plain_language
from authoring.interchange.options import STORY_FORMATS, ImportOptions
from authoring.interchange.twine.analyse.fixpoint import Analysis
from authoring.interchange.twine.archive import REPEATED, Passage, Story, stories_at
from authoring.interchange.twine.emit.cards import shortened
from authoring.interchange.twine.emit.passes import emit
from authoring.interchange.twine.parse.markup import bare
from authoring.interchange.twine.parse.passages import ParsedStory, is_special
from authoring.interchange.twine.summary import closing_remarks

_SIGNS = {
    "harlowe": r"\([a-z-]+:",
    "sugarcube": r"<</?[a-z]+|\[img\[",
    "chapbook": r"(?m)^--$|^\[(?:if|continue|align)\b|\{(?:link to|embed)",
    "snowman": r"<%",
}
_NAMELESS = "Untitled"


def read_twine(path: Path, options: ImportOptions) -> Draft:
    stories = stories_at(path, options.encoding)
    titles = [story.title for story in stories]
    chosen = [story for story in stories if options.story is None or story.title.casefold() == options.story.casefold()]
    if not chosen or (len(chosen) > 1 and options.story is None):
        hint = did_you_mean(options.story or "", titles, "Choose one with --story.")
        raise StorydeckError(
            f"{path.name} has the stories {listed([f'“{brief(title)}”' for title in titles], most=30)}. {hint}"
        )
    story, source = chosen[0], Source(path, path.name)
    draft = Draft(" ".join(story.title.split()))
    draft.remarks += story.warnings
    format = _story_format(story, options, draft.remarks)
    pages = _named_apart([each for each in story.passages if not is_special(each, format)], draft.remarks)
    if not pages:
        raise StorydeckError(f"“{brief(story.title)}” has only special passages.")
    refuse_too_many_cards(len(pages), source)
    special = [each for each in story.passages if is_special(each, format) and each.text.strip()]
    book = ParsedStory(format, pages, special, _start(story, pages, draft.remarks))
    draft.language = plain_language(bare(" ".join(part for part in book.everything if isinstance(part, str))))
    followed = Analysis(book)
    refuse_too_many_cards(len(followed.plans) - 1, source)
    emit(followed, draft)
    _keep_special_passages(book, draft)
    draft.closing = closing_remarks(followed)
    return draft


def _keep_special_passages(book: ParsedStory, draft: Draft) -> None:
    """As comments, where the cards don't hold all that they say."""
    kept = [each for each in book.special if "stylesheet" not in each.tags and "widget" not in each.tags]
    comments = [
        f"The special passage {each.name}:\n{shortened(each.text)}" for each in kept if each.name not in book.setup
    ]
    draft.game_comments += comments
    if shown := [*book.sidebar, *book.frames]:
        names = listed([f"“{brief(name)}”" for name in shown])
        draft.remarks.append(
            f"What every page shows of {names} is left off the cards, and kept as comments in game.yaml."
        )


def _story_format(story: Story, options: ImportOptions, remarks: list[str]) -> str:
    stated = (options.story_format or story.format or "").lower()
    if known := next((name for name in STORY_FORMATS if name in stated), None):
        return known
    text = "\n".join(passage.text for passage in story.passages if "script" not in passage.tags)
    guess = max(_SIGNS, key=lambda name: len(re.findall(_SIGNS[name], text)))
    why = (
        f"The format “{brief(story.format)}” isn't one that Storydeck knows"
        if story.format
        else "The story doesn't name its format"
    )
    remarks.append(f"{why}, so it was read as {guess}. --story-format chooses another.")
    return guess


def _named_apart(passages: list[Passage], remarks: list[str]) -> list[Passage]:
    if not all(passage.name for passage in passages):
        remarks.append(f"A passage has no name, so it is called “{_NAMELESS}”.")
        passages = [passage._replace(name=passage.name or _NAMELESS) for passage in passages]
    counts: Counter[str] = Counter()
    taken, apart = {passage.name for passage in passages}, []
    for passage in passages:
        counts[passage.name] += 1
        name = passage.name
        while counts[passage.name] > 1 and name in taken:
            name += REPEATED
        if name != passage.name:
            remarks.append(f"There is more than one passage “{brief(passage.name)}”. Links lead to the first.")
        taken.add(name)
        apart.append(passage._replace(name=name))
    return apart


def _start(story: Story, passages: list[Passage], remarks: list[str]) -> str:
    names = {passage.name for passage in passages}
    script = "\n".join(passage.text for passage in story.passages if "script" in passage.tags)
    if (chosen := re.search(r"""(?m)^Config\.passages\.start\s*=\s*["'](.+?)["']""", script)) and chosen[1] in names:
        return chosen[1]
    wanted = story.start if story.start in names else (story.start or "Start").strip()
    if wanted not in names:
        remarks.append(
            f"There is no passage “{brief(wanted)}”, so play starts at the first, “{brief(passages[0].name)}”."
        )
    return wanted if wanted in names else passages[0].name
