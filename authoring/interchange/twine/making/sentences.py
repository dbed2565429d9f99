"""Joins a card's pieces of text, and keeps each sentence whole: a card can't vary a word in the middle of one."""

import re
from collections import deque
from dataclasses import replace

from authoring.interchange.twine.formats.markup import (
    BOLD,
    COUNTER,
    COUNTER_START,
    ITALIC,
    LINK_END,
    LINK_LABEL,
    LINK_START,
    bare,
    without_choices,
)
from authoring.interchange.twine.meaning.plan import (
    May,
    Pick,
    Say,
    Step,
    Steps,
    When,
    branches,
    nested,
    rewritten,
    with_branches,
    written_in,
)

_CLOSERS = f"[\"'”’»)」{BOLD}{ITALIC}]*"
_END = re.compile(rf"{LINK_LABEL}|(?P<end>[.!?…]+{_CLOSERS}(?=\s|$)|[。！？]+{_CLOSERS}|\n)")
_MOST_VERSIONS = 24


def has_words(text: str) -> bool:
    return COUNTER_START in (kept := without_choices(text)) or bool(re.search(r"[^\s!-/:-@\[-`{-~•·–—]", bare(kept)))


def _cut(text: str, at: int) -> tuple[str, str]:
    """A style that is open there is closed, and opened again."""
    style = "".join(mark for mark in (BOLD, ITALIC) if text.count(mark, 0, at) % 2)
    return text[:at] + style, style + text[at:]


def _ends(text: str) -> list[int]:
    return [found.end() for found in _END.finditer(text) if found["end"]]


def _unfinished(text: str) -> tuple[str, str]:
    return _cut(text, [0, *_ends(text)][-1])


def _versions(steps: Steps) -> list[str]:
    """The texts that the steps can show, or as many as are too many."""
    found = [""]
    for step in steps:
        if isinstance(step, Say):
            found = [text + step.text for text in found]
        elif isinstance(step, When):
            sides = dict.fromkeys((*_versions(step.then), *_versions(step.otherwise)))
            found = [text + side for text in found for side in sides][: _MOST_VERSIONS + 1]
        elif _speaks(step):
            found = [text + "\n" for text in found]
    return found


def _speaks(step: Step) -> bool:
    return any(isinstance(each, May | Pick) or (isinstance(each, Say) and bare(each.text)) for each in nested([step]))


def _muted(step: Step) -> Steps:
    return rewritten((step,), lambda each: () if isinstance(each, Say) else (each,))


def _is_only_links(step: Step) -> bool:
    inside = list(nested([step]))
    texts = "".join(each.text for each in inside if isinstance(each, Say))
    return not has_words(re.sub(LINK_LABEL, "", texts)) and not any(isinstance(each, May | Pick) for each in inside)


def in_whole_sentences(steps: Steps) -> Steps:
    """Prose on both sides of steps that show nothing stays in one piece."""
    done: list[Step] = []
    prose, silent = "", list[Step]()
    queue = deque(steps)

    def flush() -> None:
        nonlocal prose
        done.extend([Say(prose)] if has_words(prose) else [])
        done.extend(silent)
        prose = ""
        silent.clear()

    while queue:
        step = queue.popleft()
        if isinstance(step, Say):
            if silent and not written_in(silent).isdisjoint(COUNTER.findall(step.text)):
                prose, head = _unfinished(prose)
                flush()
                prose = head
            prose += step.text
        elif not _speaks(step):
            silent += _muted(step)
            prose += "\n" * any(isinstance(each, Say) and "\n" in each.text for each in nested([step]))
        elif isinstance(step, When):
            before, head = _unfinished(prose)
            following = queue[0].text.partition("\n")[0] if queue and isinstance(queue[0], Say) else ""
            if _is_only_links(step) and not has_words(re.sub(LINK_LABEL, "", head + following)):
                silent += _muted(step)
                prose += LINK_START + LINK_END + "\n" * any("\n" in each for each in _versions((step,)))
                continue
            versions = _versions((step,))
            if all(not bare(each) or each.lstrip(f" {BOLD}{ITALIC}").startswith("\n") for each in versions):
                before, head = prose, ""
            tail = _rest_of_sentence(queue, [head + each for each in versions])
            prose = before
            flush()
            then, otherwise = (in_whole_sentences((Say(head), *side, *tail)) for side in branches(step))
            done.append(replace(step, then=then, otherwise=otherwise))
        else:
            flush()
            done.append(with_branches(step, in_whole_sentences))
    flush()
    return tuple(done)


def _rest_of_sentence(queue: deque[Step], versions: list[str]) -> Steps:
    """Takes from the queue as far as the end of the sentence, if any version stops in the middle of one."""
    count, taken = len(versions), list[Step]()
    if not any(bare(_unfinished(each)[1]) for each in versions):
        return ()
    while queue:
        step = queue[0]
        if isinstance(step, Say) and (ends := _ends(step.text)):
            first, rest = _cut(step.text, ends[0])
            queue[0] = Say(rest)
            return *taken, Say(first)
        own = _versions((step,))
        count *= len(own)
        if count > _MOST_VERSIONS or any("\n" in each for each in own) or len(list(nested([step]))) > _MOST_VERSIONS:
            break
        taken.append(queue.popleft())
    return tuple(taken)
