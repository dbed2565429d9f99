"""What cards leave out, and the entries that have it instead."""

import json
import re

import pypdfium2
import pytest

import authoring
from authoring import PrintOptions
from authoring.language.numbers import Numbers
from authoring.language.rulebook.record_sheet import RecordSheet
from authoring.language.text import Run
from authoring.language.wording.blocks import outline
from authoring.language.wording.phrases import flat
from authoring.render.print.assets import Assets
from authoring.render.print.components import rules_job
from authoring.render.print.pieces import PieceMaker
from authoring.render.print.secret_pages import secret_parts
from tests.support import pdfs
from tests.support.printing import faults, printed
from tests.support.quiz import QUIZ, QUIZ_RULES
from tests.support.translations import edit


def maker_of(folder, in_book=False):
    game = authoring.load(folder)
    return PieceMaker(game, Numbers(game), Assets(game, folder.parent), in_book)


def words_on(piece):
    lines = [flat(runs) for _, runs in piece.data["story"]]
    for _, words, to in outline(piece.data["steps"] + piece.data["ways"]):
        lines.append(flat([*words, Run(" → "), *to] if to else words))
    return " / ".join(lines)


def opened(maker, piece):
    """Its words, with each entry in the place of its number."""
    entries = {f"{each.series.title()} {each.number}": each for each in maker.entries()}
    return re.sub(r"(Secret|Hint) \d+", lambda name: f"[{opened(maker, entries[name[0]])}]", words_on(piece))


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("door", "Stuck? Read one at a time: [It stands in the parlour.], [Its keys are black and white.], [It rh"),
        ("first", "Mr. Quill / Read [The landlord chalks it up. / Gain 3 Score.]."),
        ("first", "The mayor / Read [Nothing happens.]."),
        (
            "first",
            "If you do, read [Tick Cheat. / If Score is 1 or more, read [You had it right.]. / Otherwise, read [",
        ),
        ("first", "Only if Score is 1 or more. / Read [Set Score to 7. / Go to card 3 at once.]."),
        ("first", "Play it safe / Read [Go to card 3 at once.]."),
        ("sum", "Try each guess on the Decoder. / For each wrong guess, lose 1 Score."),
        ("prize", "If you worked out this number at card 3, do this before you read on: Read [Gain 2 Score.]."),
    ],
)
def test_a_card_sends_players_to_its_entries(write, id, words):
    maker = maker_of(write(QUIZ, game=QUIZ_RULES))
    assert words in opened(maker, maker.card(maker.game.cards[id]))


@pytest.mark.parametrize("in_book", [False, True])
def test_nothing_in_the_open_has_a_secret(write, in_book):
    maker = maker_of(write(QUIZ, game=QUIZ_RULES), in_book)
    pieces = [*map(maker.card, maker.game.everything), maker.reference(maker.game.routines["forfeit"], 1)]
    seen = json.dumps([[each.data for each in pieces], rules_job(maker, PrintOptions()).data], default=vars)
    assert not re.search("chalks|groan|wince|had it right|forget it|has seen you|parlour", seen)
    assert "card:sum" not in maker.card(maker.game.cards["first"]).as_json


@pytest.mark.parametrize("in_book", [False, True])
@pytest.mark.parametrize(
    ("flag", "step", "is_listed"),
    [
        ("", "{say: x}", False),
        ("", "{if: traitor, then: [{say: x}]}", False),
        ("", "{unmark: traitor}", True),
        (", start: 1", "{say: x}", True),
        (", at_max: [{say: x}]", "{say: x}", True),
    ],
)
def test_a_flag_that_only_a_secret_ticks_is_a_blank_on_the_sheet(write, in_book, flag, step, is_listed):
    steps = f"[{{may: Listen, secret: true, then: [{{mark: traitor}}]}}, {{mark: wet}}, {step}]"
    rules = f"counters: {{traitor: {{max: 1{flag}}}, wet: {{max: 1}}}}"
    maker = maker_of(write(f"cards: [{{id: 1, text: t, steps: {steps}, goal: true}}]", game=rules), in_book)
    [group] = RecordSheet(maker.words).groups
    assert [name.strip("_") for name, _ in group["flags"]] == (["Traitor", "Wet"] if is_listed else ["Wet", ""])
    seen = json.dumps(rules_job(maker, PrintOptions()).data, default=vars)
    assert ("Traitor" in seen, "beside a blank one" in seen) == (is_listed, not is_listed)


def test_the_secrets_of_a_clue_and_of_a_counter(write):
    rules = "counters: {oil: {max: 2, start: 1, at_min: [{may: Shout, secret: true, then: [{say: An echo.}]}]}}"
    chapter = """
    cards: [{id: 1, text: t, steps: [{draw: 5}, {add: {oil: -1}}], goal: true}]
    clues:
      - id: 5
        kind: item
        name: Flask
        text: t
        use: [{if: oil >= 1, secret: true, then: [], else: [{say: It is empty.}]}]
        offers:
          - {text: Shake it, secret: true, steps: [{say: It rattles.}]}
          - {text: Smell it, to: 1}
          - {text: Name it, hidden: true, answer: Grog, if: oil >= 1, to: 1, steps: [{say: It glows.}]}
    """
    maker = maker_of(write(chapter, "cards: [{id: 2, text: t, goal: true}]", game=rules))
    seen = [[maker.card(each).data for each in maker.game.everything], rules_job(maker, PrintOptions()).data]
    assert not re.search("An echo|It is empty|rattles|glows", json.dumps(seen, default=vars))
    barred = (
        "Only in Chapter 1. Only if oil is 1 or more. If that isn’t so, read no further: your guess counts as wrong."
    )
    assert set(map(words_on, maker.entries())) == {
        "An echo.",
        "It is empty.",
        "It rattles.",
        "Go to card 1 at once.",
        f"{barred} / That is right! / It glows. / Go to card 1 at once.",
    }


def test_a_long_quiz_has_its_lists_far_apart_on_few_pages(write):
    options = [{"text": f"Option {n}", "secret": True, "steps": [{"say": f"Reply {n}"}]} for n in range(3)]
    cards = [{"id": id, "text": "t", "steps": [{"pick": options}], "goal": True} for id in range(1, 41)]
    maker = maker_of(write("cards: " + json.dumps(cards)), in_book=True)
    (part,) = secret_parts(maker.words)
    card_of = {number: entry.owner for entry, number in maker.numbers.entries.items()}
    assert all(len({card_of[each["number"]] for each in group}) == len(group) for group in part["groups"])
    assert (len(card_of), len(part["groups"]) <= 8) == (120, True)
    places = {sorted(numbers).index(numbers[0]) for numbers in zip(*[iter(card_of)] * 3, strict=True)}
    assert places == {0, 1, 2}


def test_a_book_has_no_two_hints_of_a_card_in_view_and_no_secret_in_its_outline(write):
    book = printed(write(QUIZ, game=QUIZ_RULES), "gamebook.pdf", target="gamebook")
    spreads = {(hit.page + 1) // 2 for word in ("parlour", "white", "soprano") for hit in pdfs.hits(book, word)}
    assert len(spreads) == 3
    assert [each.get_title() for each in pypdfium2.PdfDocument(book).get_toc()][-2:] == ["Secrets", "Hints"]


def test_only_the_secret_that_changed_is_printed_again(write, tmp_path):
    folder = write(QUIZ, game=QUIZ_RULES)
    printed(folder)
    edit(folder / "chapter-1.yaml", "A groan", "A sigh")
    edit(folder / "chapter-1.yaml", "Clavichord", "Spinet")
    remarks = authoring.print_cards(folder, tmp_path / "out", PrintOptions(changed=True)).remarks
    assert {"1 card changed since the last print.", "The decoder changed: print decoder.pdf again."} <= set(remarks)
    assert "A sigh goes round." in pdfs.text_of(tmp_path / "out/changed.pdf")


@pytest.mark.parametrize("words", [400, 6000])
def test_a_secret_too_long_for_its_card_is_an_error_at_its_place(write, words):
    step = f"{{may: Listen, secret: true, then: [{{say: {'murmur ' * words}}}]}}"
    (finding,) = faults(write(f"cards:\n  - id: 1\n    text: t\n    goal: true\n    steps: [{step}]"))
    assert finding.message.startswith("This secret of card 1 doesn't fit its card")
    assert (finding.span.line, "secrets: booklet" in finding.fix) == (6, True)
