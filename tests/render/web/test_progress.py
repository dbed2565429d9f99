"""What the playable page keeps of plays and notes, and the file that it saves."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import authoring
from tests.support.browser import assert_accessible
from tests.support.games import CELLAR, HOSTILE, ROOT
from tests.support.playable import DOOR, make, moves_of, page_file, playing, press, shows

FIFTY = ["choose 1", *["choose 2"] * 19, *["choose 1", "choose 2"] * 15]


def saved(page, within, file):
    with page.expect_download() as download:
        press(page.locator(within), "Save as a file")
    download.value.save_as(file)
    return download.value.suggested_filename


def test_games_with_one_title_keep_their_own_plays(page, write):
    first = write(DOOR)
    second = shutil.copytree(first, first.with_name("other"))
    playing(page, first, "choose 1, choose 1")
    assert moves_of(playing(page, second)) == []
    shows(page, "#story", "A key lies in the gutter.")
    shows(page, "#notices", "another game or version with this title")
    press(make(page, "choose 2"), "Start again")
    assert_accessible(page)
    press(page.locator("#sheet"), "Start again")
    assert moves_of(page) == []
    press(page, "Your play")
    expect(page.locator("#sheet li span")).to_have_text(["Moves: 1 · card 2", "Moves: 2 · card 3"])
    assert moves_of(playing(page, first)) == ["choose 1", "choose 1"]


@pytest.mark.parametrize(
    "old, new",
    [("gate, to: 3", "gate, to: 3, if: not has 1"), ("gate, to: 3", "gate, to: 1")],
    ids=["shut", "elsewhere"],
)
def test_a_revised_game_says_what_no_longer_fits_and_keeps_it(page, write, old, new):
    playing(page, write(DOOR), ", ".join(FIFTY))
    assert moves_of(playing(page, write(DOOR.replace(old, new)))) == FIFTY[:20]
    shows(page, "#notices", "revised, so your play goes on from move 20 of 50")
    press(page, "Wait")
    press(page, "Copy the old moves")
    expect(page.locator("#notices textarea")).to_have_value(", ".join(FIFTY))
    press(playing(page, write(DOOR)), "Your play")
    shows(page, "#notices", "All your moves still fit.")
    assert_accessible(page)
    press(page, "Go on with it")
    assert moves_of(page) == FIFTY


def test_a_second_tab_catches_up_and_never_moves_from_a_stale_place(page, write):
    # This one misses the browser's word of each change, as a frozen tab does.
    page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    playing(page, write(DOOR), "choose 1")
    other = playing(page.context.new_page(), write(DOOR), "choose 1")
    press(page, "Wait")
    shows(page, "#notices", "You played on in another tab.")
    assert moves_of(page) == ["choose 1", "choose 1"]
    press(page, "Turn the key")
    shows(other, "#story", "The lane.")
    shows(other, "#notices", "This one has caught up.")


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})",
        "const set = Storage.prototype.setItem; Storage.prototype.setItem = function (key, text) {"
        " if (text) throw new DOMException('', 'QuotaExceededError'); set.call(this, key, text); }",
    ],
    ids=["none", "full"],
)
def test_where_storage_refuses_the_page_warns_and_a_file_takes_its_place(page, write, tmp_path, refusal):
    page.add_init_script(refusal)
    playing(page, write(DOOR), "choose 1, choose 1")
    shows(page, "#notices", "This browser won’t keep your play.")
    saved(page, "#notices", tmp_path / "mine.json")
    page.reload()
    press(page, "Your play")
    page.locator("[type=file]").set_input_files(tmp_path / "game" / "game.yaml")
    shows(page, "#sheet", "game.yaml isn’t a saved play of this game.")
    page.locator("[type=file]").set_input_files(tmp_path / "mine.json")
    shows(page, "#story", "The gate is locked.")


def test_notes_outlast_undo_and_a_new_start_and_reach_the_author(page, write, tmp_path):
    playing(page, write(DOOR), "choose 1, choose 1").keyboard.press("n")
    page.keyboard.type("Turn 1 or 2?\n")
    page.keyboard.insert_text(HOSTILE)
    assert_accessible(page)
    page.reload()
    expect(page.locator(".card .note")).to_have_text(f"Turn 1 or 2?\n{HOSTILE}")
    page.keyboard.press("u")
    press(page, "Note on card 2")
    page.keyboard.type("Never mind")
    page.locator("#note-text").clear()
    press(page, "Done")
    press(make(page, "choose 1, choose 1, finish").locator("#moves"), "Start again")
    press(page.locator("#sheet"), "Start again")
    press(make(page, "choose 2"), "Your play")
    page.get_by_label("Your name").fill("Ada / L.")
    assert saved(page, "#sheet", tmp_path / "sent.json").startswith("Test-Ada-L-20")
    real = authoring.playtest(tmp_path / "game", plays=1, feedback=[tmp_path / "sent.json"])["real"]
    assert [(each["outcome"], len(each["moves"])) for each in real["plays"]] == [("finished", 4), ("unfinished", 1)]
    (note,) = real["notes"]
    assert (note["tester"], note["card"], note["text"]) == ("Ada / L.", "3", f"Turn 1 or 2?\n{HOSTILE}")
    assert (note["moves"], note["card_has_changed"]) == (["choose 1", "choose 1"], False)


def test_what_is_stored_in_each_format_opens_and_what_is_damaged_doesnt_stop_play(page, write):
    stored = {n: (ROOT / "tests" / "stored" / f"browser-play-format-{n}.json").read_text() for n in (1, 2)}
    key = playing(page, write(CELLAR)).evaluate("PROGRESS_KEY")

    def opened_with(key, text):
        page.evaluate("([key, text]) => { localStorage.clear(); localStorage.setItem(key, text); }", [key, text])
        page.goto(page_file(write(CELLAR)).as_uri())
        return moves_of(page)

    assert key == "storydeck progress 2 7691b65e5de8 Test"
    assert opened_with(key, stored[2]) == ["no", "choose 1"]
    expect(page.locator(".note")).to_have_text("Too dark")
    assert opened_with("storydeck play Test", stored[1]) == ["no", "choose 1"]
    assert make(page, "choose 2").evaluate("localStorage['storydeck play Test']") == stored[1]
    assert opened_with("storydeck play Test", json.dumps({"format": 1, "moves": ["no", "choose 7"]})) == ["no"]
    shows(page, "#notices", "from move 1 of 2")
    for damaged in ("{", "null", '{"plays": [{"moves": 3}], "notes": []}', '{"plays": [], "notes": []}'):
        assert opened_with(key, damaged) == []
