"""Parses Harlowe passages."""

import re

from authoring.interchange.twine.expressions import STRING, assignments, literal, parse, split_outside
from authoring.interchange.twine.markup import verbatim
from authoring.interchange.twine.parts import (
    DEEPEST,
    LINK,
    UNKNOWN,
    Branch,
    Goto,
    If,
    Include,
    Link,
    Part,
    TooDeep,
    Unknown,
    after_a_while,
    by_chance,
    go_back,
    link_to,
    or_reveal,
    split_link,
)

_TOKEN = re.compile(
    rf"""(?P<comment><!--(?s:.*?)-->|<script(?s:.*?)</script>)
    |(?P<verbatim>`+)(?P<words>[^`]+)(?P=verbatim)
    |(?:\|\w+>)?(?P<link>{LINK})
    |\((?P<macro>[\w-]+):(?!//)
    |(?P<changer>\$\w+)(?=\[)
    |(?:\|\w+(?P<nametag>[>)]))?\[=*
    |\](?:[<(]\w+\|)?
    |(?P<brace>[{{}}])""",
    re.VERBOSE,
)
_IN_MACRO = re.compile(rf"(?<![\w)])(?:{STRING})|[()]", re.DOTALL)
_HOOK = re.compile(r"\s*(?:\|\w+[>)])?(?=\[)(?!\[\[(?!\[)(?:(?!\[).)+?\]\](?!\]))\[(=*)")
_BARE_LINK = re.compile(rf"\s*({LINK})")
_CHAINED = re.compile(r"\s*\+\s*\(([\w-]+):|[^\S\n]*\(([\w-]+):")
_CONDITIONS = ("if", "unless", "elseif", "else")
_LINKS = ("link", "linkreveal", "linkrepeat", "linkreplace", "linkrerun", "click", "clickreplace", "clickappend")
_TIMERS = ("after", "live")
_LAST_PASSAGE = re.compile(r"\(history: ?\)'s last$")
_LOOKS = re.compile(
    r"text\w*|font|colou?r|align|t8n\w*|transition\w*|css|bg|background|b4r\w*|border\w*|box|opacity|hoverstyle|size|live|after|button|collapse"
)
Macro = tuple[str, str, str]
"""A macro's name, arguments and source."""


def parse_harlowe(text: str, names: set[str]) -> list[Part]:
    return _Parser(text, names).parts(0)


class _Parser:
    def __init__(self, text: str, names: set[str]) -> None:
        self.text, self.names, self.at = text, names, 0
        self.open_braces = 0

    def parts(self, depth: int) -> list[Part]:
        """Up to the bracket that closes the present hook."""
        if depth > DEEPEST:
            raise TooDeep
        parts: list[Part] = []
        while found := _TOKEN.search(self.text, self.at):
            words = self.text[self.at : found.start()]
            parts.append(words.replace("\n", " ") if self.open_braces else words)
            self.at, token = found.end(), found[0]
            if found["macro"]:
                self.macros(found.start(), parts, depth)
            elif found["link"]:
                parts += self.link(found["link"])
            elif found["comment"]:
                parts.append(Unknown(token, is_code=token.startswith("<script")))
            elif found["verbatim"]:
                parts.append(verbatim(found["words"]))
            elif found["changer"]:
                parts.append(If([Branch(parse(token), token, self.hook(depth) or [])]))
            elif found["brace"]:
                self.open_braces = max(self.open_braces + (1 if token == "{" else -1), 0)
            elif token[0] == "]" and depth:
                return parts
            elif token.rstrip("=").endswith("["):
                inner = self.parts(depth + 1)
                after_hook = self.text[max(self.at - 40, 0) : self.at].rpartition("]")[2]
                is_hidden = found["nametag"] == ")" or after_hook.startswith("(")
                parts += [If([Branch(UNKNOWN, "a hidden hook is shown", inner)])] if is_hidden else inner
            elif token == "]":
                parts.append(token)
        parts.append(self.text[self.at :])
        self.at = len(self.text)
        return parts

    def link(self, source: str) -> list[Part]:
        label, target, _ = split_link(source[2:-2])
        return link_to(label, target, source, self.names)

    def macro(self, start: int) -> Macro | None:
        depth = 0
        for found in _IN_MACRO.finditer(self.text, start, start + 20_000):
            depth += (found[0] == "(") - (found[0] == ")")
            if depth == 0:
                self.at, source = found.end(), self.text[start : found.end()]
                name, _, arguments = source[1:-1].partition(":")
                return re.sub("[-_]", "", name).lower(), arguments.strip(), source
        return None

    def hook(self, depth: int) -> list[Part] | None:
        if opening := _HOOK.match(self.text, self.at):
            self.at = opening.end()
            return self.parts(depth + 1)
        if bare := _BARE_LINK.match(self.text, self.at):
            self.at = bare.end()
            return self.link(bare[1])
        return None

    def macros(self, start: int, parts: list[Part], depth: int) -> None:
        """A macro, any that are joined to it, and the hook that they apply to."""
        first = self.macro(start)
        if first is None:
            parts.append(Unknown(self.text[start : self.at]))
            return
        if (alone := self.command(first)) is not None:
            parts += alone
            return
        chain = [first]
        while (
            len(chain) < DEEPEST
            and (joined := _CHAINED.match(self.text, self.at))
            and (joined[1] or self.is_changer(chain[-1][0]))
        ):
            if (following := self.macro(self.text.index("(", self.at))) is None:
                break
            chain.append(following)
            if self.command(following) is not None:
                break
        body = self.command(chain[-1]) if len(chain) > 1 else None
        if body is not None:
            chain.pop()
        elif self.is_changer(chain[-1][0]) or re.match(r"\[(?!\[[^\[])", self.text[self.at : self.at + 3]):
            body = self.hook(depth)
        for macro in reversed(chain[1:]):
            body = self.applied(macro, body, [])
        parts += self.applied(first, body, parts)

    def is_changer(self, name: str) -> bool:
        return name in (*_CONDITIONS, *_LINKS) or bool(_LOOKS.fullmatch(name))

    def command(self, macro: Macro) -> list[Part] | None:
        """What a macro that takes no hook does."""
        name, code, source = macro
        arguments = split_outside(code, ",")
        texts = [literal(argument) for argument in arguments]
        target = texts[-1] if texts else None
        if name == "set":
            return assignments(code, source)
        if name == "put":
            return assignments(
                ";".join(re.sub(r"(?s)(.+)\binto\b(.+)", r"\2 to \1", each).strip() for each in arguments), source
            )
        if name in ("linkundo", "undo") or (name == "linkgoto" and _LAST_PASSAGE.search(code)):
            label = texts[0] if texts else None
            return [Link(label or "Back", None, goes_back=True)]
        if name in ("goto", "redirect", "display"):
            if target is None:
                return [Unknown(source)] if name == "display" else self.computed_goto(code, source)
            passage = target if target in self.names else target.strip()
            return [Include(passage) if name == "display" else Goto(passage)]
        if name == "clickgoto" and target is not None:
            return [Link(self.label(arguments[0]), target.strip(), is_in_text=False)]
        if name == "linkgoto":
            return [Unknown(source)] if target is None else link_to(texts[0] or target, target, source, self.names)
        if name in ("print", "either") and texts and None not in texts:
            return [texts[0] or "", *([Unknown(source, False)] if name == "either" else [])]
        return None

    def computed_goto(self, code: str, source: str) -> list[Part]:
        if _LAST_PASSAGE.search(code):
            return [go_back()]
        value = parse(code)
        return [by_chance(list(map(str, value[1])))] if value[0] == "any" else [Unknown(source)]

    def label(self, argument: str) -> str:
        """A string, or the words in the hook that `?name` means."""
        name = re.escape(argument.removeprefix("?"))
        hook = re.search(rf"\|{name}>\[([^\[\]]*)\]|\[([^\[\]]*)\]<{name}\|", self.text)
        return literal(argument) or (hook and (hook[1] or hook[2])) or argument

    def applied(self, macro: Macro, body: list[Part] | None, before: list[Part]) -> list[Part]:
        name, code, source = macro
        if body is None:
            return [Unknown(source)]
        if name in _CONDITIONS:
            if name == "unless":
                branch = Branch(("not", parse(code)), f"not ({code})", body)
            else:
                branch = Branch(None if name == "else" else parse(code), code, body)
            earlier = next((part for part in reversed(before) if isinstance(part, If)), None)
            if name.startswith("else") and earlier and earlier.branches[-1].condition is not None:
                earlier.branches.append(branch)
                return []
            return [If([Branch(UNKNOWN, source, body) if name.startswith("else") else branch])]
        texts = [literal(argument) for argument in split_outside(code, ",")]
        if name in _LINKS and texts:
            label, repeats = self.label(split_outside(code, ",")[0]), name in ("linkrepeat", "linkrerun")
            return [or_reveal(label, body, repeats, is_in_text=not name.startswith("click"))]
        if name == "linkrevealgoto" and texts and texts[-1] is not None:
            return link_to(texts[0] or "", texts[-1], source, self.names, body)
        if _LOOKS.fullmatch(name):
            return [Unknown(source, False), *(after_a_while(body) if name in _TIMERS else body)]
        return [Unknown(source), If([Branch(UNKNOWN, source, body)])]
