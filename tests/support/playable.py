"""Opens a game's playable page without building all the rest, and plays in it."""

from playwright.sync_api import expect

from authoring.language.moves import split_moves
from authoring.render.web.playable import playable_page
from tests.support.games import machine_of

DOOR = """
chapter: The yard
goal: Get out of the yard.
cards:
  - id: 1
    text: A key lies in the gutter.
    choices: [{text: Pick it up, to: 2, steps: [{draw: 1}]}, {text: Walk on, to: 2}]
  - {id: 2, text: A high wall., choices: [{text: Try the gate, to: 3}, {text: Wait, to: 2}]}
  - {id: 3, text: The gate is locked., choices: [{text: Turn the key, to: 4, if: has 1}, {text: Step back, to: 2}]}
  - {id: 4, text: The lane., ending: Away}
clues: [{id: 1, kind: item, name: Key, text: Rusty.}]
"""


def page_file(folder):
    program, file = machine_of(folder).program, folder.parent / f"{folder.name}.html"
    file.write_bytes(playable_page(program))
    return file


def playing(page, folder, moves=""):
    page.goto(page_file(folder).as_uri())
    return make(page, moves)


def make(page, moves):
    """As the buttons do, but with dice that fall as they are told."""
    expected = moves_of(page) + split_moves(moves)
    page.evaluate("moves => moves.forEach(make)", split_moves(moves))
    assert moves_of(page) == expected
    return page


def moves_of(page):
    return page.evaluate("play.moves")


def press(within, name):
    within.get_by_role("button", name=name).click()


def shows(page, selector, *texts):
    for text in texts:
        expect(page.locator(selector)).to_contain_text(text)
