"""The sheet by which players get from a guess to a Secret, without being shown any answer.

Each letter has a number for each place in a word, so an anagram has another total. The first letter's has three
digits, which spreads the totals so widely that, with two answers, one wrong word in 500 has a right one. A list gives a
key for each right total, and the key plus the last letter's number is the Secret's. So the list alone leads nowhere.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple, TypedDict

from authoring.base.spans import Span, Written
from authoring.language.answers import spellings
from authoring.language.entries import Entry
from authoring.language.game import Card
from authoring.language.mentions import Prose
from authoring.language.parts import Option
from authoring.language.scripts import CounterEnd, Routine, Script
from authoring.language.text import Run
from authoring.language.wording.blocks import Rich, spaced
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.sentences import capitalised
from authoring.render.print.alphabets import alphabet, written_apart
from authoring.render.print.secret_cards import printed_entries

COLUMNS = 8
_FIRST, _LATER = range(100, 1000), range(1, 100)
_TABLES_TRIED, _LONGEST_SHUFFLED = 40, 12
Table = Mapping[str, Sequence[int]]


class DecoderLine(TypedDict):
    total: str
    place: Rich
    key: str


class Decoder(TypedDict):
    """`steps` say how it is used. Each of `letters` is a row: the letter, then its number in each column."""

    title: Rich
    steps: list[Rich]
    letters: list[list[str]]
    headings: list[Rich]
    lines: list[DecoderLine]


class _Answer(NamedTuple):
    spelling: str
    owner: Card | Script
    secret: int
    span: Span


def decoder(words: Instructions) -> Decoder | None:
    """None for a game that has no use for one."""
    if not (answers := _answers(words)):
        return None
    text, phrase = _all_text(words), words.phrase
    letters = alphabet((each.spelling for each in answers), text)
    table = _best_table(list(letters), answers)
    lines = []
    for answer in sorted(answers, key=lambda each: sum(_numbers(table, each.spelling))):
        numbers = _numbers(table, answer.spelling)
        key = f"{answer.secret - numbers[-1]:+}".replace("-", "−")
        lines.append(DecoderLine(total=str(sum(numbers)), place=_place(words, answer.owner), key=key))
    apart = ", ".join(written_apart(text, letters))
    steps = [
        spaced(phrase("decoder-spell"), [Run(f"({apart})")] if apart else []),
        spaced(phrase("decoder-add", n=COLUMNS), _example(words, letters, table, answers)),
        phrase("decoder-find"),
        spaced(phrase("decoder-read"), phrase("decoder-wrong")),
    ]
    rows = [[forms, *map(str, table[letter])] for letter, forms in letters.items()]
    headings = [phrase(f"decoder-{each}") for each in ("total", "place", "key")]
    return Decoder(title=phrase("decoder"), steps=steps, letters=rows, headings=headings, lines=lines)


def decoder_letters(words: Instructions) -> list[tuple[Written, None]]:
    """What its fonts must have, blamed on the first answer."""
    if not (answers := _answers(words)):
        return []
    letters = alphabet((each.spelling for each in answers), _all_text(words))
    return [(Written("".join(letters.values()), answers[0].span), None)]


def _answers(words: Instructions) -> list[_Answer]:
    entries = ((entry, int(number)) for entry, number in printed_entries(words).items() if entry.kind == "answer")
    return [
        _Answer(each, entry.owner, number, entry.span) for entry, number in entries for each in _guesses(words, entry)
    ]


def _guesses(words: Instructions, entry: Entry) -> list[str]:
    option = entry.part
    assert isinstance(option, Option) and option.target
    guesses = [answer.value for answer in option.answers]
    if option.opens_by_number:
        guesses.append(words.numbers("card" if option.to else "clue", option.target.name.value))
    return spellings(guesses)


def _all_text(words: Instructions) -> str:
    prose = (each.text.value for each in words.game.all_mentions if isinstance(each, Prose))
    return "".join([*prose, *words.phrase.texts.values()])


def _place(words: Instructions, owner: Card | Script) -> Rich:
    if isinstance(owner, Routine):
        return [Run(owner.name)]
    if isinstance(owner, CounterEnd):
        return [Run(words.label(words.game.counters[owner.counter.value]))]
    assert isinstance(owner, Card)
    return [run._replace(bold=False) for run in capitalised(words.reference(owner.series, owner.id, may_name=False))]


def _numbers(table: Table, word: str) -> list[int]:
    """After the last column comes the second again."""
    return [table[word[0]][0], *(table[letter][1 + at % (COLUMNS - 1)] for at, letter in enumerate(word[1:]))]


def _table(letters: Sequence[str], seed: int) -> Table:
    """No number is twice in a column if there are enough, so that one wrong letter always changes the total."""
    random = Random(seed)
    columns = []
    for numbers in (_FIRST, *[_LATER] * (COLUMNS - 1)):
        repeats = (len(letters) - 1) // len(numbers) + 1
        columns.append(random.sample(numbers, len(letters), counts=[repeats] * len(numbers)))
    return dict(zip(letters, zip(*columns, strict=True), strict=True))


def _best_table(letters: Sequence[str], answers: Sequence[_Answer]) -> Table:
    """The first in which no likely guess has another's total, or else that with the fewest such.

    Two answers in one place matter most. If even they must share a total, players have both lines to try.
    """
    right: dict[Card | Script, set[str]] = defaultdict(set)
    for answer in answers:
        right[answer.owner].add(answer.spelling)
    wrong = {owner: {miss for each in own for miss in _near_misses(each)} - own for owner, own in right.items()}
    tried = []
    for seed in range(_TABLES_TRIED):
        table, shared, accepted = _table(letters, seed), 0, 0
        for owner, own in right.items():
            totals = {sum(_numbers(table, each)) for each in own}
            shared += len(own) - len(totals)
            accepted += sum(sum(_numbers(table, each)) in totals for each in wrong[owner])
        if shared == accepted == 0:
            return table
        tried.append((shared, accepted, seed))
    return _table(letters, min(tried)[2])


def _near_misses(word: str) -> Iterator[str]:
    if word.isdecimal():
        yield from map(str, range(100))
    yield word[::-1]
    yield from (word[:end] for end in range(1, len(word)))
    for first, second in combinations(range(min(len(word), _LONGEST_SHUFFLED)), 2):
        yield word[:first] + word[second] + word[first + 1 : second] + word[first] + word[second + 1 :]


def _example(words: Instructions, letters: Mapping[str, str], table: Table, answers: Sequence[_Answer]) -> Rich:
    """Three letters that are no part of an answer, and whose total isn't in the list."""
    totals = {sum(_numbers(table, each.spelling)) for each in answers}
    for first, second, third in permutations(letters, 3):
        word = third + first + second
        numbers = _numbers(table, word)
        if sum(numbers) not in totals and not any(word in each.spelling for each in answers):
            written = "".join(letters[letter].split()[0] for letter in word)
            worked = f"{' + '.join(map(str, numbers))} = {sum(numbers)}".replace(" ", "\xa0")
            return words.phrase("decoder-example", word=written, sum=worked)
    return []
