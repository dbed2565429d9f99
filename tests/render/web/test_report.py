"""The report as it opens from disk, in the system's Chromium."""

import json
import re
import textwrap

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, opened
from tests.support.feedback import send
from tests.support.games import CELLAR, HOSTILE
from tests.support.raft import BANK, BEN_ALONE, BOTH, RAFT_RULES, RAPIDS
from tests.support.report import CROSSING, FERRY_RULES, QUAY, box, lit, part, report_of, saved, tab

CUT_OFF = """() => [...document.querySelectorAll('header *, #tools > *, #panel, #panel *, #list-view, #list-view *')]
  .filter(each => each.checkVisibility() && !each.closest('svg, .unseen, #tabs'))
  .filter(each => each.getBoundingClientRect().right > innerWidth
    || (each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflowX !== 'visible'))
  .map(each => each.outerHTML.slice(0, 100))"""


@pytest.fixture(scope="module")
def ferry(tmp_path_factory):
    """Its data and its address."""
    folder = tmp_path_factory.mktemp("ferry")
    rules = "title: Ferry\nchapters: [quay.yaml, crossing.yaml]" + FERRY_RULES
    for name, text in {"game": rules, "quay": QUAY, "crossing": CROSSING}.items():
        (folder / f"{name}.yaml").write_text(textwrap.dedent(text), encoding="utf-8")
    aboard = "roll 1, roll 2, choose 1, choose 3, finish, choose 1, finish"
    files = [
        send(folder / "sent" / "ada.json", folder, aboard, "roll 6", notes=[("1", "Whose goat?")], tester="Ada"),
        send(folder / "sent" / "bo.json", folder, aboard, notes=[("10", HOSTILE)]),
    ]
    data = report_of(folder, files)
    return data, saved(data, folder / "index.html")


@pytest.fixture
def report(page, ferry):
    page.goto(ferry[1])
    return page


def search(page, query):
    page.locator("#search").fill(query)
    return [text.split(" · ")[0] for text in page.locator("a.result").all_inner_texts()]


def test_every_view_is_accessible_and_fits_a_phone(report, ferry):
    views = {
        "#chapter=overview": "Ferry",
        "#card=card:1": "Whose goat?",
        "#q=goat": "1 match",
        "#finding=closed-choice+card:1+choose+2+1": "hp >= 3",
        "#view=findings": "closed-choice",
        "#view=returns": "Raise Swell by 1.",
        "#view=items": "on a roll of 1 with it",
        "#view=counters": "starts at 1",
        "#card=counter:hp": "by Dive",
        "#view=playtest&played=crossing.yaml": "The purser's cabin",
        "#view=odds": "can fairly be won",
        "#view=notes": HOSTILE,
        "#view=files": "play.html",
    }
    offered = report.locator("#tabs a").evaluate_all("tabs => tabs.map(tab => tab.id.replace('tab-', '#view='))")
    assert set(offered[1:]) <= {address.split("&")[0] for address in views}
    report.set_viewport_size({"width": 400, "height": 800})
    for index, (address, text) in enumerate(views.items()):
        report.emulate_media(color_scheme=("light", "dark")[index % 2])
        report.goto(ferry[1] + address)
        expect(report.locator(":is(#panel, #list-view):visible")).to_contain_text(text)
        assert report.evaluate(CUT_OFF) == []
        assert_accessible(report)
        expect(report.locator("#tabs [aria-current]")).to_be_in_viewport(ratio=1)
        assert len({tab.bounding_box()["y"] for tab in report.locator("#tabs a").all()}) == 1


def test_the_playtest_of_a_game_with_pieces_is_by_party_size_and_hero(page, write, tmp_path):
    folder = write(BANK, RAPIDS, game=RAFT_RULES)
    file = send(tmp_path / "sent" / "ada.json", folder, BEN_ALONE, BOTH)
    page.set_viewport_size({"width": 400, "height": 800})
    page.goto(saved(report_of(folder, [file]), tmp_path / "index.html") + "#view=playtest")
    expect(part(page, "Retires").locator("li").last).to_contain_text(re.compile(r"Ben7\d%.*2 of 2"))
    expect(part(page, "Ends at Ashore (card 3)").first.locator("li").last).to_contain_text("2 heroes100%")
    expect(part(page, "Ann")).to_contain_text("Grip: 6 in each of them")
    expect(part(page, "Worth a look")).to_contain_text("Ben retires in")
    expect(part(page, "Combinations")).to_contain_text("Sail (10 + 20)")
    expect(part(page, "Rarest cards and clues").get_by_text("Crate")).to_have_count(1)
    assert page.evaluate(CUT_OFF) == []
    assert_accessible(page)


def test_a_card_is_shown_whole(report):
    box(report, "card:1").click()
    for words in ("quay.yaml:4", "Lift the small crate", "Raise Swell by 2", "handkerchief", "Wave back", "iscard"):
        expect(report.locator("#panel")).to_contain_text(words)
    expect(part(report, "Ways in")).to_contain_text("Card 2 · Over the edgeback after a death")
    report.locator(".instructions").get_by_role("link", name="Clue 1 · Idol").first.click()
    expect(report.locator(".instructions")).to_contain_text("ower Swell by 2")
    box(report, "card:4").click()
    expect(part(report, "Ways out")).to_contain_text("gain · by Dive · on a roll of 1-5")
    expect(part(report, "Ways out")).to_contain_text("Ending: Drownedby Breath at 0")
    report.get_by_text("The routine Dive").click()
    expect(report.locator("#panel details")).to_contain_text("Breath")
    box(report, "card:gate").click()
    expect(part(report, "Claims")).to_contain_text("holds sometimes: has 3The pearl can be had.")
    assert search(report, "oar booster") == ["Clue oar"]
    report.keyboard.press("Enter")
    expect(report.locator(".instructions")).to_contain_text("+1")


def test_search_finds_words_as_they_are_typed(report):
    for query in ("ferryman's", "ticket goat", "HANDKERCHIEF", "cafe", '"large crate"', "wave back", "whose goat"):
        assert search(report, query) == ["Card 1"], query
    assert lit(report) == {"card:1"}
    expect(report.locator(".excerpt mark")).to_have_text(["Whose", "goat?"])
    assert search(report, "Full Measure") == ["Card 11"]
    assert search(report, "1")[:2] == ["Card 1", "Clue 1"] and "Card 11" not in search(report, "1")
    assert search(report, '"ticket goat"') == search(report, "goat walrus") == search(report, "(") == []


def test_a_share_is_the_same_wherever_it_is_shown(report, ferry):
    random, careful, _ = ferry[0]["playtests"]
    share = f"{careful['endings']['12']:.0%}"
    assert share != f"{random['endings']['12']:.0%}"
    tab(report, "Playtest")
    report.locator("#playtest-player").select_option("careful")
    ending = part(report, "Endings").locator("li", has_text="Rich")
    expect(ending).to_contain_text(share)
    ending.get_by_role("link").click()
    expect(report.locator(".share")).to_have_text(f"Careful player: met in {share} of all plays")
    of_chapter = next(each["share"] for each in careful["chapters"][1]["met"] if each["card"] == "12")
    row = part(report, "Playtest").locator("tbody", has_text="of plays that came to chapter 2")
    expect(row.locator(".chosen")).to_have_text(f"{of_chapter:.0%}")


def test_the_lists_say_what_is_so(report):
    tab(report, "Playtest")
    crates = ["Card 1 · Lift the large crate (strength)", "Card 1 · Lift the small crate (strength)"]
    expect(part(report, "Hardest challenges").get_by_role("link")).to_have_text(crates)
    expect(part(report, "Challenges").locator("li").last).to_have_text("Card 3 · Climb out (climbing)never rolled")
    expect(part(report, "Rarest cards and clues").locator("li").first).to_contain_text("Card 3 · Vault0%")
    for name in ("Swell overflows", "Nerve space"):
        expect(report.locator("#list-view")).to_contain_text(name)
    report.locator("#playtest-chapter").select_option("crossing.yaml")
    expect(part(report, "Gates")).to_contain_text("has 3 and Nerve > 0")
    assert not re.search("(?i)danger|psychic", report.locator("#list-view").inner_text())
    tab(report, "Items")
    expect(report.locator("tr", has_text="Idol").locator('[data-label="Must be absent"]')).to_have_text("ch. 1 card 1")
    expect(report.locator("tr", has_text="Pearl").locator('[data-label="Needed"]')).to_have_text("ch. 2 card 10")
    expect(report.locator("tr", has_text="Pearl").locator('[data-label="Found"]')).to_have_text("ch. 1 card 4")


def test_playtesters_notes_and_plays_are_shown_beside_the_rest(report):
    expect(report.locator(".box:has(.noted)")).to_have_attribute("data-key", "card:1")
    box(report, "card:1").click()
    expect(part(report, "Playtesters’ notes")).to_contain_text("Whose goat?Ada, in ada.json")
    tab(report, "Playtest")
    expect(part(report, "Endings").locator("li", has_text="Full Measure")).to_contain_text(re.compile("%.*2 of 3"))
    expect(report.locator('[data-label="Outcome"]')).to_have_text(
        ["Finished: Full Measure", "Stopped", "Finished: Full Measure"]
    )
    report.locator("#playtest-player").select_option("real")
    part(report, "Endings").get_by_role("link", name="Full Measure").click()
    expect(report.locator(".share")).to_have_text("Playtesters: met in 2 of 3 plays")


def test_back_and_the_tabs_return_to_where_the_reader_was(report):
    report.locator("#chapter").select_option("crossing.yaml")
    report.go_back()
    expect(report.locator("#panel h2")).to_have_text("Chapter 1: The quay")
    report.locator("#chapter").select_option("overview")
    box(report, "chapter:2").click()
    box(report, "card:12").click()
    tab(report, "Playtest")
    report.locator("#playtest-player").select_option("careful")
    report.locator("#playtest-chapter").select_option("quay.yaml")
    report.locator("#list-view").evaluate("view => { view.scrollTop = 300; }")
    tab(report, "Files")
    tab(report, "Playtest")
    assert report.locator("#list-view select").evaluate_all("all => all.map(each => each.value)") == [
        "careful",
        "quay.yaml",
    ]
    assert report.locator("#list-view").evaluate("view => view.scrollTop") == 300
    tab(report, "Map")
    for _ in range(3):
        report.keyboard.press("Escape")
    expect(report.locator("#panel h2")).to_contain_text("Chapter 2")
    report.go_back()
    report.reload()
    expect(report.locator("#panel h2")).to_contain_text("Card 12")


def test_the_keyboard_needs_few_keys(report):
    def press(*keys):
        for key in keys:
            report.keyboard.press(key)
        return report.evaluate("(at => at.dataset.key ?? at.ariaLabel ?? at.textContent)(document.activeElement)")

    press("/")
    report.keyboard.type("gate")
    assert press("Tab") == "Card gate · Gangway"
    assert press("ArrowDown") == "Card 1 · Quay"
    assert press("ArrowUp", "ArrowUp") == "Search cards"
    assert press("Enter") == "Card gate · Gangway"
    assert press("Tab") == "Card 1 · Quay"
    assert press("Enter", "Escape") == "card:1"
    below = press("ArrowDown")
    assert box(report, below).bounding_box()["y"] > box(report, "card:1").bounding_box()["y"]
    assert press("Enter").lower().startswith(below.replace(":", " "))
    assert press("m") == below
    assert press("Tab") == "Search cards"


def test_the_map_pans_zooms_hides_and_colours(report):
    before = box(report, "card:1").bounding_box()
    report.mouse.move(20, 400)
    report.mouse.down()
    report.mouse.move(70, 400)
    report.mouse.up()
    assert box(report, "card:1").bounding_box()["x"] == pytest.approx(before["x"] + 50, abs=1)
    report.locator("#map").press("+")
    assert box(report, "card:1").bounding_box()["width"] > before["width"] * 1.2
    for label, hidden in (("Clues", box(report, "clue:1")), ("Returns", report.locator(".of-return").first)):
        expect(hidden).to_be_visible()
        report.get_by_label(label, exact=True).uncheck()
        expect(hidden).to_be_hidden()
    report.get_by_label("How often met").check()
    fill = "shape => getComputedStyle(shape).fill"
    assert len({box(report, f"card:{id}").locator(".shape").evaluate(fill) for id in (1, 2, 3)}) == 3


def test_a_script_that_fails_takes_the_verdict_away(report):
    expect(report.locator("#verdict")).to_contain_text("No errors")
    report.evaluate("report.cards['card:1'].instructions.push({type: 'novel'})")
    box(report, "card:1").click()
    expect(report.get_by_role("alert")).to_contain_text("Unknown block: novel")
    expect(report.locator("#verdict")).to_have_text("Out of date")
    assert "Unknown block" in report.context.trouble.pop()


def test_a_game_with_errors_opens_on_them_and_lights_their_plays(page, write):
    opened(page, write(CELLAR))
    expect(page.locator("#list-view > :nth-child(2)")).to_contain_text("error: soft-lock")
    expect(page.locator("#list-view p.good")).to_have_count(0)
    page.get_by_role("link", name="Show the play on the map").click()
    expect(page.locator(".pin")).to_have_text("point of no return")
    assert lit(page) == {"card:1", "clue:1", "card:2"}
    expect(page.locator("li.no-return")).to_contain_text("roll a 1 with clue 1")
    expect(opened(page, write("cards: [")).locator("#list-view")).to_contain_text("syntax")


def test_authors_text_stays_text(page, write, tmp_path):
    words = '</script><img src=x onerror="alert(1)"><!--' + HOSTILE
    text = json.dumps(words)
    card = f"id: 1, title: {text}, text: {text}, steps: [{{say: {text}}}], choices: [{{text: {text}, to: 1}}]"
    data = report_of(write(f"chapter: {text}\ncards: [{{{card}}}]"), plays=False)
    page.goto(saved(data, tmp_path / "index.html") + "#card=card:1")
    expect(page.locator("#panel .story")).to_have_text(words)
    assert search(page, words) == ["Card 1"]
    assert page.locator("img").count() == 0
