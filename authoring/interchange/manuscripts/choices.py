"""Splits a section's choices from its story, sentence by sentence."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from authoring.interchange.manuscripts.document import Line, Prose
from authoring.interchange.manuscripts.jumps import Jump
from authoring.interchange.manuscripts.labels import CONDITION, label_markup, labels_of

_SENTENCE_END = re.compile(
    r"""(?<![.!?…])(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?…]++['"’”»)]*\s+(?=\S)|[。！？][」』）]*"""
)
_LEAD_IN = re.compile(r"\w: +(?=(?:if|to|on)\b)", re.IGNORECASE)
_SHORT_LINE = 90


class WrittenChoice(NamedTuple):
    label: str
    """Empty for a bare “Turn to 12”."""
    jump: Jump
    phrase: str
    """The words around its number, such as “turn to”."""


class StoryAndChoices(NamedTuple):
    story: list[str]
    choices: list[WrittenChoice]
    goes_on: bool
    """Whether there is more story after the last choice."""


class _Sentence(NamedTuple):
    paragraph: int
    start: int
    end: int
    jumps: list[Jump]


def split_choices(
    paragraphs: list[Line], find: Callable[[Prose], list[Jump]], card_of: Callable[[Jump], str]
) -> StoryAndChoices:
    """Choices at the end leave the story. One in its midst stays there too, since the reader may leave there."""
    found = [find(each.prose) for each in paragraphs]
    is_only_way = sum(map(len, found)) == 1
    sentences = [
        sentence
        for index, (paragraph, jumps) in enumerate(zip(paragraphs, found, strict=True))
        for sentence in _sentences(index, paragraph, jumps, is_only_way)
    ]
    labelled = [labels_of(paragraphs[each.paragraph].prose, each.start, each.end, each.jumps) for each in sentences]
    # From the end, sentences leave the story while their choices' labels say all that they do.
    kept = len(sentences)
    while kept and labelled[kept - 1].say_it_all:
        kept -= 1
    cut = sentences[kept] if kept < len(sentences) else _Sentence(len(paragraphs), 0, 0, [])
    story = []
    for index, paragraph in enumerate(paragraphs[: cut.paragraph + 1]):
        prose = _with_references(paragraph.prose, found[index], card_of)
        if index == cut.paragraph:
            prose = prose[: cut.start]
        if prose:
            story.append(_story_markup(paragraph, prose))
    choices = [
        WrittenChoice(label_markup(label), jump, _phrase(paragraphs[sentence.paragraph].text, jump))
        for sentence, (labels, _) in zip(sentences, labelled, strict=True)
        for label, jump in zip(labels, sentence.jumps, strict=True)
    ]
    return StoryAndChoices([each for each in story if each], choices, bool(choices) and not sentences[-1].jumps)


def _story_markup(paragraph: Line, prose: Prose) -> str:
    """A card has no headings or lists, so a heading is bold and an item keeps its number or bullet."""
    bullet = "•" if paragraph.series else ""
    if paragraph.level:
        prose = prose.emboldened()
    return Prose.joined([Prose(paragraph.label or bullet), prose], " ").markup()


def _sentences(index: int, paragraph: Line, jumps: list[Jump], is_only_way: bool) -> list[_Sentence]:
    text = paragraph.text
    inside = {at for jump in jumps for at in range(jump.start + 1, jump.stop)}
    ends = [found.end() for found in _SENTENCE_END.finditer(text) if not text[found.end() : found.end() + 1].islower()]
    ends += (found.end() for found in _LEAD_IN.finditer(text))
    sentences: list[_Sentence] = []
    waiting = jumps[::-1]
    for start, end in pairwise(sorted({0, *ends, len(text)} - inside)):
        own = []
        while waiting and waiting[-1].start < end:
            own.append(waiting.pop())
        follows_story = bool(sentences) and not sentences[-1].jumps and not is_only_way
        if follows_story and len(own) == 1 and not labels_of(paragraph.prose, start, end, own).labels[0]:
            # “The left door? Turn to 5.” The sentence before says what the choice is.
            before = text[sentences[-1].start : start].rstrip()
            is_listed = bool(paragraph.series) or (len(text) < _SHORT_LINE and len(jumps) == 1)
            if is_listed or before.endswith(("?", "...", "…")) or CONDITION.match(before):
                start = sentences.pop().start
        sentences.append(_Sentence(index, start, end, own))
    return sentences


def _phrase(text: str, jump: Jump) -> str:
    return " ".join(f"{text[jump.start : jump.target_at]} {text[jump.end : jump.stop]}".split())


def _with_references(prose: Prose, jumps: list[Jump], card_of: Callable[[Jump], str]) -> Prose:
    """Each target becomes a reference, which stays right when cards are numbered anew."""
    prose = prose[:]
    for jump in jumps:
        if not jump.is_worded and (card := card_of(jump)):
            digits = re.search(r"\d[\d.]*(?<!\.)[a-d]?", prose.text[jump.target_at : jump.end])
            start, end = digits.span() if digits else (0, jump.end - jump.target_at)
            style = prose.styles[jump.target_at + start]._replace(card=card)
            prose.styles[jump.target_at + start : jump.target_at + end] = [style] * (end - start)
    return prose
