"""What the real story formats show. `test_engines` checks the same rows against them, where it can."""

import pytest

EITHER = {
    "Harlowe": "{}(if: {})[ [[A]] ](else:)[ [[B]] ]",
    "SugarCube": "{}<<if {}>>[[A]]<<else>>[[B]]<</if>>",
    "Chapbook": "{}\n--\n[if {}]\n[[A]]\n[else]\n[[B]]",
    "Snowman": "<% {} %><% if ({}) {{ %>[[A]]<% }} else {{ %>[[B]]<% }} %>",
}
# The format, what is done first, a condition, and the links that are then shown.
CONDITIONS = [
    ("Harlowe", "(set: $x to true, $y to false)", "$x or $y and $y", "B"),
    ("Harlowe", "(set: $x to 4, $y to 7)", "$x or $y is 4", "A"),
    ("Harlowe", "(set: $x to 2, $y to 7)", "$x and $y > 3", "B"),
    ("Harlowe", "(set: $x to false, $y to false)", "$x and $y is false", "B"),
    ("Harlowe", "(set: $x to 3)", "$x is 1 or 2 or 3", "A"),
    ("Harlowe", "(set: $x to 3)", "$x is > 2 and it is not > 3", "A"),
    ("Harlowe", "(set: $x to 3)", "$x is not 1 or 2", "AB"),
    ("Harlowe", "(set: $x to false, $y to true)", "$x and $y is not true", "AB"),
    ("Harlowe", "(set: $x to false, $y to true)", "$x is true and $x and $y is not true", "B"),
    ("Harlowe", "", "$lamp is false", "B"),
    ("Harlowe", "", "$lamp is 0", "A"),
    ("Harlowe", "", "$lamp", "AB"),
    ("Harlowe", "(if: true)[x]", "not $lamp", "A"),
    ("Harlowe", "(set: $x to 1)", "$x is true", "B"),
    ("Harlowe", "(set: $x to 1)", "$x = 1", "AB"),
    ("Harlowe", "(set: $x to 5)(set: $x to 6, $y to $x + 1, $z to $x)", "$y is 6 and $z is 6", "A"),
    ("Harlowe", '(set: $x to 1)(set: $x to it + "a")', "$x is 1", "A"),
    ("Harlowe", "(set: _t to 1)(if: true)[(set: _t to 2)]", "_t is 2", "A"),
    ("Harlowe", "", '(history:) contains "Start"', "B"),
    ("Harlowe", "", '(visited: "Start")', "A"),
    ("Harlowe", "", "visits is 1", "A"),
    ("Harlowe", "", '(history: where its name contains "Sta")\'s length is 0', "A"),
    ("Harlowe", '(set: $b to (a: "x", "y"))(set: $b to it - (a: "x"))', '$b contains "y" and $b\'s length is 1', "A"),
    ("Harlowe", '(set: $d to (dm: "hp", 3))(set: $d\'s hp to it - 1)', "$d's hp is 2", "A"),
    ("SugarCube", "", "$lamp is false", "B"),
    ("SugarCube", "", "$lamp eq false", "B"),
    ("SugarCube", "", "$gold lt 9", "B"),
    ("SugarCube", "", "not $lamp and ndef $lamp", "A"),
    ("SugarCube", "<<set $gold += 1>>", "$gold gt 0 or $gold lte 0", "B"),
    ("SugarCube", "<<set $x to 1>>", "$x is true", "B"),
    ("SugarCube", "<<set $x to 1>>", "$x eq true", "A"),
    ("SugarCube", "<<set $x to 2>>", "$x is not 1", "B"),
    ("SugarCube", "<<set $x to true, $y to false>>", "$x or $y and $y", "A"),
    ("SugarCube", "<<set $x to 3>><<unset $x>>", "def $x", "B"),
    ("SugarCube", "", 'visited("Start") is 1', "A"),
    ("SugarCube", "", '$bag.includes("x")', ""),
    ("SugarCube", '<<set $b to []>><<run $b.push("x", "y")>>', '$b.includesAll("x", "y")', "A"),
    ("SugarCube", "<<set $o to {hp: 3}>><<set $o.hp-->>", "Math.clamp($o.hp * 2, 0, 3) is 3", "A"),
    ("SugarCube", "<<set $n to 0>><<for _i to 0; _i lt 3; _i++>><<set $n += _i>><</for>>", "$n is 3", "A"),
    ("SugarCube", "<<set $a to new Array(2).fill(0)>><<set $a[1] to 7>>", "$a.includes(7) and $a.length is 2", "A"),
    ("SugarCube", "<<set $a to [5, 5]>><<set $a[1] to 7>>", "$a.includes(1)", "B"),
    (
        "SugarCube",
        "<<set $t to [{n: 2}, {n: 3}], $s to 0>><<for _e range $t>><<set $s += _e.n>><</for>>",
        "$s is 5",
        "A",
    ),
    ("SugarCube", "<<set $t to [{n: 2}, {n: 3}]>><<set $t[1].n++>>", "$t[1].n is 4 and $t.length is 2", "A"),
    ("SugarCube", '<<set $p to [["x", 53.40811025940036123]]>>', "$p[0][1] gt 53", "A"),
    ("SugarCube", "", "Save.slots.has(0)", "B"),
    ("Harlowe", "", '(saved-games:) contains "A"', "B"),
    ("Harlowe", '(set: $t to (a: (dm: "n", 2), (dm: "n", 3)))', "$t's last's n is 3 and $t's 1st's n is 2", "A"),
    ("Harlowe", "", '(substring: "lamp", 2, 3) is "am"', "A"),
    ("Chapbook", "n: 1", "passage.visits === n", "A"),
    ("Chapbook", "n: 1\nn (n === 1): n + 1", "n > 1", "A"),
    ("Snowman", "s.n = 1; s.n++", "s.n === 2 && !s.lamp", "A"),
]
# The format, its passages, the clicks, and the links that are then shown.
PLAYS = [
    ("Harlowe", '(set: $to to "M")[[C->$to]]\n:: $to\n[[A]]\n:: M\n[[B]]', ["C"], "B"),
    ("Harlowe", "(if: true)[ [[A]] ](else-if: $lamp)[ [[B]] ]", [], "AB"),
    ("Harlowe", "[[A(set: $x to 1)->A]] [[M]]\n:: M\n(if: $x is 1)[ [[B]] ]", ["M"], "B"),
    ("Harlowe", '(go-to: "M")(set: $x to 1)\n:: M\n(if: $x is 1)[ [[A]] ](else:)[ [[B]] ]', [], "B"),
    ("Harlowe", "(if: true)[x] [plain] (else:)[ [[B]] ] [[A]]", [], "A"),
    ("Harlowe", '|h)[ [[A]] ](link: "C")[(set: $x to 1)(show: ?h)] [[B]]', ["C"], "AB"),
    ("SugarCube", '<<goto "M">><<set $x to 1>>\n:: M\n<<if $x is 1>>[[A]]<<else>>[[B]]<</if>>', [], "A"),
    ("SugarCube", '<<if true>><<goto "M">><</if>><<goto "N">>\n:: M\n[[A]]\n:: N\n[[B]]', [], "B"),
    ("SugarCube", '<<link "C" "M">><<goto "N">><</link>>\n:: M\n[[A]]\n:: N\n[[B]]', ["C"], "B"),
    ("SugarCube", "<<set _t to true>>[[M]]\n:: M\n<<if _t>>[[A]]<<else>>[[B]]<</if>>", ["M"], "B"),
    ("SugarCube", "<<set $x to 3>><<switch $x>><<case 1>>[[A]]<<case 2 3>>[[B]]<</switch>>", [], "B"),
    ("SugarCube", "[[Start]] <<if visited() is 3>>[[A]]<</if>>", ["Start", "Start"], ["A", "Start"]),
    ("SugarCube", '<<set $x to 1>>\n:: StoryInit\n<<goto "M">>\n:: M\n<<if $x>>[[A]]<<else>>[[B]]<</if>>', [], "A"),
    ("Chapbook", "_t: true\n--\n[[M]]\n:: M\n[unless _t]\n[[A]]\n[else]\n[[B]]", ["M"], "B"),
]
ROWS = [(format, EITHER[format].format(first, test), [], links) for format, first, test, links in CONDITIONS] + PLAYS


def story_of(passages):
    return f":: Start\n{passages}\n:: A\na\n:: B\nb"


@pytest.mark.parametrize(("format", "passages", "clicks", "links"), ROWS)
def test_the_same_links_are_open_as_in_the_engine(imported, format, passages, clicks, links):
    imported(story_of(passages), format)
    assert imported.links(*clicks) == list(links)


def test_a_story_that_cant_be_finished_in_twine_isnt_proved(imported):
    imported(":: Start\n<<if $lamp is false>>[[Cave]]<</if>> [[Hut]]\n:: Hut\n[[Start]]\n:: Cave\nOut.", "SugarCube")
    assert imported.found("error") == [("unreachable-ending", "Cave")]
    assert "The way to “Cave” is never open" in imported.remarks


def test_a_variable_that_may_be_unset_is_neither_true_nor_false(imported):
    hall = "<<if $lamp is false>>[[A]]<</if>><<if $lamp>>[[B]]<</if>>[[Start]]"
    imported(
        story_of(f"[[Hall]] [[Off|Hall][$lamp to false]] [[On|Hall][$lamp to true]]\n:: Hall\n{hall}"), "SugarCube"
    )
    assert [imported.links(way) for way in ("Hall", "Off", "On")] == [["Start"], ["A", "Start"], ["B", "Start"]]
