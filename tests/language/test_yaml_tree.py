from pathlib import Path

import pytest

from authoring.base.spans import Source
from authoring.language.findings import FaultsError
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped

# libyaml refuses this line, so whatever follows it is read by the second parser.
SECOND = "x-: &ü 1\n"


def read(text):
    return Node.read(Source(Path("x.yaml"), "x.yaml", text))


def refusal(text):
    with pytest.raises(FaultsError) as raised:
        read(text)
    return raised.value.findings[0]


def places(node, shift=0):
    children = [each for _, each in node.entries()] or list(node)
    for child in children:
        yield child.value, child.extent[4], [index - shift for index in child.extent[:4]]
        yield from places(child, shift)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: x\u2028y", "x\u2028y"),
        ("a: x\u2029y\x85z", "x\u2029y\x85z"),
        ("a: |\n  x\u2028y\n  z", "x\u2028y\nz\n"),
        ("a: 'x \u2028 y'", "x \u2028 y"),
        ("a: true\u2028", True),
        ("a: 1 # note\u2028last: more", 1),
        ("b: &tür x\na: *tür", "x"),
        ("b: &act.1 [x]\na: *act.1", ["x"]),
        ("a: {text: ???, to: 2}", {"text": "???", "to": 2}),
        ("a: [?x, ?!]", ["?x", "?!"]),
        ("a: {text: :), to: [:-D]}", {"text": ":)", "to": [":-D"]}),
        ("a: {to:, text:}", {"to": None, "text": None}),
        ("a: |\n  \tx\n  y", "\tx\ny\n"),
        ("a: >\n \n  \tx\n  y\n  z", "\n\tx\ny z\n"),
        ("a: x\n\t", "x"),
        ("a: x\n\t# note", "x"),
        ("a:\n  -\tx\ty\t# note", ["x\ty"]),
        ('a: "\\ud83d\\ude00"', "\U0001f600"),
        ("%YAML 1.3\n%OTHER x\n---\na: no", "no"),
    ],
)
def test_yaml_1_2_is_read_with_exact_places(text, value, line_end):
    text = f"{text}\nlast: end\n".replace("\n", line_end)
    root = read(text)
    assert (root["a"].value, root.tree.findings) == (value, [])
    assert (root["last"].key_span.written, root["last"].span.written) == ("last", "end")
    assert root["last"].span.line == text.count(line_end)


@pytest.mark.parametrize(
    "text",
    [
        "a:\nb:\n  - \n  - {c, d: , e: []}\nf: &g\nh: *g\ni:",
        "a:\tb\tc\t# note\nd: e\n  \tf\ng: |\t# note\n  h\n\n# note\ni: >+\n  j\n\n",
        'a: {"b":1,\n\t"c" :[d: e, "f\\\tg"]}\nh: \'i, :j ?k\n\n  l\'\n',
        *(
            pytest.param(path.read_text(encoding="utf-8"), id=path.name)
            for path in sorted((Path(__file__).parents[2] / "decks/short-weight").glob("*.yaml"))
        ),
    ],
)
def test_both_parsers_give_the_same_values_and_places(text):
    assert list(places(read(SECOND + text), len(SECOND))) == list(places(read(text)))


@pytest.mark.parametrize("first", ["x-: 1\n", SECOND, "x-: a\u2028b\n"])
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a: Part 2: The Door", "A colon and a space"),
        ('a: "Run," she said', "closing quote"),
        ("a: *sigh* she said", "starts with `*`"),
        ("a: &hellip; and then", "starts with `&`"),
        ('a: "Open', "never closed"),
        ("\ta: Tab", "tab"),
        ("a: !bang x", "tag"),
        ('a: "C:\\path"', "backslash"),
        ('a: "\\ud83d"', "backslash"),
        ('a: "\\Uffffffff"', "backslash"),
        ("a: b\x07c", "U+0007"),
        ("a: [{b: 1}", "isn't closed"),
        ("a: {text: ?, to: 2}", "can't start with this character"),
        ("a: @home", "can't start with this character"),
        ("a: " + "[" * 5000, "nested more than 100 deep"),
    ],
    ids=lambda each: each[:20],
)
def test_a_mistake_reads_the_same_from_either_parser(first, line, words):
    finding = refusal(f"{first}{line}\nlast: end\n")
    assert words in finding.message
    assert finding.span.line == 2


def test_aliases_are_limited_in_the_second_parser_too():
    doubling = "".join(f"x-{n}: &ü{n} [*ü{n - 1}, *ü{n - 1}]\n" for n in range(1, 40))
    assert refusal(f"x-0: &ü0 [1, 1]\n{doubling}").rule == "limit"


def test_a_file_whose_lines_end_as_yaml_1_1_allows_still_opens():
    assert read("a: 1\x85b: 2\u2028c: 3").value == {"a": 1, "b": 2, "c": 3}


def test_pasted_separators_count_as_line_and_paragraph_breaks():
    assert unwrapped(read("a: b\u2028c\x85d\u2029e")["a"].string()) == "b c d\n\ne"
