"""The playable page, in the system's Chromium."""

import json
import random

import pytest
from playwright.sync_api import Error, expect

from authoring.engine.as_json import program_as_json
from authoring.engine.play import Play
from authoring.language.wording.phrases import flat
from authoring.render.presenter.views import Line
from authoring.render.terminal.screen import Screen
from authoring.render.web.playable import playable_page
from tests.support.bag import bag_program
from tests.support.browser import opened
from tests.support.games import CELLAR, FAIR, FAIR_RULES, HOSTILE, ROOT, SAMPLE, machine_of, on_disk, played
from tests.support.small_games import games_with_mechanics, games_with_pieces, stories


def test_authors_text_stays_text_in_the_page(page, write):
    words = '</script><img src=x onerror="alert(1)"><!--' + HOSTILE
    text = json.dumps(words)
    folder = write(
        f"chapter: {text}\ncards: [{{id: 1, title: {text}, text: {text}, choices: [{{text: {text}, to: 1}}]}}]"
    )
    expect(opened(page, folder, "play.html").locator(".card p")).to_have_text(words)
    assert page.locator("img").count() == 0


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
  progress.hasBegun = true;
  const shown = () => ({
    state: play.summary(),
    story: story(play.rests.at(-1)).map(([view, moment]) => view.text ? words(view.text, moment) : view.number),
    note: words(data.views[play.place.prompt].note),
    offers: offers().map(offer =>
      [offer.move, words(offer.label), words(offer.aside), offer.isOpen, warnings(offer).map(line => line.label)]),
  });
  return [shown(), ...moves.map(move => (play.make(move), show(), shown()))];
}"""


def shown_by(shown):
    play = shown.play
    told = shown.story(play.rests[-2] if play.moves else None)
    return {
        "state": play.as_json(),
        "story": [flat(shown.filled(view.text, at)) if isinstance(view, Line) else view.number for view, at in told],
        "note": flat(shown.filled(shown.prompt().note)),
        "offers": [
            [
                each.move,
                *(flat(shown.filled(text)) for text in (each.label, each.aside)),
                shown.is_open(each),
                [line.label for line in shown.warnings(each)],
            ]
            for each in shown.offers()
        ],
    }


def test_the_page_plays_and_tells_as_the_command_does(page, tmp_path):
    def compare(folder, seed, length):
        play, dice = Play(machine_of(folder)), random.Random(seed)
        screen = Screen(play)
        expected = [shown_by(screen.view)]
        while play.legal() and len(expected) < length:
            play.make(str(dice.choice(list(play.legal()))))
            expected.append(shown_by(screen.view))
            assert [*screen.story(play.rests[-2]), *screen.status(), *screen.question()]
        (tmp_path / f"{seed}.html").write_bytes(playable_page(play.program))
        page.goto((tmp_path / f"{seed}.html").as_uri())
        assert json.loads(page.evaluate(f"moves => JSON.stringify(({SHOWN})(moves))", play.moves)) == expected

    compare(SAMPLE, -1, 100)
    for seed, (wild, _) in enumerate([*stories()[:2], *games_with_mechanics()[:6], *games_with_pieces()[:12]]):
        with on_disk(wild) as folder:
            compare(folder, seed, 40)


@pytest.fixture
def fair(page, write, tmp_path):
    program = machine_of(write(FAIR, game=FAIR_RULES)).program
    (tmp_path / "fair.html").write_bytes(playable_page(program))
    page.goto((tmp_path / "fair.html").as_uri())
    return page


def test_a_hidden_option_is_taken_by_typing_its_number(fair):
    for left_out in ("Whisper", "Danger", "Psychic", "Falls left"):
        assert left_out not in fair.locator("#table").inner_text()
    fair.get_by_label("Worked out a number?").press_sequentially("12\n")
    expect(fair.locator("#moves")).to_contain_text("12 leads nowhere from here.")
    fair.keyboard.type("40\n")
    expect(fair.locator("#story")).to_contain_text("Behind the tents.")


def test_the_page_rolls_by_the_weights_of_the_sums(fair):
    fair.get_by_role("button", name="Step into the ring").click()
    expect(fair.locator("#moves .gauges")).to_have_text("Grit 2Falls left 1")
    fair.evaluate("() => { Math.random = () => 25.5 / 36; }")
    fair.get_by_role("button", name="Roll 2d6").click()
    assert fair.evaluate("play.moves") == ["choose 2", "roll 8", "roll 3"]


def test_the_page_draws_by_weights_that_change(fair, write):
    draws = """text => {
      const own = new Play(JSON.parse(text), data.silentSteps), lucks = [0, 1, 2, 3, 4, 5].map(n => (n + 0.5) / 6);
      const draws = () => lucks.map(luck => own.sample(own.choices()[0], luck).slice(-1)).join('');
      return [draws(), own.make('roll 2'), own.make('roll 1') && own.make('choose 1'), draws(), own.make('roll 1')];
    }"""
    core = program_as_json(bag_program(write, red=1, green=0, blue=2))
    assert fair.evaluate(draws, json.dumps(core)) == ["113333", False, True, "333333", False]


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
