"""The report, the playable page and the live preview, in the system's Chromium."""

import json
import random
import threading
from http.client import HTTPConnection

import pytest
from playwright.sync_api import Error, expect

from authoring.engine.play import Play
from authoring.language.numbers import Numbers
from authoring.language.wording.phrases import flat
from authoring.render.presenter.views import Line
from authoring.render.terminal.screen import Screen
from authoring.render.web.playable import playable_page
from authoring.render.web.preview import Preview
from tests.support.browser import opened
from tests.support.games import CELLAR, FAIR, FAIR_RULES, HOSTILE, ROOT, SAMPLE, machine_of, on_disk, played
from tests.support.wild_games import wild_game

WITH_RETURN = CELLAR.replace("ending: Free", "ending: Free, returns: [{text: Again, to: 2, steps: [{danger: 2}]}]")


def box(page, key):
    return page.locator(f'.box[data-key="{key}"]:not(.stub)')


def lit(page):
    return {each.get_attribute("data-key") for each in page.locator(".box.lit").all()}


def test_a_card_is_read_from_the_map_and_found_by_search(page, write):
    box(opened(page, write(WITH_RETURN)), "card:2").click()
    for part in ("The hatch slams.", "chapter-1.yaml:10", "if has 1", "Ways in", "Card 1 · Shed"):
        expect(page.locator("#panel")).to_contain_text(part)
    page.keyboard.press("/")
    page.keyboard.type("coal")
    assert lit(page) == {"card:3"}
    page.keyboard.press("Enter")
    expect(page.locator("#panel h2")).to_have_text("Card 3")


def test_the_report_tells_the_ways_through_a_games_own_mechanics(page, write):
    game = """
    counters: {hp: {max: 3, start: 1, at_min: [{end: Slain}]}}
    routines: {dig: {name: Dig, steps: [{roll: 1d6, results: {1-3: [{gain: 1}], 4+: [{add: {hp: -1}}]}}]}}
    """
    chapter = """
    cards: [{id: 1, text: x, steps: [{do: dig}], goal: true}]
    clues: [{id: 1, kind: item, name: Ore, text: t}]
    """
    box(opened(page, write(chapter, game=game)), "card:1").click()
    for part in ("gain · by Dig · on a roll of 1-3", "Ending: Slain", "by hp at 0"):
        expect(page.locator("#panel")).to_contain_text(part)
    page.get_by_role("link", name="Items").click()
    expect(page.locator('td[data-label="Found"]')).to_contain_text("card 1")


def test_the_map_pans_zooms_hides_and_colours(page, write):
    before = box(opened(page, write(WITH_RETURN)), "card:1").bounding_box()
    page.mouse.move(60, 400)
    page.mouse.down()
    page.mouse.move(110, 400)
    page.mouse.up()
    assert box(page, "card:1").bounding_box()["x"] == pytest.approx(before["x"] + 50, abs=1)
    page.locator("#map").press("+")
    assert box(page, "card:1").bounding_box()["width"] > before["width"] * 1.2
    for label, hidden in (("Clues", box(page, "clue:1")), ("Returns", page.locator(".box.stub"))):
        expect(hidden).to_be_visible()
        page.get_by_label(label, exact=True).uncheck()
        expect(hidden).to_be_hidden()
    page.get_by_label("How often met").check()
    fills = [
        box(page, key).locator(".shape").evaluate("shape => getComputedStyle(shape).fill")
        for key in ("card:1", "card:2", "card:3")
    ]
    assert fills[0] == fills[1] != fills[2]
    box(page, "card:4").press("Enter")
    expect(page.locator("#panel")).to_contain_text("Ending: Free")


def test_a_finding_lights_its_play_and_the_lists_are_filled(page, write):
    opened(page, write(WITH_RETURN)).get_by_role("link", name="Findings").click()
    page.get_by_role("link", name="Show the play on the map").click()
    expect(page.locator(".pin")).to_have_text("point of no return")
    assert lit(page) == {"card:1", "clue:1", "card:2"}
    expect(page.locator("li.no-return")).to_contain_text("roll a 1 with clue 1")
    views = {
        "Returns": "Raise Danger Meter by 2.",
        "Items": "on a 1 in a strength challenge",
        "Playtest": "Card 2 · has 1",
        "Files": "play.html",
    }
    page.set_viewport_size({"width": 360, "height": 700})
    for view, text in views.items():
        page.locator("#tabs").get_by_role("link", name=view).click()
        expect(page.locator("#list-view")).to_contain_text(text)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_authors_text_stays_text_in_both_pages(page, write):
    words = '</script><img src=x onerror="alert(1)"><!--' + HOSTILE
    text = json.dumps(words)
    folder = write(
        f"chapter: {text}\ncards: [{{id: 1, title: {text}, text: {text}, choices: [{{text: {text}, to: 1}}]}}]"
    )
    box(opened(page, folder), "card:1").click()
    expect(page.locator("#panel .story")).to_have_text(words)
    assert page.locator("img").count() == 0
    expect(opened(page, folder, "play.html").locator(".card p")).to_have_text(words)
    assert page.locator("img").count() == 0


def test_a_report_is_written_for_a_game_that_cant_be_read(page, write):
    expect(opened(page, write("cards: [")).locator("#panel")).to_contain_text("syntax")


def test_playing_with_undo_saved_progress_and_copied_moves(page, write):
    folder = write(CELLAR)
    opened(page, folder, "play.html")
    assert "hatch" not in page.content().split("<script>")[0]
    for name in ("Try it", "Roll + Crowbar", "Go down"):
        page.get_by_role("button", name=name).click()
    page.reload()
    expect(page.locator("#story")).to_contain_text("The hatch slams.")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#story")).to_contain_text("with Crowbar")
    page.get_by_role("button", name="Copy moves").click()
    assert played(folder, page.locator("textarea").input_value()) == page.evaluate("play.summary()")


def test_progress_kept_in_format_1_opens(page, write):
    saved = (ROOT / "tests" / "stored" / "browser-play-format-1.json").read_text()
    opened(page, write(CELLAR), "play.html").evaluate(
        "saved => localStorage.setItem('storydeck play Test', saved)", saved
    )
    page.reload()
    assert page.evaluate("play.summary()")["card"] == "2"


SHOWN = """moves => {
  const words = (text, moment) => h('p', null, filled(text, moment)).textContent;
  const shown = () => ({
    state: play.summary(),
    story: story(play.rests.at(-1)).map(([view, moment]) => view.text ? words(view.text, moment) : view.number),
    note: words(data.views[play.place.prompt].note),
    offers: offers().map(offer => [offer.move, words(offer.label), offer.isOpen]),
  });
  start({hasBegun: true});
  return [shown(), ...moves.map(move => (make(move), shown()))];
}"""


def shown_by(showing):
    play, legal = showing.play, showing.legal()
    told = showing.story(play.rests[-2] if play.moves else None)
    return {
        "state": play.as_json(),
        "story": [flat(showing.filled(view.text, at)) if isinstance(view, Line) else view.number for view, at in told],
        "note": flat(showing.filled(showing.prompt().note)),
        "offers": [[each.move, flat(showing.filled(each.label)), each.move in legal] for each in showing.offers()],
    }


def test_the_page_plays_and_tells_as_the_command_does(page, tmp_path):
    def compare(folder, seed, length):
        play, dice = Play(machine_of(folder)), random.Random(seed)
        screen = Screen(play)
        expected = [shown_by(screen.showing)]
        while play.legal() and len(expected) < length:
            play.make(str(dice.choice(list(play.legal()))))
            expected.append(shown_by(screen.showing))
            assert [*screen.story(play.rests[-2]), *screen.status(), *screen.question()]
        (tmp_path / f"{seed}.html").write_bytes(playable_page(play.program, Numbers(play.program.game)))
        page.goto((tmp_path / f"{seed}.html").as_uri())
        assert json.loads(page.evaluate(f"moves => JSON.stringify(({SHOWN})(moves))", play.moves)) == expected

    compare(SAMPLE, -1, 200)
    for seed in range(20):
        with on_disk(wild_game(random.Random(seed), mechanics=seed >= 4)) as folder:
            compare(folder, seed, 40)


@pytest.fixture
def fair(page, write, tmp_path):
    program = machine_of(write(FAIR, game=FAIR_RULES)).program
    (tmp_path / "fair.html").write_bytes(playable_page(program, Numbers(program.game)))
    page.goto((tmp_path / "fair.html").as_uri())
    return page


def test_a_hidden_option_is_taken_by_typing_its_number(fair):
    for left_out in ("Whisper", "Danger", "Psychic", "Falls left"):
        assert left_out not in fair.locator("#table").inner_text()
    fair.get_by_label("Worked out a number?").press_sequentially("12\n")
    expect(fair.locator("#moves")).to_contain_text("12 leads nowhere from here.")
    fair.keyboard.type("40\n")
    expect(fair.locator("#story")).to_contain_text("Behind the tents.")


def test_the_page_throws_each_die(fair):
    fair.get_by_role("button", name="Step into the ring").click()
    expect(fair.locator("#moves .gauges")).to_have_text("Grit 2Falls left 1")
    fair.evaluate("() => { const falls = [0.99, 0.2]; Math.random = () => falls.pop(); }")
    fair.get_by_role("button", name="Roll 2d6").click()
    assert fair.evaluate("play.moves") == ["choose 2", "roll 8"]


@pytest.mark.parametrize(
    "script",
    [
        "play.holds(['new'], [])",
        "play.apply([['new']], play.now)",
        "draw({view: 'new'})",
        "drawLine({kind: 'new', text: []})",
    ],
)
def test_the_page_refuses_what_it_doesnt_know(fair, script):
    with pytest.raises(Error, match=r"Unknown .*: new"):
        fair.evaluate(script)


@pytest.fixture
def preview(write):
    preview = Preview(write(CELLAR) / "game.yaml", 0, 10**6, lambda report: None)
    thread = threading.Thread(target=preview.run)
    thread.start()
    yield preview
    preview.stopped.set()
    thread.join()


def test_a_save_refreshes_the_page_and_keeps_its_place(page, write, preview):
    page.goto(preview.url)
    expect(page.get_by_label("How often met")).to_be_enabled()
    box(page, "card:2").click()
    page.get_by_label("Zoom in").click()
    camera = page.locator("#world").get_attribute("transform")
    write(CELLAR.replace("text: Air.,", 'text: "Air,'))
    expect(page.locator("#panel")).to_contain_text("syntax")
    write(CELLAR.replace("The hatch slams.", "The hatch sighs.").replace(", if: has 1", ""))
    expect(page.locator("#verdict")).to_have_text("No errors")
    expect(page.locator("#panel")).to_contain_text("The hatch sighs.")
    expect(page.locator("#world")).to_have_attribute("transform", camera)


def test_only_what_was_built_is_served_and_only_on_loopback(preview):
    def status(path, host="localhost"):
        connection = HTTPConnection(*preview.server.server_address, timeout=30)
        connection.request("GET", path, headers={"Host": host})
        return connection.getresponse().status

    assert preview.server.server_address[0] == "127.0.0.1"
    assert [status(path) for path in ("/", "/play.html", "/game.yaml", "/../game/game.yaml")] == [200, 200, 404, 404]
    assert status("/", host="elsewhere.example") == 403
