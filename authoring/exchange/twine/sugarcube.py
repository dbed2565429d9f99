"""Parses SugarCube passages."""

import re
from dataclasses import dataclass, field

from authoring.exchange.twine.expressions import STRING, assignments, literal, parse
from authoring.exchange.twine.parts import (
    DEEPEST,
    LINK,
    UNKNOWN,
    Branch,
    Goto,
    If,
    Include,
    Link,
    Part,
    Reveal,
    TooDeep,
    Unknown,
    link_to,
    or_reveal,
    split_link,
)

_TOKEN = re.compile(
    rf"""(?P<comment>/\*.*?\*/|/%.*?%/|<!--.*?-->|<<script>>.*?<</script>>)
    |(?P<verbatim>\"\"\".*?\"\"\"|\{{\{{\{{.*?\}}\}}\}}|<nowiki>.*?</nowiki>)
    |<<(?P<name>/?[A-Za-z][\w-]*|[=-])(?P<arguments>(?:{STRING}|\[\[.*?\]\]|(?!<<|>>).)*+)>>
    |(?P<image>\[[<>]?img\[[^\n]*?\]\])
    |(?P<link>(?-s:{LINK}))
    |<(?P<tag>a|button|span|div)\s[^<>]*?data-passage=(?P<passage>{STRING})(?P<more>[^<>]*)>(?P<label>.*?)</(?P=tag)>""",
    re.DOTALL | re.VERBOSE,
)
_ARGUMENT = re.compile(rf"{STRING}|\[\[.*?\]\]|\[img\[.*?\]\]|`[^`]*`|\S+", re.DOTALL)
_CLAUSES = {"if": ("elseif", "else"), "switch": ("case", "default")}
_WRAPPERS = ("nobr", "silently", "silent", "done", "capture", "timed", "type")
_REVEALS = ("linkappend", "linkprepend", "linkreplace")


@dataclass
class _Open:
    """A macro whose end hasn't come yet, with its clauses: name, arguments, source and body."""

    clauses: list[tuple[str, str, str, list[Part]]] = field(default_factory=list)


def parse_sugarcube(text: str, names: set[str]) -> list[Part]:
    closed = set(re.findall(r"<<(?:/|end)([A-Za-z][\w-]*)", text))
    stack, done = [_Open([("", "", "", [])])], 0

    def close() -> None:
        clauses = stack.pop().clauses
        stack[-1].clauses[-1][3].extend(_macro(clauses, names))

    for found in _TOKEN.finditer(text):
        body = stack[-1].clauses[-1][3]
        body.append(text[done : found.start()])
        done, name = found.end(), found["name"] or ""
        clause: tuple[str, str, str, list[Part]] = (name, (found["arguments"] or "").strip(), found[0], [])
        ending = re.sub("^(/|end)", "", name)
        if not name:
            body += _markup(found, names)
        elif ending != name and any(each.clauses[0][0] == ending for each in stack):
            while stack[-1].clauses[0][0] != ending:
                close()
            close()
        elif name in _CLAUSES.get(stack[-1].clauses[0][0], ()):
            stack[-1].clauses.append(clause)
        elif name in closed or name in _CLAUSES:
            stack.append(_Open([clause]))
        else:
            body += _macro([clause], names)
        if len(stack) > DEEPEST:
            raise TooDeep
    stack[-1].clauses[-1][3].append(text[done:])
    while len(stack) > 1:
        close()
    return stack[0].clauses[0][3]


def _markup(found: re.Match[str], names: set[str]) -> list[Part]:
    source = found[0]
    if found["verbatim"]:
        return [
            "".join(
                f"&#{ord(each)};" if not (each.isalnum() or each.isspace()) else each
                for each in re.sub(r"^(\"\"\"|\{\{\{|<nowiki>)|(\"\"\"|\}\}\}|</nowiki>)$", "", source)
            )
        ]
    if found["link"]:
        return _link(source, names, [])
    if found["passage"]:
        setter = re.search(f"data-setter=({STRING})", source)
        return link_to(
            found["label"],
            literal(found["passage"]) or "",
            source,
            names,
            assignments(literal(setter[1]) or "", source) if setter else [],
        )
    picture = re.fullmatch(r"\[[<>]?img\[[^\]]*\]\[(.*)\]\]", source)
    return [
        Unknown(source, is_code=source.startswith("<<")),
        *(_link(f"[[{picture[1]}]]", names, []) if picture else ()),
    ]


def _link(source: str, names: set[str], body: list[Part]) -> list[Part]:
    label, target, setter = split_link(source[2:-2])
    return link_to(
        literal(label) or label,
        target if target in names else literal(target) or target,
        source,
        names,
        body + assignments(setter, source),
    )


def _target(argument: str, names: set[str]) -> str | None:
    """The passage that an argument names outright."""
    if argument.startswith("[["):
        link = _link(argument, names, [])[0]
        return link.target if isinstance(link, Link) else None
    name = argument if re.fullmatch(r"[^\W_][\w-]*", argument) else literal(argument)
    return name if name is None or name in names else name.strip()


def _macro(clauses: list[tuple[str, str, str, list[Part]]], names: set[str]) -> list[Part]:
    name, code, source, body = clauses[0]
    arguments = _ARGUMENT.findall(code)
    first = arguments[0] if arguments else ""
    if name == "if":
        return [
            If(
                [
                    Branch(parse(test.removeprefix("if ")) if test else None, test.removeprefix("if "), inner)
                    for _, test, _, inner in clauses
                ]
            )
        ]
    if name == "switch":
        tests = [
            " or ".join(f"{code} is {case}" for case in _ARGUMENT.findall(cases)) for _, cases, _, _ in clauses[1:]
        ]
        return [
            If(
                [
                    Branch(parse(test) if test else None, test, clause[3])
                    for test, clause in zip(tests, clauses[1:], strict=True)
                ]
            )
        ]
    if name in ("set", "run"):
        return assignments(code, source)
    if name == "unset":
        return assignments(";".join(f"{each} to false" for each in re.split(r"[\s,]+", code)), source)
    if name in ("goto", "include", "display") and len(arguments) == 1 and (target := _target(first, names)):
        return [Goto(target) if name == "goto" else Include(target)]
    if name in ("link", "button", "click", "choice", "actions", "back", "return", *_REVEALS):
        return _link_macro(name, arguments, source, body, names)
    if name in _WRAPPERS:
        return [part for part in body if not (name.startswith("silent") and isinstance(part, str))] + [
            Unknown(source, False)
        ] * bool(code)
    return [Unknown(source), *([If([Branch(UNKNOWN, source, body)])] if body else ())]


def _link_macro(name: str, arguments: list[str], source: str, body: list[Part], names: set[str]) -> list[Part]:
    first = arguments[0] if arguments else ""
    if name == "actions":
        return [
            Unknown(source, False),
            *(part for each in arguments for part in _link_macro("choice", [each], source, [], names)),
        ]
    if first.startswith("[["):
        return _link(first, names, body)
    label = literal(first) or first
    if name in _REVEALS:
        return [Reveal(label, body)]
    if name == "choice":
        label, arguments = literal(arguments[-1]) or label if arguments else "", ["", first]
    if len(arguments) > 1:
        target = _target(arguments[1], names)
        return (
            link_to(label, target or arguments[1].strip("`"), source, names, body)
            if target or arguments[1].strip("`") == "previous()"
            else [Unknown(source), *body]
        )
    return [Link(label or "Back", None, goes_back=True)] if name in ("back", "return") else [or_reveal(label, body)]
