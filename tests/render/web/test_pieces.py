"""Heroes, decks, offers, combinations and guesses in the playable page and the report."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from authoring.lint.checking import check_game
from authoring.render.web.report.answers import Answers, Question
from tests.support.browser import assert_accessible, watched_context
from tests.support.dunes import DUNES, DUNES_RULES, MOVES, MOVES_REVISED, REVISED, RULES_REVISED
from tests.support.games import THIRD_SAMPLE, played
from tests.support.playable import make, moves_of, playing, press, shows
from tests.support.report import box, part, report_of, saved


@pytest.fixture
def dunes(write):
    return write(DUNES, game=DUNES_RULES.replace("opening: {text: The dunes begin here.}", ""))


def is_sound(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


@pytest.mark.parametrize("options", [{}, {"viewport": {"width": 390, "height": 700}, "color_scheme": "dark"}])
def test_a_play_with_every_piece(browser, dunes, options):
    with watched_context(browser, reduced_motion="reduce", **options) as context:
        page = playing(context.new_page(), dunes)
        expect(page.get_by_role("button", name="Begin")).to_be_disabled()
        page.get_by_label("Omar").check()
        page.keyboard.press("1")
        expect(page.get_by_label("Pia")).to_be_disabled()
        is_sound(page)
        press(page, "Begin")
        shows(page, "#status", "Sands 3", "Date ×2")
        assert "Spyglass (" not in page.locator(".combine").inner_text()
        for second, answer in (("5", "Tube and Chart don’t make anything."), ("20", "Choose two different clues")):
            page.get_by_label("First clue").select_option("20")
            page.get_by_label("Second clue").select_option(second)
            press(page, "Combine")
            shows(page, "#moves", answer)
        is_sound(page)
        expect(page.get_by_role("button", name="Chart: Count the days")).to_be_disabled()
        page.get_by_label("Second clue").select_option("11")
        press(page, "Combine")
        press(page, "Chart: Count the days")
        press(page, "Set out")
        page.evaluate("() => { Math.random = () => 0.7; }")  # Two of the three cards are Calm.
        press(page, "Draw the top card")
        press(page, "Omar")
        shows(page, ".sheet.active", "Omar")
        shows(make(page, "roll 1"), ".sheet.retired", "Omar has left the party")
        is_sound(page)
        page.get_by_label("Worked out a number?").press_sequentially("76\n")
        shows(page, ".fresh", "That guess is wrong.", "Storm goes into the deck.")
        assert ", ".join(moves_of(make(page, "deal 42"))) == MOVES
        assert page.evaluate("play.summary()") == played(dunes, MOVES)


def test_a_sum_that_is_typed_combines(tab, dunes):
    playing(tab, dunes, "party pia").get_by_label("Worked out a number?").press_sequentially("31\n")
    assert moves_of(tab) == ["party pia", "combine 11 20"]


def test_thousands_of_parties_are_one_list_of_heroes(tab, write):
    heroes = ", ".join(f"h{n}: {{name: Hero {n}.}}" for n in range(24))
    playing(tab, write("cards: [{id: 1, text: x, ending: E}]", game=f"party: {{max: 3}}\nheroes: {{{heroes}}}"))
    expect(tab.locator("#moves :is(input, button)")).to_have_count(25)
    for number in (23, 2, 11):
        tab.get_by_label(f"Hero {number}.").check()
    press(tab, "Begin")
    assert moves_of(tab) == ["party h2 h11 h23"]


def test_progress_follows_heroes_clues_and_offers(tab, dunes, write):
    playing(tab, dunes, MOVES)
    reworded = write(
        DUNES.replace("Count the days", "Tally").replace(": 5", ": 6"), game=DUNES_RULES.replace("Omar", "O")
    )
    assert ", ".join(moves_of(playing(tab, reworded))) == MOVES.replace("offer 5", "offer 6")
    assert ", ".join(moves_of(playing(tab, write(REVISED, game=RULES_REVISED)))) == MOVES_REVISED


def test_the_report_shows_the_pieces(page, dunes, tmp_path):
    address = saved(report_of(dunes, plays=False), tmp_path / "report.html")
    page.goto(address)
    expect(part(page, "Heroes")).to_contain_text("Ines Roca · Nerve 2 · Water 1")
    box(page, "deck:sand").click()
    expect(part(page, "Dealt at")).to_contain_text("on a wrong guess")
    assert_accessible(page)
    part(page, "Its clues").get_by_role("link", name="Calm").click()
    shows(page, "#panel", "shared by all chapters", "2 copies", "Nothing stirs.")
    expect(page.locator(".box.chosen")).to_contain_text("Sands")
    page.goto(f"{address}#card=card:2")
    shows(page, "#panel .instructions", "wrong", "Storm")
    expect(part(page, "Ways out").get_by_role("link")).to_have_text(["Sands", "Card 77", "Sands"])
    page.goto(f"{address}#card=clue:5")
    shows(page, "#panel .instructions", "Count the days")
    expect(part(page, "Ways out")).to_contain_text("“Find the well” · offer")
    page.goto(f"{address}#view=items")
    shows(page, "#list-view", "3 copies", "for its 2 offers", "with Tubeto make Spyglass", "when combined")
    assert "nowhere" not in page.locator("#list-view").inner_text()
    assert_accessible(page)


def test_the_report_opens_where_pieces_name_what_is_missing(page, write, tmp_path):
    chapter = DUNES.replace("of: [11, 20]", "of: [11, 99]").replace("shuffle_in: 42", "deal: nowhere")
    rules = DUNES_RULES.replace("deck: sand, aside", "deck: silt, aside").replace("{nerve: 2}", "{nerv: 2}")
    address = saved(report_of(write(chapter, game=rules), plays=False), tmp_path / "report.html")
    for place, words in {"view=items": "Clue 99 (missing)", "card=clue:42": "Grit.", "card=deck:sand": "Viper"}.items():
        page.goto(f"{address}#{place}")
        shows(page, "main", words)


def test_serve_says_who_can_come_to_a_card(dunes):
    answers = Answers(check_game(dunes / "game.yaml"), None, 10**7, threading.Lock())
    answer = answers.about(Question("inspect", "card:1"))
    assert answer["isWhole"]
    assert {"label": "Pia", "words": "sometimes in the party; Nerve always 0; Water 1 to 2"} in answer["rows"]


def test_the_rules_say_what_happens_at_a_heros_end(tab, dunes):
    playing(tab, dunes, "party pia").keyboard.press("r")
    shows(tab, "#sheet", "Parched")


def test_a_long_inventory_leaves_the_heroes_in_view(tab, write):
    kit = ", ".join(f"{{id: {n}, name: n}}" for n in range(1, 31))
    folder = write("cards: [{id: 1, text: x, goal: true}]", game=f"heroes: {{a: {{}}, b: {{}}}}\nstarter_kit: [{kit}]")
    heroes = playing(tab, folder, "party a b").locator("#heroes")
    assert heroes.evaluate("list => list.clientHeight > 0 && list.scrollHeight == list.clientHeight")


def test_a_portrait_leaves_room_for_the_heros_text(tab, tmp_path):
    page = playing(tab, shutil.copytree(THIRD_SAMPLE, tmp_path / "game"))
    page.get_by_role("button", name="Begin").click()
    assert page.locator(".candidate .about").first.bounding_box()["width"] > 200
