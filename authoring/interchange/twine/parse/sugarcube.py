"""Parses SugarCube passages."""

import html
import re

from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.idioms import LINK
from authoring.interchange.twine.parse.javascript import parse
from authoring.interchange.twine.parse.markup import verbatim
from authoring.interchange.twine.parse.statements import statements
from authoring.interchange.twine.parse.sugarcube_macros import CLAUSES, PICTURE, Clause, Macros

_TOKEN = re.compile(
    rf"""(?P<comment>/\*.*?\*/|/%.*?%/|<!--.*?-->|<style\b.*?</style>)
    |(?:<<script\b[^<>]*>>(?P<script>.*?)<<(?:/|end)script>>|<script\b[^<>]*>(?P<element>.*?)</script>)
    |(?P<verbatim>\"\"\".*?\"\"\"|\{{\{{\{{.*?\}}\}}\}}|<nowiki>.*?</nowiki>)
    |<<(?P<name>/?[A-Za-z][\w-]*|[=-])(?P<arguments>(?:(?-s:{expr.STRING}|\[\[.*?\]\])|`[^`]*`|(?!>>).)*+)>>
    |(?P<image>\[[<>]?img\[[^\n]*?\]\])
    |(?P<link>(?-s:{LINK}))
    |<(?P<closing>/?)(?P<tag>[A-Za-z][\w-]*)(?P<attributes>\s(?:{expr.STRING}|[^<>"'])*+)?/?>
    |@@(?P<style>(?:[.\#][\w.\#-]+;|[\w-]+:[^;@\n]*;)*)
    |\$\$
    |(?P<variable>(?:\$|(?<!\w)_)[A-Za-z][A-Za-z0-9_$]*
        (?:\.[A-Za-z_][A-Za-z0-9_]*|\[(?:\d+|{expr.STRING}|[$_]\w+)\])*)""",
    re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(rf"([\w@-]+)\s*=\s*({expr.STRING}|[^\s>]+)")
_EMPTY_ELEMENTS = ("img", "br", "hr", "input", "area", "source")
_CHANGED = re.compile(r"""<<(?:replace|append|prepend|remove)\s+["']([^"'<>]+)["']""")


def changed_regions(text: str) -> set[str]:
    return {name.strip() for selector in _CHANGED.findall(text) for name in selector.split(",")}


def parse_sugarcube(text: str, setting: ast.Setting) -> ast.Parts:
    return _Parser(text, setting).parse()


class _Parser:
    """`stack` has the clauses of each macro or element whose end hasn't come. An element's name starts with `<`."""

    def __init__(self, text: str, setting: ast.Setting) -> None:
        self.text, self.setting, self.macros = text, setting, Macros(setting, parse_sugarcube)
        self.closed = set(re.findall(r"<<(?:/|end)([A-Za-z][\w-]*)", text))
        self.stack = [[Clause("", "", "", [])]]

    def parse(self) -> ast.Parts:
        text, done = self.text, 0
        for found in _TOKEN.finditer(text):
            self.body.append(text[done : found.start()])
            done = found.end()
            if found["name"]:
                self.macro(Clause(found["name"], found["arguments"].strip(), found[0], []))
            elif found["tag"]:
                self.element(found)
            elif found["style"] is not None:
                self.style(found["style"])
            else:
                self.body.extend(self.markup(found))
            if len(self.stack) > 2 * ast.DEEPEST:
                raise ast.TooDeepError
        self.body.append(text[done:])
        self.close(1)
        return tuple(part for part in self.body if part != "")

    @property
    def body(self) -> list[ast.Part]:
        return self.stack[-1][-1].body

    def close(self, depth: int) -> None:
        while len(self.stack) > depth:
            clauses = self.stack.pop()
            parts = self.closed_element(clauses[0]) if clauses[0].name[0] == "<" else self.macros.parts(clauses)
            self.body.extend(parts)

    def innermost(self, *names: str, past_macros: bool = True) -> int:
        """The depth of the innermost that is open and has one of the names, or 0."""
        for depth in reversed(range(len(self.stack))):
            name = self.stack[depth][0].name
            if name in names:
                return depth
            if not past_macros and not name.startswith("<"):
                break
        return 0

    def macro(self, clause: Clause) -> None:
        name = clause.name
        ending = re.sub("^(/|end)", "", name)
        if ending != name and (depth := self.innermost(ending)):
            self.close(depth)
        elif depth := self.innermost(*(owner for owner, names in CLAUSES.items() if name in names)):
            self.close(depth + 1)
            self.stack[-1].append(clause)
        elif name in self.closed or name in CLAUSES:
            self.stack.append([clause])
        elif name.startswith("/"):
            self.body.append(ast.Aside(clause.source))
        else:
            self.body.extend(self.macros.parts([clause]))

    def style(self, style: str) -> None:
        if not style and (depth := self.innermost("<@", past_macros=False)):
            self.close(depth)
        else:
            self.stack.append([Clause("<@", " ".join(re.findall(r"[.#][\w-]+", style)), "", [])])

    def element(self, found: re.Match[str]) -> None:
        name = f"<{found['tag'].lower()}"
        if found["closing"]:
            if depth := self.innermost(name, past_macros=False):
                self.close(depth)
            self.body.append(found[0])
            return
        self.body.append(found[0])
        values = _attributes(found[0])
        selectors = [f"#{values.get('id')}", *(f".{each}" for each in values.get("class", "").split())]
        leads = "data-passage" in values or "@data-passage" in values or "onclick" in values
        if leads or self.setting.regions.intersection(selectors) or self.innermost(name, past_macros=False):
            self.stack.append([Clause(name, " ".join(selectors), found[0], [])])
            if name[1:] in _EMPTY_ELEMENTS:
                self.close(len(self.stack) - 1)

    def closed_element(self, clause: Clause) -> ast.Parts:
        body, values = tuple(clause.body), _attributes(clause.source)
        label = tuple(part for part in body if isinstance(part, str | ast.Show)) or (values.get("alt", ""),)
        if "data-passage" in values or "@data-passage" in values:
            is_computed = "@data-passage" in values
            target = parse(values["@data-passage"]) if is_computed else self.macros.target(values["data-passage"])
            body = (ast.Link(label, target, statements(values.get("data-setter", ""))),)
        elif "onclick" in values:
            body = self.macros.scripted(label, statements(values["onclick"]), body)
        names = tuple(self.setting.regions.intersection(clause.code.split()))
        return (ast.Region(tuple(sorted(names)), body),) if names else body

    def markup(self, found: re.Match[str]) -> ast.Parts:
        source = found[0]
        if found["verbatim"]:
            return (verbatim(re.sub(r"^(\"\"\"|\{\{\{|<nowiki>)|(\"\"\"|\}\}\}|</nowiki>)$", "", source)),)
        if found["link"] or (found["image"] and PICTURE.fullmatch(source)):
            return self.macros.link(source, ())
        if found["variable"]:
            return (ast.Show(parse(source), source),)
        if code := found["script"] or found["element"]:
            return statements(code)
        return ("$" if source == "$$" else ast.Aside(source),)


def _attributes(tag: str) -> dict[str, str]:
    return {
        name.lower(): html.unescape(expr.unquoted(value) if value[0] in "\"'" else value)
        for name, value in _ATTRIBUTE.findall(tag)
    }
