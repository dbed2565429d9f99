"""What SugarCube's macros and links do."""

import re
from collections.abc import Callable
from typing import NamedTuple

from authoring.interchange.twine.formats.expressions import (
    FALSE,
    PREVIOUS,
    STRING,
    UNDO,
    UNREADABLE,
    UNSET,
    Call,
    Expression,
    Literal,
    Name,
    Op,
    call,
    draws_at_random,
    joined,
    root_name,
    text_of,
)
from authoring.interchange.twine.formats.javascript import parse
from authoring.interchange.twine.formats.markup import file_name
from authoring.interchange.twine.formats.parts import (
    WHOLE_PAGE,
    Aside,
    Ask,
    Branch,
    Change,
    Click,
    Definition,
    Each,
    Goto,
    If,
    Include,
    Link,
    Part,
    Parts,
    Restart,
    Set,
    Setting,
    Show,
    Site,
    Stock,
    Unknown,
    Widget,
    after_a_while,
    again_and_again,
    changed_by,
    is_address,
    on_one_line,
    seconds,
    split_link,
    unshown,
    walk,
    with_bodies,
)
from authoring.interchange.twine.formats.statements import statements, temporary

CLAUSES = {"if": ("elseif", "else"), "switch": ("case", "default"), "timed": ("next",)}
CLAUSES |= dict.fromkeys(("cycle", "listbox"), ("option", "optionsfrom"))
PICTURE = re.compile(r"\[[<>]?img\[(?:([^\[\]|]*)\|)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\[(.*)\]\]")
_ARGUMENT = re.compile(rf"{STRING}|\[\[.*?\]\]|\[[<>]?img\[.*?\]\]|`[^`]*`|\S+", re.DOTALL)
_WRAPPERS = ("done", "capture", "type", "do")
_REVEALS = {"linkappend": Click.BECOMES_TEXT, "linkprepend": Click.BECOMES_TEXT, "linkreplace": Click.VANISHES}
_TYPING = ("textbox", "textarea", "numberbox")
_NO_BEARING = re.compile(r"\w*audio\w*|\w*playlist|track|(?:add|remove|toggle)class|copy|stop|redo")
_COUNTING = re.compile(r"\s*_(\w+)\s*(?:=|to)\s*(\d{1,3})\s*;\s*_\1\s*(<=?|lte?)\s*([^;]+?)\s*;\s*_\1\s*\+\+\s*")
_RANGING = re.compile(r"(?s)(?:([$_]\w+)\s*,\s*)?([$_]\w+)\s+range\s+(.+)")
_MOST_ROUNDS = 30


class Clause(NamedTuple):
    """A macro, or a further part of one such as its `<<else>>`."""

    name: str
    code: str
    source: str
    body: list[Part]

    @property
    def arguments(self) -> list[str]:
        return _ARGUMENT.findall(self.code)


def _value(argument: str) -> Expression:
    """A bare word among a macro's arguments is a string."""
    if argument.startswith("[["):
        return Literal(split_link(argument[2:-2])[1])
    is_code = re.match(r"""["'`]|[$_]\w|setup\.|-?[\d.]+$|(true|false|null|undefined)$""", argument)
    return parse(argument.strip("`")) if is_code else Literal(argument)


class Macros:
    def __init__(self, setting: Setting, parse_text: Callable[[str, Setting], Parts]) -> None:
        self.setting, self.parse_text = setting, parse_text

    def target(self, text: str) -> Expression:
        """In a link, what is no passage's name is tried as code."""
        is_code = text.strip() not in self.setting.trimmed and re.match(r"""\s*([$_][A-Za-z]|[\w.]+\(|["'`])""", text)
        return self.named(parse(text)) if is_code else self.setting.passage(text)

    def named(self, value: Expression) -> Expression:
        return value if (name := text_of(value)) is None else self.setting.passage(name)

    def label(self, value: Expression, source: str) -> Parts:
        text = text_of(value)
        if text is None:
            return (Show(value, source),)
        parts = self.parse_text(text, self.setting) if re.search(r"[$_]\w|<<", text) else (text,)
        return tuple(part for part in walk(parts) if isinstance(part, str | Show))

    def link(self, source: str, body: Parts) -> Parts:
        picture = PICTURE.fullmatch(source)
        inner, _, setter = (picture[3] if picture else source[2:-2]).partition("][")
        label, target = split_link(inner)
        if picture:
            label = picture[1] or ("" if "+" in picture[2] or "$" in picture[2] else file_name(picture[2]))
        if target not in self.setting.names and is_address(target):
            return label if label != target else "", Aside(source)
        leads_to = self.target(target)
        code = parse(label) if re.match(r"""\s*([$_][A-Za-z]|["'`]|\w+\()""", label) else UNREADABLE
        words = self.label(Literal(label) if code == UNREADABLE else code, label)
        link = Link(Stock.BACK if code == PREVIOUS else words, leads_to, (*unshown(body), *statements(setter)))
        return (Aside(source), link) if picture else (link,)

    def scripted(self, label: Parts, does: Parts, body: Parts) -> Parts:
        """An element with an `onclick` is a link if that does anything to the story."""
        if any(isinstance(part, Goto | Restart | Set) for part in walk(does)):
            return (Link(label, None, does, Click.STAYS),)
        return *body, *does

    def parts(self, clauses: list[Clause]) -> Parts:
        clause = clauses[0]
        name, code, source = clause[:3]
        body = tuple(part for part in clause.body if part != "")
        values = [*map(_value, clause.arguments), UNREADABLE]
        if name == "if":
            return (If(tuple(map(_branch, clauses))),)
        if name == "switch":
            return _switch(clauses)
        if name in ("set", "run", "remember"):
            return statements(code)
        if name in ("unset", "forget"):
            return tuple(Set(parse(each), UNSET, Site(source)) for each in re.findall(r"[$_][\w.]+", code))
        if name in ("print", "=", "-"):
            return _printed(code, source)
        if name in ("goto", "include", "display"):
            is_call = re.match(r"\w+\(.*\)$", code)
            target = self.target(split_link(code[2:-2])[1]) if code.startswith("[[") else self.named(values[0])
            return ((Goto if name == "goto" else Include)(parse(code) if is_call else target, source),)
        if name in ("link", "button", "click", "choice", "actions", "back", "return", *_REVEALS):
            return self.link_macro(clause, body)
        if name in ("replace", "append", "prepend", "remove"):
            selectors = [each.strip() for each in (text_of(values[0]) or "?").split(",")]
            region = WHOLE_PAGE if selectors[0] in (".passage", "#passages") else selectors[0]
            clears = name in ("replace", "remove")
            return *(Change(each, (), clears) for each in selectors[1:]), Change(region, body, clears)
        if name in (*_TYPING, "checkbox", "radiobutton", "cycle", "listbox"):
            return self.input(clauses, values)
        if name == "timed":
            later: Parts = ()
            for each in reversed(clauses):
                later = after_a_while((*each.body, *later), seconds(each.code))
            return later
        if name == "widget":
            return (Definition(text_of(values[0]) or "", body),)
        return _wrapped(clause, body, values[:-1])

    def link_macro(self, clause: Clause, body: Parts) -> Parts:
        name, arguments = clause.name, clause.arguments
        if name == "actions":
            return tuple(part for each in arguments for part in (*self.once(each, clause.source), "\n"))
        if arguments and arguments[0].startswith(("[[", "[img", "[<img", "[>img")):
            if arguments[0].startswith("[[") or PICTURE.fullmatch(arguments[0]):
                return self.link(arguments[0], body)
            arguments[0] = '""'
        label = self.label(_value(arguments[0]), arguments[0]) if arguments else Stock.BACK
        if name in _REVEALS:
            return (Link(label, None, body, _REVEALS[name]),)
        if name == "choice" and arguments:
            return (Link(self.label(_value(arguments[-1]), arguments[-1]), self.named(_value(arguments[0]))),)
        if len(arguments) > 1 and arguments[1] not in ("class", "id"):
            return (Link(label, self.named(_value(arguments[1])), _silenced(body)),)
        if name in ("back", "return"):
            return (Link(label, UNDO if name == "back" else PREVIOUS),)
        return (Link(label, None, _silenced(body), Click.STAYS),)

    def once(self, argument: str, source: str) -> Parts:
        """One of `<<actions>>`, which is there until its passage has been visited."""
        link = self.link(argument if argument.startswith("[") else f"[[{argument}]]", ())[-1]
        if not isinstance(link, Link) or link.target is None:
            return (link,)
        return (If((Branch(call(Op.NOT, call(Op.VISITS, link.target)), Site(source), (link,)),)),)

    def input(self, clauses: list[Clause], values: list[Expression]) -> Parts:
        name, _, source, _ = clauses[0]
        target, site = parse(text_of(values[0]) or ""), Site(source)
        if root_name(target) is None or (name in ("checkbox", "radiobutton") and len(values) < 3):
            return (Unknown(source),)
        if name in _TYPING:
            leads = len(values) > 3 and text_of(values[2]) in self.setting.names
            return Ask(target, (), site), *([Link(Stock.GO_ON, values[2])] if leads else [])
        if name == "checkbox":
            return (Ask(target, (("☐", values[1]), ("☑", values[2])), site),)
        if name == "radiobutton":
            return (Ask(target, (("☐", target), ("☑", values[1])), site),)
        options = [list(map(_value, each.arguments)) for each in clauses[1:]]
        if not all(options) or any(each.name == "optionsfrom" for each in clauses):
            return (Set(target, UNREADABLE, site),)
        chosen = [[each for each in option if each != Literal("selected")] or option for option in options]
        return (Ask(target, tuple((text_of(each[0]) or "", each[-1]) for each in chosen), site),)


def _silenced(body: Parts) -> Parts:
    """A link's body shows nothing but what it puts in a region."""
    return tuple(
        part if isinstance(part, Change) else with_bodies(part, _silenced)
        for part in body
        if not isinstance(part, str | Show | Link | Ask) or (isinstance(part, Link) and part.label is Stock.WAIT)
    )


def _branch(clause: Clause) -> Branch:
    test = clause.code.removeprefix("if ")
    condition, body = parse(test) if test else None, tuple(clause.body)
    return Branch(condition, Site(clause.source), body)


def _switch(clauses: list[Clause]) -> Parts:
    head, *cases = clauses
    if not cases:
        return ()
    subject, drawing = parse(head.code), list[Part]()
    if draws_at_random(subject):
        drawing.append(Set(temporary("draw"), subject, Site(head.source)))
        subject = temporary("draw")
    return *drawing, If(tuple(_case(subject, each) for each in cases))


def _case(subject: Expression, clause: Clause) -> Branch:
    tests: list[Expression] = [call(Op.SAME, subject, _value(each)) for each in clause.arguments]
    return Branch(joined(Op.OR, tests, FALSE) if tests else None, Site(clause.source), tuple(clause.body))


def _printed(code: str, source: str) -> Parts:
    value = parse(code)
    if value != UNREADABLE:
        return (Show(value, source),)
    does = statements(code)
    if len(does) == 1 and isinstance(does[0], Set):
        return does[0], Show(does[0].target, source)
    return *(part for part in does if changed_by(part)), Show(value, source)


def _wrapped(clause: Clause, body: Parts, values: list[Expression]) -> Parts:
    name, code, source = clause[:3]
    if name == "nobr":
        return on_one_line(body)
    if name in ("silently", "silent", "done"):
        return _silenced(body)
    if name in _WRAPPERS:
        return body
    if name == "repeat":
        return again_and_again(body, f"{source}, which repeats")
    if name == "for":
        return _loop(code, source, body)
    if _NO_BEARING.fullmatch(name):
        return (Aside(source),)
    return (Widget(name, tuple(values), source, body),)


def _loop(code: str, source: str, body: Parts) -> Parts:
    stops = any(isinstance(part, Widget) and part.name in ("break", "continue") for part in walk(body))
    if (ranging := _RANGING.fullmatch(code)) and not stops:
        return (
            Each(parse(ranging[2]), parse(ranging[3]), body, Site(source), parse(ranging[1]) if ranging[1] else None),
        )
    if (counting := _COUNTING.fullmatch(code)) and not stops:
        index, first, limit = temporary(counting[1]), int(counting[2]), parse(counting[4])
        includes_last = counting[3] in ("<=", "lte")
        match limit:
            case Literal(int(last)) if last - first <= _MOST_ROUNDS:
                return (Each(index, Literal(tuple(range(first, last + includes_last))), body, Site(source)),)
            case Call(Op.MEMBER, (Name() as values, Literal("length"))) if not first and not includes_last:
                return (Each(call(Op.MEMBER, values, index), values, body, Site(source), index),)
    writes = tuple(name for part in statements(code) for name in changed_by(part))
    return (Unknown(source, writes, body=body),)
