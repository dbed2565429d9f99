"""Parses SugarCube passages."""

import re
from typing import NamedTuple

from authoring.interchange.twine.expressions import STRING, assignments, literal, parse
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
    Reveal,
    Set,
    TooDeep,
    Unknown,
    after_a_while,
    by_chance,
    go_back,
    link_to,
    or_reveal,
    split_link,
)
from authoring.interchange.twine.rewrite import with_bodies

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
_PICTURE_LINK = re.compile(r"\[[<>]?img\[[^\]]*\]\[(.*)\]\]")
_CLAUSES = {"if": ("elseif", "else"), "switch": ("case", "default")}
_WRAPPERS = ("nobr", "silently", "silent", "done", "capture", "timed", "type", "replace", "append", "prepend")
_REVEALS = ("linkappend", "linkprepend", "linkreplace")


class _Clause(NamedTuple):
    """A macro, or a further part of one such as its `<<else>>`."""

    name: str
    code: str
    source: str
    body: list[Part]


def parse_sugarcube(text: str, names: set[str]) -> list[Part]:
    closed = set(re.findall(r"<<(?:/|end)([A-Za-z][\w-]*)", text))
    passage = _Clause("", "", "", [])
    # The clauses of each macro whose end hasn't come yet.
    stack, done = [[passage]], 0

    def open_body() -> list[Part]:
        return stack[-1][-1].body

    def close() -> None:
        clauses = stack.pop()
        open_body().extend(_macro(clauses, names))

    for found in _TOKEN.finditer(text):
        body = open_body()
        body.append(text[done : found.start()])
        done, name = found.end(), found["name"] or ""
        clause = _Clause(name, (found["arguments"] or "").strip(), found[0], [])
        ending = re.sub("^(/|end)", "", name)
        open_names = [clauses[0].name for clauses in stack]
        if not name:
            body += _markup(found, names)
        elif ending != name and ending in open_names:
            while open_names.pop() != ending:
                close()
            close()
        elif name in _CLAUSES.get(open_names[-1], ()):
            stack[-1].append(clause)
        elif name in closed or name in _CLAUSES:
            stack.append([clause])
        else:
            body += _macro([clause], names)
        if len(stack) > DEEPEST:
            raise TooDeep
    open_body().append(text[done:])
    while len(stack) > 1:
        close()
    return passage.body


def _markup(found: re.Match[str], names: set[str]) -> list[Part]:
    source = found[0]
    if found["verbatim"]:
        return [verbatim(re.sub(r"^(\"\"\"|\{\{\{|<nowiki>)|(\"\"\"|\}\}\}|</nowiki>)$", "", source))]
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
    picture = _PICTURE_LINK.fullmatch(source)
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


def _if_branch(clause: _Clause) -> Branch:
    test = clause.code.removeprefix("if ")
    return Branch(parse(test) if clause.code else None, test, clause.body)


def _case_branch(subject: str, clause: _Clause) -> Branch:
    test = " or ".join(f"{subject} is {case}" for case in _ARGUMENT.findall(clause.code))
    return Branch(parse(test) if test else None, test, clause.body)


def _macro(clauses: list[_Clause], names: set[str]) -> list[Part]:
    name, code, source, body = clauses[0]
    arguments = _ARGUMENT.findall(code)
    first = arguments[0] if arguments else ""
    if name == "if" and len(clauses) == 1 and _only_starts_at_zero(code, body):
        return [Unknown(source, False)]
    if name == "if":
        return [If([_if_branch(clause) for clause in clauses])]
    if name == "switch":
        return [If([_case_branch(code, clause) for clause in clauses[1:]])]
    if name in ("run", "goto") and (jump := _jump(code)):
        return [jump]
    if name in ("print", "=", "-") and (words := literal(code)) is not None:
        return [words]
    if name in ("textbox", "numberbox") and len(arguments) > 2 and (target := _target(arguments[2], names)) in names:
        return [Unknown(source), Link("Go on", target, is_in_text=False)]
    if name == "next":
        return ["\n", Unknown(source, False)]
    if name in ("set", "run"):
        return assignments(code, source)
    if name == "unset":
        return assignments(";".join(f"{each} to false" for each in re.split(r"[\s,]+", code)), source)
    if (
        name in ("goto", "include", "display")
        and (len(arguments) == 1 or (name == "include" and len(arguments) == 2))
        and (target := _target(first, names))
    ):
        return [Goto(target) if name == "goto" else Include(target)]
    if name in ("link", "button", "click", "choice", "actions", "back", "return", *_REVEALS):
        return _link_macro(name, arguments, source, body, names)
    if name in _WRAPPERS:
        if name.startswith("silent"):
            body = _unshown(body)
        elif name == "nobr":
            body = _on_one_line(body)
        elif name == "timed":
            body = after_a_while(body)
        return [*body, Unknown(source, False)] if code else body
    return [Unknown(source), *([If([Branch(UNKNOWN, source, body)])] if body else ())]


def _only_starts_at_zero(test: str, body: list[Part]) -> bool:
    """As `<<if ndef $gold>><<set $gold to 0>><</if>>` does, which a counter does anyway."""
    parts = [part for part in body if not isinstance(part, str) or part.strip(" \n\\")]
    return all(
        isinstance(part, Set) and test == f"ndef ${part.name}" and part.value == ("value", 0) for part in parts
    ) and bool(parts)


def _jump(code: str) -> Part | None:
    """Where a piece of code goes, if that can be told."""
    code = code.strip("`; ")
    if code in ("previous()", "Engine.backward()"):
        return go_back()
    if played := re.fullmatch(rf"Engine\.play\(\s*({STRING})\s*\)", code):
        return Goto(literal(played[1]) or "")
    value = parse(code)
    return by_chance(list(map(str, value[1]))) if value[0] == "any" else None


def _unshown(parts: list[Part]) -> list[Part]:
    return [with_bodies(part, _unshown) for part in parts if not isinstance(part, str | Link | Reveal)]


def _on_one_line(parts: list[Part]) -> list[Part]:
    return [part.replace("\n", " ") if isinstance(part, str) else with_bodies(part, _on_one_line) for part in parts]


def _link_macro(name: str, arguments: list[str], source: str, body: list[Part], names: set[str]) -> list[Part]:
    first = arguments[0] if arguments else ""
    if name == "actions":
        return [
            Unknown(source, False),
            *(part for each in arguments for part in _link_macro("choice", [each], source, [], names)),
        ]
    if first.startswith("[["):
        return _link(first, names, body)
    if picture := _PICTURE_LINK.fullmatch(first):
        return [Unknown(first, False), *_link(f"[[{picture[1]}]]", names, body)]
    label = literal(first) or first
    if name in _REVEALS:
        return [Reveal(label, body)]
    if name == "choice":
        if arguments:
            label = literal(arguments[-1]) or label
        arguments = ["", first]
    if len(arguments) > 1:
        target = _target(arguments[1], names)
        code = arguments[1].strip("`")
        if target or code == "previous()":
            return link_to(label, target or code, source, names, body)
        return [Unknown(source), *body]
    return (
        [Link(label or "Back", None, goes_back=True)]
        if name in ("back", "return")
        else [or_reveal(label, body, repeats=True)]
    )
