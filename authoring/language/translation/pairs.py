"""Which entry of a PO file belongs to each text, though the game has changed since the file was written."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from authoring.language.text import unwrapped, without_gaps
from authoring.language.translation.po import Entry
from authoring.language.translation.texts import Text

WAS_FUZZY = "was-fuzzy"
"""The flag of an entry that its translator had marked before its text changed, which undoing that mustn't clear."""
# The least likeness, from 0 to 1, at which a text is taken for an edit of another, and what the same role adds.
_ALIKE, _SAME_ROLE = 0.5, 0.25
_MOST_WORDS_COMPARED, _MOST_CANDIDATES = 300, 50


@dataclass(eq=False)
class Pair:
    """A text with its entry, if it has one. Texts that read the same on one card share a pair."""

    texts: list[Text]
    entry: Entry | None = None

    @property
    def text(self) -> Text:
        return self.texts[0]

    @property
    def translation(self) -> str:
        return self.entry.translation.strip() if self.entry else ""

    @property
    def has_changed(self) -> bool:
        return self.entry is not None and _compared(self.entry.source) != _compared(self.text.source)

    @property
    def is_restored(self) -> bool:
        """Whether the text was changed, and is now again the one that was translated."""
        return self.entry is not None and _translated_from(self.entry) == _compared(self.text.source)

    @property
    def is_stale(self) -> bool:
        if self.entry is None or not self.translation:
            return False
        if self.is_restored:
            return WAS_FUZZY in self.entry.flags
        return self.has_changed or self.entry.is_fuzzy

    @property
    def is_done(self) -> bool:
        return bool(self.translation) and not self.is_stale


def _compared(text: str) -> str:
    """A text without what its wrapping may change. Earlier releases left a space in Japanese for a line break."""
    return without_gaps(unwrapped(text), lambda gap: True)


def _translated_from(entry: Entry) -> str | None:
    """The earlier text that a stale entry is the translation of."""
    return _compared(entry.previous) if entry.is_fuzzy and entry.previous is not None else None


def paired(texts: list[Text], entries: list[Entry]) -> list[Pair]:
    """An entry goes to its own text; or else to the same words elsewhere; or else to what its text has become."""
    by_key: dict[tuple[str | None, str], Pair] = {}
    for text in texts:
        by_key.setdefault((text.context, _compared(text.source)), Pair([])).texts.append(text)
    pairs, spare = list(by_key.values()), []
    for entry in sorted((each for each in entries if not each.is_plural), key=lambda each: each.is_obsolete):
        pair = by_key.get((entry.context, _compared(entry.source)))
        if pair and not pair.entry:
            pair.entry = entry
        elif entry.has_work and not pair:
            spare.append(entry)
    _follow_changes([pair for pair in pairs if not pair.entry], _follow_moves(pairs, spare))
    return pairs


def _follow_moves(pairs: list[Pair], spare: list[Entry]) -> list[Entry]:
    """Pairs texts with entries for the same words, and gives the entries that are still spare."""
    by_source: dict[str, list[Entry]] = defaultdict(list)
    for entry in reversed(spare):
        for source in filter(None, {_compared(entry.source), _translated_from(entry)}):
            by_source[source].append(entry)
    taken: set[Entry] = set()
    for pair in pairs:
        waiting = [] if pair.text.kind == "phrase" else by_source[_compared(pair.text.source)]
        while waiting and not pair.entry:
            if (entry := waiting.pop()) not in taken:
                pair.entry = entry
                taken.add(entry)
    return [entry for entry in spare if entry not in taken]


def _follow_changes(pairs: list[Pair], spare: list[Entry]) -> None:
    by_context: dict[str | None, list[Entry]] = defaultdict(list)
    for entry in (each for each in spare if not each.is_obsolete):
        by_context[entry.context].append(entry)
    taken = set()
    for _, pair, entry in sorted(_candidates(pairs, by_context), key=lambda each: -each[0]):
        if not pair.entry and entry not in taken:
            pair.entry = entry
            taken.add(entry)


def _candidates(pairs: list[Pair], by_context: dict[str | None, list[Entry]]) -> Iterator[tuple[float, Pair, Entry]]:
    """An entry with the same role, such as `choice 2`, is a candidate however much the words have changed."""
    for pair in pairs:
        for entry in by_context.get(pair.text.context, [])[:_MOST_CANDIDATES]:
            likeness = _likeness(entry.source, pair.text.source)
            has_role = any(text.role in entry.notes for text in pair.texts)
            if has_role or likeness >= _ALIKE:
                yield likeness + (_SAME_ROLE if has_role else 0), pair, entry


def _likeness(old: str, new: str) -> float:
    """Short texts are compared letter by letter."""
    if max(len(old), len(new)) < 80:
        return SequenceMatcher(None, old, new).ratio()
    return SequenceMatcher(None, old.split()[:_MOST_WORDS_COMPARED], new.split()[:_MOST_WORDS_COMPARED], False).ratio()
