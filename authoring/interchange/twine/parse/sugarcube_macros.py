"""What SugarCube's macros and links do."""

import re
from collections.abc import Callable
from typing import NamedTuple

from authoring.interchange.twine.parse import ast, expr, idioms
from authoring.interchange.twine.parse.expr import Call, Expression, Literal, Name, Op, call
from authoring.interchange.twine.parse.javascript import parse
from authoring.interchange.twine.parse.markup import file_name
from authoring.interchange.twine.parse.statements import statements

CLAUSES = {"if": ("elseif", "else"), "switch": ("case", "default"), "timed": ("next",)}
CLAUSES |= dict.fromkeys(("cycle", "listbox"), ("option", "optionsfrom"))
PICTURE = re.compile(r"\[[<>]?img\[(?:([^\[\]|]*)\|)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\[(.*)\]\]")
_ARGUMENT = re.compile(rf"{expr.STRING}|\[\[.*?\]\]|\[[<>]?img\[.*?\]\]|`[^`]*`|\S+", re.DOTALL)
_WRAPPERS = ("capture", "type", "do")
_REVEALS = {
    "linkappend": ast.Click.BECOMES_TEXT,
    "linkprepend": ast.Click.BECOMES_TEXT,
    "linkreplace": ast.Click.VANISHES,
}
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
    body: list[ast.Part]

    @property
    def arguments(self) -> list[str]:
        return _ARGUMENT.findall(self.code)


def _value(argument: str) -> Expression:
    """A bare word among a macro's arguments is a string."""
    if argument.startswith("[["):
        return Literal(idioms.split_link(argument[2:-2])[1])
    is_code = re.match(r"""["'`]|[$_]\w|setup\.|-?[\d.]+$|(true|false|null|undefined)$""", argument)
    return parse(argument.strip("`")) if is_code else Literal(argument)


class Macros:
    """Makes parts of macros and links. A label can have markup of its own, for which it calls `parse_text`."""

    def __init__(self, setting: ast.Setting, parse_text: Callable[[str, ast.Setting], ast.Parts]) -> None:
        self.setting, self.parse_text = setting, parse_text

    def target(self, text: str) -> Expression:
        """In a link, what is no passage's name is tried as code."""
        is_code = text.strip() not in self.setting.trimmed and re.match(r"""\s*([$_][A-Za-z]|[\w.]+\(|["'`])""", text)
        return self.setting.named(parse(text)) if is_code else Literal(self.setting.name(text))

    def passage_argument(self, code: str, first: Expression) -> Expression:
        if code.startswith("[["):
            return self.target(idioms.split_link(code[2:-2])[1])
        return parse(code) if re.match(r"\w+\(.*\)$", code) else self.setting.named(first)

    def label(self, value: Expression, source: str) -> ast.Parts:
        text = expr.text_of(value)
        if text is None:
            return (ast.Show(value, source),)
        parts = self.parse_text(text, self.setting) if re.search(r"[$_]\w|<<", text) else (text,)
        return ast.shown_in(parts)

    def link(self, source: str, body: ast.Parts) -> ast.Parts:
        picture = PICTURE.fullmatch(source)
        inner, _, setter = (picture[3] if picture else source[2:-2]).partition("][")
        label, target = idioms.split_link(inner)
        if picture:
            is_computed = "+" in picture[2] or "$" in picture[2]
            label = picture[1] or ("" if is_computed else file_name(picture[2]))
        if target not in self.setting.names and idioms.is_address(target):
            return label if label != target else "", ast.Aside(source)
        leads_to = self.target(target)
        code = parse(label) if re.match(r"""\s*([$_][A-Za-z]|["'`]|\w+\()""", label) else expr.UNREADABLE
        words = self.label(Literal(label) if code == expr.UNREADABLE else code, label)
        does = *ast.unshown(body), *statements(setter)
        link = ast.Link(ast.Stock.BACK if code == expr.PREVIOUS else words, leads_to, does)
        return (ast.Aside(source), link) if picture else (link,)

    def scripted(self, label: ast.Parts, does: ast.Parts, body: ast.Parts) -> ast.Parts:
        """An element with an `onclick` is a link if that does anything to the story."""
        if any(isinstance(part, ast.Jump | ast.Set) for part in ast.walk(does)):
            return (ast.Link(label, None, does, ast.Click.STAYS),)
        return *body, *does

    def parts(self, clauses: list[Clause]) -> ast.Parts:
        clause = clauses[0]
        name, code, source = clause[:3]
        body = tuple(part for part in clause.body if part != "")
        values = [*map(_value, clause.arguments), expr.UNREADABLE]
        if name == "if":
            return (ast.If(tuple(map(_branch, clauses))),)
        if name == "switch":
            return _switch(clauses)
        if name in ("set", "run", "remember"):
            return statements(code)
        if name in ("unset", "forget"):
            return tuple(ast.Set(parse(each), expr.UNSET, ast.Site(source)) for each in re.findall(r"[$_][\w.]+", code))
        if name in ("print", "=", "-"):
            return _printed(code, source)
        if name in ("goto", "include", "display"):
            target = self.passage_argument(code, values[0])
            return (ast.Goto(target, source) if name == "goto" else ast.Include(target, source),)
        if name in ("link", "button", "click", "choice", "actions", "back", "return", *_REVEALS):
            return self.link_macro(clause, body)
        if name in ("replace", "append", "prepend", "remove"):
            selectors = [each.strip() for each in (expr.text_of(values[0]) or "?").split(",")]
            region = ast.WHOLE_PAGE if selectors[0] in (".passage", "#passages") else selectors[0]
            clears = name in ("replace", "remove")
            return *(ast.Change(each, (), clears) for each in selectors[1:]), ast.Change(region, body, clears)
        if name in (*_TYPING, "checkbox", "radiobutton", "cycle", "listbox"):
            return self.input(clauses, values)
        if name == "timed":
            later: ast.Parts = ()
            for each in reversed(clauses):
                later = idioms.after_a_while((*each.body, *later), idioms.seconds(each.code))
            return later
        if name == "widget":
            return (ast.Definition(expr.text_of(values[0]) or "", body),)
        return _wrapped(clause, body, values[:-1])

    def link_macro(self, clause: Clause, body: ast.Parts) -> ast.Parts:
        name, arguments = clause.name, clause.arguments
        if name == "actions":
            return tuple(part for each in arguments for part in (*self.once(each, clause.source), "\n"))
        if arguments and arguments[0].startswith(("[[", "[img", "[<img", "[>img")):
            if arguments[0].startswith("[[") or PICTURE.fullmatch(arguments[0]):
                return self.link(arguments[0], body)
            arguments[0] = '""'
        label = self.label(_value(arguments[0]), arguments[0]) if arguments else ast.Stock.BACK
        if name in _REVEALS:
            return (ast.Link(label, None, body, _REVEALS[name]),)
        if name == "choice" and arguments:
            label = self.label(_value(arguments[-1]), arguments[-1])
            return (ast.Link(label, self.setting.named(_value(arguments[0]))),)
        if len(arguments) > 1 and arguments[1] not in ("class", "id"):
            return (ast.Link(label, self.setting.named(_value(arguments[1])), _silenced(body)),)
        if name in ("back", "return"):
            return (ast.Link(label, expr.UNDO if name == "back" else expr.PREVIOUS),)
        return (ast.Link(label, None, _silenced(body), ast.Click.STAYS),)

    def once(self, argument: str, source: str) -> ast.Parts:
        """One of `<<actions>>`, which is there until its passage has been visited."""
        link = self.link(argument if argument.startswith("[") else f"[[{argument}]]", ())[-1]
        if not isinstance(link, ast.Link) or link.target is None:
            return (link,)
        return (ast.If((ast.Branch(call(Op.NOT, call(Op.VISITS, link.target)), ast.Site(source), (link,)),)),)

    def input(self, clauses: list[Clause], values: list[Expression]) -> ast.Parts:
        name, _, source, _ = clauses[0]
        target, site = parse(expr.text_of(values[0]) or ""), ast.Site(source)
        if expr.root_name(target) is None or (name in ("checkbox", "radiobutton") and len(values) < 3):
            return (ast.Unknown(source),)
        if name in _TYPING:
            if len(values) > 3 and expr.text_of(values[2]) in self.setting.names:
                return ast.Ask(target, (), site), ast.Link(ast.Stock.GO_ON, values[2])
            return (ast.Ask(target, (), site),)
        if name in ("checkbox", "radiobutton"):
            off, on = values[1:3] if name == "checkbox" else (target, values[1])
            return (ast.Ask(target, ((ast.UNTICKED, off), (ast.TICKED, on)), site),)
        options = [list(map(_value, each.arguments)) for each in clauses[1:]]
        if not all(options) or any(each.name == "optionsfrom" for each in clauses):
            return (ast.Set(target, expr.UNREADABLE, site),)
        chosen = [[each for each in option if each != Literal("selected")] or option for option in options]
        return (ast.Ask(target, tuple((expr.text_of(each[0]) or "", each[-1]) for each in chosen), site),)


def _silenced(body: ast.Parts) -> ast.Parts:
    """A link's body shows nothing but what it puts in a region."""
    kept: list[ast.Part] = []
    for part in body:
        is_timer = isinstance(part, ast.Link) and part.label is ast.Stock.WAIT
        if is_timer or not isinstance(part, str | ast.Show | ast.Link | ast.Ask):
            kept.append(part if isinstance(part, ast.Change) else ast.with_bodies(part, _silenced))
    return tuple(kept)


def _branch(clause: Clause) -> ast.Branch:
    test = clause.code.removeprefix("if ")
    return ast.Branch(parse(test) if test else None, ast.Site(clause.source), tuple(clause.body))


def _switch(clauses: list[Clause]) -> ast.Parts:
    head, *cases = clauses
    if not cases:
        return ()
    subject, drawing = parse(head.code), list[ast.Part]()
    if expr.draws_at_random(subject):
        drawing.append(ast.Set(expr.temporary("draw"), subject, ast.Site(head.source)))
        subject = expr.temporary("draw")
    return *drawing, ast.If(tuple(_case(subject, each) for each in cases))


def _case(subject: Expression, clause: Clause) -> ast.Branch:
    tests: list[Expression] = [call(Op.SAME, subject, _value(each)) for each in clause.arguments]
    return ast.Branch(
        expr.joined(Op.OR, tests, expr.FALSE) if tests else None, ast.Site(clause.source), tuple(clause.body)
    )


def _printed(code: str, source: str) -> ast.Parts:
    value = parse(code)
    if value != expr.UNREADABLE:
        return (ast.Show(value, source),)
    does = statements(code)
    if len(does) == 1 and isinstance(does[0], ast.Set):
        return does[0], ast.Show(does[0].target, source)
    return *(part for part in does if ast.changed_by(part)), ast.Show(value, source)


def _wrapped(clause: Clause, body: ast.Parts, values: list[Expression]) -> ast.Parts:
    name, code, source = clause[:3]
    if name == "nobr":
        return ast.on_one_line(body)
    if name in ("silently", "silent", "done"):
        return _silenced(body)
    if name in _WRAPPERS:
        return body
    if name == "repeat":
        return idioms.again_and_again(body, f"{source}, which repeats")
    if name == "for":
        return _loop(code, source, body)
    if _NO_BEARING.fullmatch(name):
        return (ast.Aside(source),)
    return (ast.Widget(name, tuple(values), source, body),)


def _loop(code: str, source: str, body: ast.Parts) -> ast.Parts:
    stops = any(isinstance(part, ast.Widget) and part.name in ("break", "continue") for part in ast.walk(body))
    if (ranging := _RANGING.fullmatch(code)) and not stops:
        place = parse(ranging[1]) if ranging[1] else None
        return (ast.Each(parse(ranging[2]), parse(ranging[3]), body, ast.Site(source), place),)
    if (counting := _COUNTING.fullmatch(code)) and not stops:
        index, first, limit = expr.temporary(counting[1]), int(counting[2]), parse(counting[4])
        includes_last = counting[3] in ("<=", "lte")
        match limit:
            case Literal(int(last)) if last - first <= _MOST_ROUNDS:
                rounds = range(first, last + 1 if includes_last else last)
                return (ast.Each(index, Literal(tuple(rounds)), body, ast.Site(source)),)
            case Call(Op.MEMBER, (Name() as values, Literal("length"))) if not first and not includes_last:
                return (ast.Each(call(Op.MEMBER, values, index), values, body, ast.Site(source), index),)
    writes = tuple(name for part in statements(code) for name in ast.changed_by(part))
    return (ast.Unknown(source, writes, body=body),)
