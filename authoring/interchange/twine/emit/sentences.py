"""Joins a card's pieces of text, and keeps each sentence whole: a card can't vary a word in the middle of one."""

import re
from collections import Counter, deque
from dataclasses import replace
from functools import partial

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.emit.dead_code import tidied
from authoring.interchange.twine.parse import markup

_CLOSERS = f"[\"'”’»)」{markup.BOLD}{markup.ITALIC}]*"
_END = re.compile(rf"{markup.LINK_LABEL}|(?P<end>[.!?…]+{_CLOSERS}(?=\s|$)|[。！？]+{_CLOSERS}|\n)")
_NO_PUNCTUATION = re.compile(r"[^\s!-/:-@\[-`{-~•·–—]")
_ASKS = ir.May | ir.Pick
_NEW_LINE = re.compile(f"[ {markup.BOLD}{markup.ITALIC}]*\n")
_MOST_VERSIONS = 24


def tidy_text(plans: ir.Plans) -> None:
    uses = Counter(block.name for plan in plans.values() for block in ir.of_kind(ir.Block, plan.everything))
    for plan in plans.values():
        plan.everything = tidied(_in_whole_sentences(ir.rewritten(plan.everything, partial(_inlined, uses))))
        plan.choices = list(map(_without_unseen_text, plan.choices))
        plan.frame = list(map(_without_unseen_text, plan.frame))


def _inlined(uses: Counter[str], step: ir.Step) -> ir.Steps:
    """A block that is used once, or only gives some words, is better written out."""
    if not isinstance(step, ir.Block) or step.is_frame:
        return (step,)
    has_sentences = any(_has_words(text) and markup.bare(text)[-1] in ".!?。" for text in _texts(step))
    does_something = ir.has_step(step.steps, ir.Write | ir.Roll | ir.Leave)
    varies = has_sentences and ir.has_step(step.steps, ir.When)
    return (step,) if uses[step.name] > 1 and (does_something or varies) else step.steps


def _texts(step: ir.Step) -> list[str]:
    return [each.text for each in ir.of_kind(ir.Say, [step])]


def _without_unseen_text(option: ir.Option) -> ir.Option:
    """Twine has left the passage before anyone could read what a link shows on its way out."""
    return option if ir.may_stay(option.steps) else replace(option, steps=tidied(ir.without_text(option.steps)))


def _has_words(text: str) -> bool:
    story = markup.without_choices(text)
    return markup.COUNTER_START in story or bool(_NO_PUNCTUATION.search(markup.bare(story)))


def _cut(text: str, at: int) -> tuple[str, str]:
    """The text in two. A style that is open there is closed, and opened again."""
    style = "".join(mark for mark in (markup.BOLD, markup.ITALIC) if text.count(mark, 0, at) % 2)
    return text[:at] + style, style + text[at:]


def _ends(text: str) -> list[int]:
    return [found.end() for found in _END.finditer(text) if found["end"]]


def _unfinished(text: str) -> tuple[str, str]:
    """The whole sentences, and what follows them."""
    return _cut(text, [0, *_ends(text)][-1])


def _versions(steps: ir.Steps) -> list[str]:
    """The texts that the steps can show, or as many as are too many."""
    found = [""]
    for step in steps:
        if isinstance(step, ir.Say):
            found = [text + step.text for text in found]
        elif isinstance(step, ir.When):
            sides = dict.fromkeys((*_versions(step.then), *_versions(step.otherwise)))
            found = [text + side for text in found for side in sides][: _MOST_VERSIONS + 1]
        elif _speaks(step):
            found = [text + "\n" for text in found]
    return found


def _speaks(step: ir.Step) -> bool:
    return ir.has_step([step], _ASKS) or any(map(markup.bare, _texts(step)))


def _is_only_links(*texts: str) -> bool:
    return not _has_words(re.sub(markup.LINK_LABEL, "", "".join(texts)))


def _in_whole_sentences(steps: ir.Steps) -> ir.Steps:
    """Prose on both sides of steps that show nothing stays in one piece."""
    done: list[ir.Step] = []
    prose, silent = "", list[ir.Step]()
    queue = deque(steps)

    def flush() -> None:
        nonlocal prose
        if _has_words(prose):
            done.append(ir.Say(prose))
        done.extend(silent)
        prose = ""
        silent.clear()

    while queue:
        step = queue.popleft()
        if isinstance(step, ir.Say):
            if silent and not ir.written_in(silent).isdisjoint(markup.COUNTER.findall(step.text)):
                prose, head = _unfinished(prose)
                flush()
                prose = head
            prose += step.text
        elif not _speaks(step):
            silent += ir.without_text((step,))
            if any("\n" in text for text in _texts(step)):
                prose += "\n"
        elif isinstance(step, ir.When):
            (before, head), versions = _unfinished(prose), _versions((step,))
            following = queue[0].text.partition("\n")[0] if queue and isinstance(queue[0], ir.Say) else ""
            if _is_only_links(*_texts(step)) and _is_only_links(head, following) and not ir.has_step([step], _ASKS):
                silent += ir.without_text((step,))
                prose += markup.LINK_START + markup.LINK_END + ("\n" if any("\n" in each for each in versions) else "")
                continue
            if all(_NEW_LINE.match(each) or not markup.bare(each) for each in versions):
                before, head = prose, ""
            tail = _rest_of_sentence(queue, [head + each for each in versions])
            prose = before
            flush()
            then, otherwise = (_in_whole_sentences((ir.Say(head), *side, *tail)) for side in ir.branches(step))
            done.append(replace(step, then=then, otherwise=otherwise))
        else:
            flush()
            done.append(ir.with_branches(step, _in_whole_sentences))
    flush()
    return tuple(done)


def _rest_of_sentence(queue: deque[ir.Step], versions: list[str]) -> ir.Steps:
    """Takes from the queue as far as the end of the sentence, if any version stops in the middle of one."""
    count, taken = len(versions), list[ir.Step]()
    if not any(markup.bare(_unfinished(each)[1]) for each in versions):
        return ()
    while queue:
        step = queue[0]
        if isinstance(step, ir.Say) and (ends := _ends(step.text)):
            first, rest = _cut(step.text, ends[0])
            queue[0] = ir.Say(rest)
            return *taken, ir.Say(first)
        own = _versions((step,))
        count *= len(own)
        if count > _MOST_VERSIONS or any("\n" in each for each in own) or len(list(ir.nested([step]))) > _MOST_VERSIONS:
            break
        taken.append(queue.popleft())
    return tuple(taken)
