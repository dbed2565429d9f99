import html

import pytest

import authoring
from tests.interchange.twine.locked_out import LOCKED_OUT
from tests.support.games import found, played


@pytest.mark.parametrize("format", LOCKED_OUT)
@pytest.mark.parametrize("is_stated", [True, False])
def test_logic_is_carried_over_so_that_the_proof_finds_the_soft_lock(imported, format, is_stated):
    cards = imported(LOCKED_OUT[format], format if is_stated else None)
    assert cards["Hall"]["choices"] == [
        {"text": "Out", "to": "Out", "if": "key"},
        {"text": "Wait", "to": "Hall", "if": "not key"},
    ]
    assert ("soft-lock", "Hall") in found(imported.folder)
    assert "Check that each is one: “Out”" in imported.remarks
    assert imported.remarks.endswith("assignments and conditions (100%).")


def test_twee_and_html_give_the_same_cards_and_an_archive_asks_which(imported):
    passages = {"The [Door] & <more>": "a &amp; ''b''\n:: c\n[[On -> 2 ]]", "2": "[[Back|Nowhere]]"}
    twee = ':: StoryData\n{"start": "The [Door] & <more>", "format": "Harlowe"}\n:: 2 {bad\n[[Back|Nowhere]]\n'
    cards = imported(twee + ":: The \\[Door\\] & <more> {\"position\":\"1,1\"}\na &amp; ''b''\n\\:: c\n[[On -> 2 ]]")
    assert "isn't JSON" in imported.remarks
    assert cards["The-Door-more"] == {
        "id": "The-Door-more",
        "text": "a & **b**\n\n:: c\n",
        "choices": [{"text": "On", "to": 2}],
    }
    assert found(imported.folder)[-1] == ("unknown-card", "2")
    inner = "".join(
        f'<tw-passagedata pid="{pid}" name="{html.escape(name)}">{html.escape(text)}</tw-passagedata>'
        for pid, (name, text) in enumerate(passages.items(), 7)
    )
    archive = "".join(
        f'<tw-storydata name="{name}" startnode="7" format="Harlowe">{inner}</tw-storydata>' for name in ("One", "Two")
    )
    with pytest.raises(authoring.StorydeckError, match="--story"):
        imported(archive, name="archive.html")
    assert imported(archive, name="archive.html", story="two") == cards


@pytest.mark.parametrize(
    ("link", "choice"),
    [
        ("[[a->b->End]]", "a->b"),
        ("[[End<-a<-b]]", "a<-b"),
        ("[[a|b|End]]", "a|b"),
        ("* [[ End ]]", "End"),
        ('<a data-passage="End">a</a>', "a"),
    ],
)
def test_links_split_as_twine_splits_them(imported, link, choice):
    assert imported(f":: Start\n{link}\n:: End\nx", "SugarCube")["Start"] == {
        "id": "Start",
        "text": "",
        "choices": [{"text": choice, "to": "End"}],
    }


@pytest.mark.parametrize(
    ("format", "text", "ours"),
    [
        (
            "SugarCube",
            "!Head\n//a// ''b '' <i>c</i> 2*3 {x} see [[it|Start]]\\\n go",
            "**Head**\n\n*a* **b** *c* 2\\*3 \\{x} see it go\n",
        ),
        ("Harlowe", "**a** *b* `[c]` http://a.b//c |tag>[d]", "**a** *b* [c] http://a.b//c d"),
        ("Chapbook", "_a_ snake_case_name\n__b__", "*a* snake_case_name **b**"),
    ],
)
def test_markup_becomes_our_text(imported, format, text, ours):
    assert imported(f":: Start\n{text}", format)["Start"]["text"] == ours


def test_a_links_condition_is_asked_where_it_stands(imported):
    imported(
        ":: Start\n<<if not $been>>[[First|Start]]<<else>>[[End]]<</if>><<set $been to true>>\n:: End\nx", "SugarCube"
    )
    assert [played(imported.folder, moves)["next"] for moves in ("", "choose 1")] == [["choose 1"], ["choose 2"]]


def test_numbers_words_and_visits_become_conditions(imported):
    changes = '(set: $gold to it + 2, $tool to "axe")'
    links = '(if: $gold >= 4 and < 6)[[[Rich]]](else-if: $tool is "saw" or (visited: "Rich"))[[[End]]] [[Start]]'
    story = f":: Start\n{changes}{links}\n:: Rich\n[[Start]]\n:: End\nx"
    imported(story, "Harlowe")
    nexts = [played(imported.folder, moves)["next"] for moves in ("", "choose 3", "choose 3, choose 1, choose 1")]
    assert nexts == [["choose 3"], ["choose 1", "choose 3"], ["choose 2", "choose 3"]]


def test_a_link_back_leads_to_where_the_player_came_from(imported):
    imported(":: Start\n[[Map]] [[Two]]\n:: Two\n[[Map]] [[End]]\n:: Map\n<<return>>\n:: End\nx", "SugarCube")
    assert (found(imported.folder), imported.cards["Map"]["choices"]) == ([], [{"text": "Back", "back": True}])
    assert played(imported.folder, "choose 2, choose 1, choose 1")["card"] == "Two"


def test_import_never_overwrites_a_game(imported, run):
    imported(":: Start\nx")
    result = run("import", "story.twee", "-o", imported.folder)
    assert (result.exit_code, "never overwrites" in result.stderr) == (2, True)


def start_card(imported, format, text):
    setup = {
        "SugarCube": "<<set $k to false>>",
        "Harlowe": "(set: $k to false)",
        "Snowman": "<% s.k = false %>",
        "Chapbook": "k: false\n--\n",
    }
    sets, toggles = setup[format], setup[format].replace("false", "true")
    first = f":: First\n{sets}[[Start]] [[A]]\n:: Start\n{text}\n"
    about = f':: StoryData\n{{"format": "{format}", "start": "First"}}\n'
    return imported(f"{about}{first}:: A\n{toggles}a [[Start]]\n:: B\nb")["Start"]


@pytest.mark.parametrize(
    ("format", "text", "choices"),
    [
        (
            "SugarCube",
            '<<link "Go">><<goto "A">><<set $k to true>><</link>>',
            [{"text": "Go", "to": "A", "steps": [{"mark": "k"}]}],
        ),
        ("SugarCube", "<<button [img[art/old_key.png][A]]>><</button>>", [{"text": "old key", "to": "A"}]),
        ("Harlowe", """(link: "<img src='" + "a/map.png" + "'>")[(goto: "A")]""", [{"text": "map", "to": "A"}]),
        (
            "SugarCube",
            '<<set _a to ["x"]>><<for _i to 0; _i lt _a.length; _i++>>[img[_a[_i] + ".png"][B][$n to _i + 4]]<</for>>',
            [{"text": "Go on", "to": "B", "steps": [{"set": {"n": 4}}]}],
        ),
        ("SugarCube", "<<silently>><<if $k>>no<</if>>[[A]]<</silently>>[[B]]", [{"text": "B", "to": "B"}]),
        ("SugarCube", '<<link "Look">><<replace "#x">>[[B]]<</replace>><</link>>', [{"text": "B", "to": "B"}]),
        ("SugarCube", "<<if visited() lte 1>>[[A]]<</if>>", [{"text": "A", "to": "A", "if": "not seen Start"}]),
        (
            "Harlowe",
            '(if: $k)(link-goto: "A")(else:)\n[[B]]',
            [{"text": "A", "to": "A", "if": "k"}, {"text": "B", "to": "B", "if": "not k"}],
        ),
        (
            "Harlowe",
            '|s>[[Secret->A]] (after: 9s)[(go-to: "B")]',
            [{"text": "Secret", "to": "A"}, {"text": "Wait", "to": "B"}],
        ),
        ("Harlowe", '|d>[door] (click: ?d)[(goto: "A")]', [{"text": "door", "to": "A"}]),
        ("Harlowe", '(if: (history:) does not contain "B")[[[A]]]', [{"text": "A", "to": "A", "if": "not seen B"}]),
        ("Chapbook", "[if !k]\n[[A]]", [{"text": "A", "to": "A", "if": "not k"}]),
        (
            "Snowman",
            "<% if (s.k) { s.j = 1; %>[[A]]<% s.j = 2; } %> [[B]]",
            [{"text": "A", "to": "A", "if": "k"}, {"text": "B", "to": "B"}],
        ),
    ],
)
def test_idioms_that_make_choices(imported, format, text, choices):
    assert start_card(imported, format, text)["choices"] == choices


def test_a_click_doesnt_open_a_link_that_was_already_hidden(imported):
    imported(':: Start\n(link: "Take")[(set: $k to true)](if: $k is true)[[[A]]] [[Start]]\n:: A\na', "Harlowe")
    assert [imported.links(*moves) for moves in (["yes"], ["yes", "Start", "no"])] == [["Start"], ["A", "Start"]]


def test_a_goto_by_chance_keeps_its_targets(imported):
    card = start_card(imported, "Harlowe", '(goto: (either: "A", "B", "B"))')
    assert card["steps"] == [{"roll": "1d3", "results": {1: [{"goto": "A"}], "2-3": [{"goto": "B"}]}}]


@pytest.mark.parametrize(
    ("format", "text", "ours"),
    [
        ("Harlowe", 'A door. (click: "door")[It is shut.] [[Run->A]] [[Hide->B]]', "A door. It is shut."),
        ("Harlowe", '{The (link-reveal: "cat")[, black,]\nsat (print: "down").}', "The cat, black, sat down."),
        ("SugarCube", "<h2>Top</h2>a == b == c ''x\ny''", "**Top**\n\na == b == c **x**\n\n**y**\n"),
    ],
)
def test_idioms_that_make_text(imported, format, text, ours):
    assert start_card(imported, format, text)["text"] == ours


def test_a_word_that_varies_takes_its_sentence_along(imported):
    card = start_card(imported, "Harlowe", "Look. The door is (if: $k)[open](else:)[shut], as ever.")
    varied = {
        "if": "k",
        "then": [{"say": "The door is open, as ever."}],
        "else": [{"say": "The door is shut, as ever."}],
    }
    assert (card["text"], card["steps"]) == ("Look.", [varied])


@pytest.mark.parametrize("opening", ["(if:", "`", "{{{", "<%", "<!--", "[img[", "[["])
def test_a_tangle_is_kept_as_a_mark(imported, opening):
    card = start_card(imported, "Harlowe", opening * 100_000)
    assert (card["text"], card["not_imported"][0]["what"][:50]) == ("", (opening * 50)[:50])


def test_spaces_can_tell_two_passages_of_a_page_apart(imported):
    texts = {"Start": "[[a->On]] [[b->On ]] [[c-> Off]]", "On": "One.", "On ": "Two.", "Off ": "Three."}
    inner = "".join(
        f'<tw-passagedata name="{name}">{html.escape(text)}</tw-passagedata>' for name, text in texts.items()
    )
    cards = imported(f'<tw-storydata format="Harlowe" startnode="1">{inner}</tw-storydata>', name="story.html")
    assert [cards[each["to"]]["text"] for each in cards["Start"]["choices"]] == ["One.", "Two.", "Three."]


def test_a_link_can_lead_to_a_special_passage(imported):
    imported(":: StoryInit\n<<set $n to 0>>[[Start]]\n:: Start\n[[Reset|StoryInit]] [[End]]\n:: End\nx", "SugarCube")
    assert (imported.found("error"), imported.links("Reset")) == ([], ["Start"])


def test_a_typewriter_shows_all_its_text(imported):
    keys = "(set: $at to 1)|o>[](live: 20ms)[(append: ?o)[(print: $line's $at)](set: $at to it + 1)]"
    assert imported(f':: Start\n(set: $line to "Rain again."){keys}', "Harlowe")["Start"]["text"] == "Rain again."


def test_a_hard_proof_is_left_to_validate(tmp_path, monkeypatch):
    monkeypatch.setattr("authoring.interchange.files._FIRST_LOOK", 1)
    story = ":: Start\n[[Hall]] [[Yard]]\n\n:: Hall\n[[Start]]\n\n:: Yard\nThe end."
    (tmp_path / "story.twee").write_text(story, encoding="utf-8")
    result = authoring.import_story(tmp_path / "story.twee", tmp_path / "game")
    assert [remark for remark in result.remarks if "left some questions open" in remark]
    assert "undecided" not in {each.rule for each in authoring.validate(tmp_path / "game").findings}


@pytest.mark.parametrize("format", ["harlowe", "sugarcube", "chapbook", "snowman"])
def test_a_passage_with_no_name_is_given_one(tmp_path, format):
    story = ":: StoryInit [startup]\n(set: $key to false)\n:: \nA hall. [[Yard]]\n:: Yard\nThe end."
    (tmp_path / "story.twee").write_text(story, encoding="utf-8")
    result = authoring.import_story(
        tmp_path / "story.twee", tmp_path / "game", authoring.ImportOptions(story_format=format)
    )
    assert "A passage has no name, so it is called “Untitled”." in result.remarks
    assert any("A hall." in card.text.value for card in authoring.load(tmp_path / "game").cards.values())
