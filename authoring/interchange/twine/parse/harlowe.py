"""Parses Harlowe passages."""

import re
from dataclasses import replace
from typing import NamedTuple

from authoring.interchange.twine.parse import ast, expr, idioms
from authoring.interchange.twine.parse.expr import Expression, Literal, Name, Op, call
from authoring.interchange.twine.parse.harlowe_code import LOOK, LOOKS, assignment, macro_name, parse, split_arguments
from authoring.interchange.twine.parse.markup import verbatim
from authoring.interchange.twine.parse.statements import unknown_code, writes_in

_VARIABLE = r"(?:\$|(?<![\w/=])_)(?=\w*[^\W\d_])[A-Za-z0-9_]+"
_TOKEN = re.compile(
    rf"""(?P<comment><!--(?s:.*?)-->|<style(?s:.*?)</style>)
    |(?P<script><script(?s:.*?)</script>)
    |(?P<tag></?[A-Za-z][\w-]*(?:\s(?:{expr.STRING}|[^<>"'])*+)?/?>)
    |(?P<verbatim>`+)(?P<words>[^`]+)(?P=verbatim)
    |(?P<link>{idioms.LINK})
    |(?P<macro>\([\w-]+:(?!//))
    |(?P<variable>{_VARIABLE}(?:'s\ (?:length|last|\d+(?:st|nd|rd|th))\b)?)
    |(?P<hook>(?:\|\w+[>)])?\[)
    |(?P<sign>[\]{{}}])""",
    re.VERBOSE,
)
_IN_MACRO = re.compile(rf"""(?<=[\w)"])'s(?=\s)|{expr.STRING}|[()]""", re.DOTALL)
_HOOK = re.compile(r"\s*(?:\|(\w+)([>)]))?(?=\[)(?!\[\[(?!\[)(?:(?!\[).)+?\]\](?!\]))\[(=*)")
_TAG_AFTER = re.compile(r"([<(])(\w+)\|")
_BARE_LINK = re.compile(rf"\s*(?:\|\w+>)?({idioms.LINK})")
_CHAINED = re.compile(rf"\s*\+\s*(?=\([\w-]+:|{_VARIABLE})|[^\S\n]*(?=\([\w-]+:)")
_CONDITIONS = ("if", "unless", "elseif", "else")
_LINKS = {"link": ast.Click.VANISHES, "linkreplace": ast.Click.VANISHES, "linkreveal": ast.Click.BECOMES_TEXT}
_LINKS |= {"linkappend": ast.Click.BECOMES_TEXT, "linkrepeat": ast.Click.STAYS, "linkrerun": ast.Click.STAYS}
_POINTING = re.compile(r"(?:click|mouseover|mouseout)(replace|append|prepend|rerun|goto|undo|)")
_OTHER_CHANGERS = ("replace", "append", "prepend", "after", "live", "event", "more", "for", "loop", "hook", "hidden")
_PICKERS = ("cyclinglink", "seqlink", "sequencelink", "dropdown")
_TYPING = ("input", "inputbox", "forceinput", "forceinputbox")
_NO_BEARING = re.compile(
    r"enchant\w*|change|animate|scroll|stop|track|masteraudio|playlist|group|new(?:track|playlist|group)|icon\w+"
    r"|openurl|gotourl|savegame|meter|metadata|storylet|note|seed|forget\w+|linkfullscreen|checkboxfullscreen|ignore"
)
_VALUES = re.compile(r"either|random|str|string|text|cond|upper\w+|lower\w+|joined|round|floor|ceil|num|min|max|nth")


class _Macro(NamedTuple):
    """A macro call. A variable that stands for a changer has the name `$`."""

    name: str
    code: str
    source: str

    @property
    def arguments(self) -> list[str]:
        return split_arguments(self.code)

    @property
    def is_changer(self) -> bool:
        if pointing := _POINTING.fullmatch(self.name):
            return pointing[1] not in ("goto", "undo")
        named = (*_CONDITIONS, *_LINKS, *_OTHER_CHANGERS, "$")
        return self.name in named or (bool(LOOKS.fullmatch(self.name)) and "bind " not in self.code)


def parse_harlowe(text: str, setting: ast.Setting) -> ast.Parts:
    parser = _Parser(text, setting)
    return parser.with_hooks(parser.parts(0), ())


def _region(argument: str) -> str:
    name = argument.lower()
    return ast.WHOLE_PAGE if name in ("?page", "?passage") else name


class _Parser:
    def __init__(self, text: str, setting: ast.Setting) -> None:
        self.text, self.setting, self.at = text, setting, 0
        self.open_braces = 0
        self.hooks: dict[str, list[ast.Parts]] = {}
        self.earlier: list[Expression | None] = []
        """For each open hook: whether the last hook inside it was shown, which is what an `(else:)` goes by."""

    def with_hooks(self, parts: ast.Parts, showing: tuple[str, ...]) -> ast.Parts:
        """A macro may name a hook that comes after it, so its words and its body are filled in at the end."""

        def filled(part: ast.Part) -> ast.Part:
            if isinstance(part, ast.Change) and not part.body and not part.clears and part.region not in showing:
                body = tuple(each for hook in self.hooks.get(part.region, ()) for each in hook)
                return replace(part, body=self.with_hooks(body, (*showing, part.region)))
            if isinstance(part, ast.Link) and part.anchor in self.hooks:
                part = replace(part, label=ast.shown_in(self.hooks[part.anchor][0]))
            return ast.with_bodies(part, lambda body: self.with_hooks(body, showing))

        return tuple(map(filled, parts))

    def parts(self, depth: int, closes: bool = True) -> ast.Parts:
        """Up to the bracket that closes the present hook. One that needs none leaves that of the hook round it."""
        if depth > ast.DEEPEST:
            raise ast.TooDeepError
        parts: list[ast.Part] = []
        self.earlier.append(None)
        while found := _TOKEN.search(self.text, self.at):
            words = self.text[self.at : found.start()]
            parts.append(words.replace("\n", " ") if self.open_braces else words)
            self.at = found.end()
            if found[0] == "]" and depth:
                if not closes:
                    self.at = found.start()
                break
            self.token(found, parts, depth)
        else:
            parts.append(self.text[self.at :])
            self.at = len(self.text)
        self.earlier.pop()
        return tuple(part for part in parts if part != "")

    def token(self, found: re.Match[str], parts: list[ast.Part], depth: int) -> None:
        token = found[0]
        is_attached = found["variable"] and re.match(r"\[(?!\[[^\[])|\s*\+\s*[($]", self.text[self.at : self.at + 9])
        if found["macro"] or is_attached:
            self.at = found.start()
            self.macros(parts, depth)
        elif found["variable"]:
            parts.append(ast.Show(parse(token), token))
        elif found["link"]:
            parts += self.link(token)
        elif found["hook"]:
            self.at = found.start()
            if (hook := self.hook(depth)) is None:
                hook, self.at = (token,), found.end()
            parts += hook
        elif found["verbatim"]:
            parts.append(verbatim(found["words"]))
        elif token in "{}":
            self.open_braces = max(self.open_braces + (1 if token == "{" else -1), 0)
        elif found["script"]:
            parts.append(unknown_code(token))
        else:
            parts.append(ast.Aside(token) if found["comment"] else token)

    def words(self, text: str) -> ast.Parts:
        """A link's label or target may have markup and variables of its own."""
        if not re.search(r"[$_(]", text):
            return (text,)
        return ast.shown_in(parse_harlowe(text, self.setting))

    def label(self, argument: str) -> ast.Parts:
        value = parse(argument)
        return (ast.Show(value, argument),) if (text := expr.text_of(value)) is None else self.words(text)

    def link(self, source: str) -> ast.Parts:
        label, target = idioms.split_link(source[2:-2])
        if idioms.is_address(target):
            return idioms.plain_link(source[2:-2], self.setting)
        leads_to: Expression = Literal(self.setting.name(target))
        # Twine makes a passage called `$next` for `[[$next]]`, but Harlowe reads the variable.
        if target.strip() not in self.setting.trimmed or "$" in target:
            pieces = self.words(target.strip())
            if ast.of_kind(ast.Show, pieces):
                values = (each.value if isinstance(each, ast.Show) else Literal(str(each)) for each in pieces)
                leads_to = call(Op.TEXT, *values)
        # An assignment in a label is done when the link is shown, and not when it is clicked.
        changes = ast.of_kind(ast.Set, parse_harlowe(label, self.setting)) if "(" in label else []
        return *changes, ast.Link(self.words(label), leads_to)

    def macro(self) -> _Macro | None:
        start, depth = self.at, 0
        if variable := re.compile(_VARIABLE).match(self.text, start):
            self.at = variable.end()
            return _Macro("$", variable[0], variable[0])
        for found in _IN_MACRO.finditer(self.text, start, start + 20_000):
            depth += (found[0] == "(") - (found[0] == ")")
            if depth == 0:
                self.at, source = found.end(), self.text[start : found.end()]
                name, _, code = source[:-1].partition(":")
                return _Macro(macro_name(name), code.strip(), source)
        return None

    def hook(self, depth: int) -> ast.Parts | None:
        """The hook that comes next, if any. A link alone counts as one."""
        if not (opening := _HOOK.match(self.text, self.at)):
            if not (link := _BARE_LINK.match(self.text, self.at)):
                return None
            self.at = link.end()
            return self.link(link[1])
        self.at = opening.end()
        body = self.parts(depth + 1, closes=not opening[3])
        name, sign = opening[1], opening[2]
        if after := _TAG_AFTER.match(self.text, self.at):
            self.at, sign, name = after.end(), after[1], after[2]
        return self.named(name, body, is_hidden=sign in "()") if name else body

    def named(self, name: str, body: ast.Parts, is_hidden: bool) -> ast.Parts:
        region = f"?{name.lower()}"
        self.hooks.setdefault(region, []).append(body)
        return (ast.Region((region,), () if is_hidden else body),)

    def macros(self, parts: list[ast.Part], depth: int) -> None:
        """A macro, any that are joined to it, and the hook that they apply to."""
        chain: list[_Macro] = []
        while len(chain) < ast.DEEPEST:
            start = self.at
            if (macro := self.macro()) is None:
                self.at = end if (end := self.text.find("\n", start)) > 0 else len(self.text)
                parts.append(ast.Unknown(self.text[start : self.at], writes_in(self.text[start : self.at])))
                return
            chain.append(macro)
            if not (macro.is_changer and (following := _CHAINED.match(self.text, self.at))):
                break
            self.at = following.end()
        if chain[-1].is_changer:
            body = self.hook(depth)
        elif chain[-1].name == "linkrevealgoto" or (len(chain) == 1 and self.text.startswith("[", self.at)):
            last = chain.pop()
            body = self.command(last, (self.hook(depth) or ()) if last.name == "linkrevealgoto" else ())
        elif chain[-1].name in ("set", "put"):
            # Harlowe attaches nothing to an assignment. It shows an error, and assigns.
            parts += (*(ast.Aside(each.source) for each in chain[:-1]), *self.command(chain[-1], ()))
            return
        else:
            body = self.command(chain.pop(), ())
        if body is None:
            for each in chain:
                parts.append(ast.Show(parse(each.code), each.code) if each.name == "$" else ast.Aside(each.source))
            return
        # Whichever way round they are written, the condition decides whether the link is there.
        chain.sort(key=lambda each: each.name not in _CONDITIONS)
        for macro in reversed(chain[1:]):
            body = self.applied(macro, body)
        if not chain:
            parts += body
        elif chain[0].name in _CONDITIONS:
            self.conditional(chain[0], body, parts)
        else:
            parts += self.applied(chain[0], body)
            if chain[0].name != "$":
                self.earlier[-1] = expr.TRUE

    def branch(self, macro: _Macro, body: ast.Parts) -> ast.Branch:
        if macro.name == "else":
            return ast.Branch(expr.FAULT if macro.code else None, ast.Site(macro.source), body)
        test = parse(macro.code)
        return ast.Branch(call(Op.NOT, test) if macro.name == "unless" else test, ast.Site(macro.source), body)

    def conditional(self, macro: _Macro, body: ast.Parts, parts: list[ast.Part]) -> None:
        """Starts an `if`, or adds an `(else:)` to the last one, whatever stands between them."""
        branch, earlier = self.branch(macro, body), self.earlier[-1]
        at = next((index for index in reversed(range(len(parts))) if isinstance(parts[index], ast.If)), None)
        chain = parts[at] if at is not None else None
        if not macro.name.startswith("else"):
            chain = ast.If((branch,), earlier)
            parts.append(chain)
        elif at is not None and isinstance(chain, ast.If) and earlier != expr.TRUE:
            chain = parts[at] = replace(chain, branches=(*chain.branches, branch))
            if not "".join(map(str, parts[at + 1 :])).strip():
                del parts[at + 1 :]
        elif earlier is None:
            parts.append(ast.If((replace(branch, condition=expr.FAULT),)))
            return
        else:
            parts.append(ast.If((replace(branch, condition=call(Op.AND, expr.FALSE, branch.condition or expr.TRUE)),)))
            return
        tests = [each.condition for each in chain.branches]
        self.earlier[-1] = (
            expr.TRUE if None in tests else expr.joined(Op.OR, [each for each in tests if each], expr.TRUE)
        )

    def applied(self, macro: _Macro, body: ast.Parts) -> ast.Parts:
        """The hook, with a changer attached."""
        name, first = macro.name, (macro.arguments or [""])[0]
        if name in _CONDITIONS:
            return (ast.If((self.branch(macro, body),)),)
        if name == "$":
            # True or false shows or hides the hook. Any other value leaves it there.
            hides = call(Op.SAME, parse(first), expr.FALSE)
            return (ast.If((ast.Branch(call(Op.NOT, hides), ast.Site(first), body),)),)
        if name in _LINKS:
            if name == "linkrerun":
                body = (ast.Region((f"rerun {self.at}",), ()), ast.Change(f"rerun {self.at}", body, True))
            return (ast.Link(self.label(first), None, body, _LINKS[name]),)
        if pointing := _POINTING.fullmatch(name):
            if pointing[1] == "replace" and first.startswith("?"):
                body = (ast.Change(_region(first), body, True),)
            click = ast.Click.STAYS if pointing[1] == "rerun" else ast.Click.BECOMES_TEXT
            return (self.pointed_at(first, body, click),)
        if name in ("replace", "append", "prepend"):
            if not first.startswith("?"):
                return " ", *body
            others = [ast.Change(_region(each), ("",), name == "replace") for each in macro.arguments[1:]]
            return *others, ast.Change(_region(first), body or ("",), name == "replace")
        if name in ("for", "loop"):
            return self.loop(macro, body)
        if name in ("hook", "hidden"):
            hook = body[0] if len(body) == 1 and isinstance(body[0], ast.Region) else None
            if name == "hidden":
                return (replace(hook, body=()),) if hook else ()
            return self.named(expr.text_of(parse(first)) or "", body, is_hidden=False)
        return self.timed(macro, body) if name in ("after", "live", "event", "more") else body

    def timed(self, macro: _Macro, body: ast.Parts) -> ast.Parts:
        if macro.name == "live" and not any(isinstance(each, ast.Aside | ast.Goto) for each in body):
            return idioms.again_and_again(body, f"{macro.source}, which repeats")
        if macro.name == "event" and not re.fullmatch(r"when\s+time\s*>=?\s*[\d.]+m?s", macro.code):
            return (ast.Unknown(macro.source, body=body),)
        return idioms.after_a_while(body, idioms.seconds(macro.code))

    def loop(self, macro: _Macro, body: ast.Parts) -> ast.Parts:
        head, *values = macro.arguments or [""]
        found = re.fullmatch(r"(?s)(?:each\s+)?_(\w+)(?:\s+where\s+(.*))?", head)
        if not found or not values:
            return (ast.Unknown(macro.source, body=body),)
        if found[2]:
            body = (ast.If((ast.Branch(parse(re.sub(r"\bit\b", f"_{found[1]}", found[2])), ast.Site(head), body),)),)
        lists = [parse(each[3:]) if each.startswith("...") else call(Op.LIST, parse(each)) for each in values]
        return (
            ast.Each(
                expr.temporary(found[1]), expr.joined(Op.PLUS, lists, expr.UNREADABLE), body, ast.Site(macro.source)
            ),
        )

    def pointed_at(self, argument: str, body: ast.Parts, click: ast.Click) -> ast.Link:
        if _region(argument) == ast.WHOLE_PAGE:
            return ast.Link(ast.Stock.GO_ON, None, body, click)
        anchor = _region(argument) if argument.startswith("?") else expr.text_of(parse(argument)) or argument
        return ast.Link((anchor.removeprefix("?"),), None, body, click, anchor)

    def command(self, macro: _Macro, body: ast.Parts) -> ast.Parts:
        """What a macro that is no changer does."""
        name, code, source = macro
        arguments = macro.arguments or [""]
        if name in ("set", "put"):
            return _assignments(arguments, source)
        first, target = arguments[0], self.setting.named(parse(arguments[-1]))
        if name in ("goto", "redirect", "undo"):
            return (ast.Goto(expr.UNDO if name == "undo" else target, source),)
        if name == "display":
            return (ast.Include(target, source),)
        if name in ("linkgoto", "linkrevealgoto"):
            return (ast.Link(self.label(first), target, body),)
        if name == "linkundo":
            return (ast.Link(self.label(first), expr.UNDO),)
        if pointing := _POINTING.fullmatch(name):
            way = ast.Goto(expr.UNDO if pointing[1] == "undo" else target, source)
            return (self.pointed_at(first, (way,), ast.Click.VANISHES),)
        if name in ("show", "hide", "linkshow"):
            changes = tuple(ast.Change(_region(each), (), name == "hide") for each in arguments if each.startswith("?"))
            if name == "linkshow":
                return (ast.Link(self.label(first), None, changes, ast.Click.BECOMES_TEXT),)
            return changes
        if name in ("restart", "reload"):
            return (ast.Restart(),)
        if name == "print" or _VALUES.fullmatch(name):
            return (ast.Show(parse(code if name == "print" else source), source),)
        if name in (*_PICKERS, *_TYPING, "checkbox", "dialog", "alert"):
            return self.input(macro)
        if _NO_BEARING.fullmatch(name):
            return (ast.Aside(source),)
        moved = tuple(sorted(re.findall(r"\$(\w+)", code))) if name in ("move", "unpack") else ()
        return (ast.Unknown(source, moved or writes_in(code), may_leave=name in ("loadgame", "linkstorylet")),)

    def input(self, macro: _Macro) -> ast.Parts:
        arguments = macro.arguments
        bound = re.fullmatch(r"(?s)2?bind\s+(.*)", arguments[0]) if arguments else None
        values = [parse(each) for each in (arguments[1:] if bound else arguments)]
        shown: ast.Parts = ()
        if macro.name in ("dialog", "alert") and values:
            shown = "\n", ast.Show(values.pop(0), macro.source), "\n"
        elif macro.name in _PICKERS and values and not bound:
            shown = (" / ".join(expr.text_of(each) or "…" for each in values),)
        if not bound:
            return shown or (ast.Aside(macro.source),)
        target, answers = (
            parse(bound[1]),
            [(expr.text_of(each) or "", each) for each in values if expr.text_of(each) != ""],
        )
        if macro.name == "checkbox":
            label = answers[0][0] if answers else ""
            answers = [(f"{ast.UNTICKED} {label}", expr.FALSE), (f"{ast.TICKED} {label}", expr.TRUE)]
        return *shown, ast.Ask(target, () if macro.name in _TYPING else tuple(answers), ast.Site(macro.source))


def _assignments(arguments: list[str], source: str) -> ast.Parts:
    """Harlowe works out every value but a bare variable before it assigns any, so some are worked out early."""
    parts: list[ast.Part] = []
    early: list[ast.Part] = []
    changed: set[str | None] = set()
    for index, argument in enumerate(arguments):
        if (found := assignment(argument)) is None:
            parts.append(ast.Unknown(source, tuple(re.findall(r"\$(\w+)", argument)[:1])))
            continue
        (target, value), site = found, ast.Site(f"(set: {argument})")
        if "(prompt:" in argument.replace(" ", "") and value == expr.UNREADABLE:
            if question := re.search(expr.STRING, argument):
                parts += "\n", expr.unquoted(question[0]), "\n"
            parts.append(ast.Ask(target, (), site))
            continue
        if changed & expr.names_in(value) and not isinstance(value, Name):
            kept = expr.temporary(f"value {index}")
            early.append(ast.Set(kept, value, site))
            value = kept
        changed.add(expr.root_name(target))
        parts.append(ast.Set(target, Literal("") if value == LOOK else value, site))
    return *early, *parts
