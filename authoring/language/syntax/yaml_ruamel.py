"""ruamel.yaml's Python parser, for the YAML 1.2 that libyaml refuses or misreads. It answers in libyaml's events."""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from ruamel.yaml import YAML, error, events, parser, reader, scanner, tokens

_SEPARATOR = re.compile("[\x85\u2028\u2029]")
_BLANK_RUN = re.compile("[ \t\x85\u2028\u2029]+")
_OPENS_TEXT = re.compile(r"\?(?=[^\s,\[\]{}])|(?:[\[{,]\s*|:\s+):(?=[^\s,\[\]{}])")
_TABBED_COMMENT = re.compile(r"\t[ \t]*#")
_LETTER = "é"


def _as_scanned(text: str) -> str:
    """A copy of equal length, with a letter or a space for each character that ruamel.yaml would mistake."""

    def blanks(run: re.Match[str]) -> str:
        if run[0] == " " or text[run.end() : run.end() + 1] in "\r\n":
            return " " * len(run[0])
        is_indent_or_escape = run.start() == 0 or text[run.start() - 1] in "\r\n\\"
        return _SEPARATOR.sub(_LETTER, run[0] if is_indent_or_escape else run[0].replace("\t", " "))

    return _OPENS_TEXT.sub(lambda found: found[0][:-1] + _LETTER, _BLANK_RUN.sub(blanks, text))


class _Reader(reader.Reader):
    """The scanner decides by `peek` and takes values from `prefix`, so values stay as they were written."""

    scanned = ""

    def peek(self, index: int = 0) -> str:
        return self.scanned[self.pointer + index]


class _Scanner(scanner.Scanner):
    last_end: Any = None

    def get_token(self) -> Any:
        token = super().get_token()
        self.last_end = token.end_mark
        return token

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while found := _TABBED_COMMENT.match(self.reader.scanned, self.reader.pointer):
            self.reader.forward(len(found[0]) - 1)
            super().scan_to_next_token()

    def scan_plain_spaces(self, indent: Any, start_mark: Any) -> Any:
        spaces = super().scan_plain_spaces(indent, start_mark)
        while self.reader.peek() in " \t" and (self.flow_level or self.reader.column >= indent):
            self.reader.forward()
        return spaces

    def scan_plain(self) -> Any:
        """In `{to:, text: x}` the colon ends the key."""
        token, at = super().scan_plain(), self.reader
        if self.flow_level and token.value[1:].endswith(":") and at.peek(-1) == ":" and at.peek() in ",]}":
            at.pointer, at.index, at.column = at.pointer - 1, at.index - 1, at.column - 1
            token.value, token.end_mark = token.value[:-1].rstrip(), at.get_mark()
        return token

    def scan_flow_scalar(self, style: Any) -> Any:
        try:
            return super().scan_flow_scalar(style)
        except (ValueError, OverflowError):
            raise scanner.ScannerError(None, None, "found an escape beyond Unicode", self.reader.get_mark()) from None

    def scan_yaml_directive_value(self, start_mark: Any) -> Any:
        """Every YAML 1 is read as 1.2."""
        major, _ = super().scan_yaml_directive_value(start_mark)
        self.yaml_version = (major, 2)
        return self.yaml_version

    def scan_anchor(self, TokenClass: Any) -> Any:
        """`&hellip; and then` is valid, but would lose its first word to an anchor that nothing uses."""
        token = super().scan_anchor(TokenClass)
        is_odd = TokenClass is tokens.AnchorToken and re.search(r"[;,!?\"'…]|[.:]$", token.value)
        if is_odd and f"*{token.value}" not in self.reader.buffer:
            raise scanner.ScannerError(None, None, "found an unused anchor", token.start_mark)
        return token

    def scan_block_scalar_indentation(self) -> Any:
        """Without the refusal of a blank first line that is shorter than the text's indent."""
        breaks, indent, end = [], 0, self.reader.get_mark()
        while (character := self.reader.peek()) in " \r\n":
            if character == " ":
                self.reader.forward()
            else:
                breaks.append(self.scan_line_break())
                end = self.reader.get_mark()
            indent = self.reader.column
        return breaks, indent, end


class _Parser(parser.Parser):
    def process_empty_scalar(self, mark: Any, comment: Any = None) -> Any:
        """A missing value stands where libyaml puts it: in a block, just after its colon."""
        if self.state == self.parse_flow_mapping_key:
            mark = self.scanner.peek_token().start_mark
        elif self.state == self.parse_block_mapping_key:
            mark = self.scanner.last_end
        return super().process_empty_scalar(mark)


def parse(text: str) -> Iterator[yaml.Event]:
    """Raises PyYAML's errors."""
    loader = YAML(typ="safe", pure=True)
    loader.Reader, loader.Scanner, loader.Parser = _Reader, _Scanner, _Parser
    loader.reader.scanned = _as_scanned(text) + "\0\0"
    try:
        yield from filter(None, map(_converted, loader.parse(text)))
    except error.MarkedYAMLError as refusal:
        raise yaml.MarkedYAMLError(
            refusal.context, refusal.context_mark, refusal.problem, refusal.problem_mark
        ) from None
    except error.YAMLError as refusal:
        raise yaml.YAMLError(str(refusal)) from None


def _converted(event: Any) -> yaml.Event | None:
    marks = event.start_mark, event.end_mark
    match event:
        case events.ScalarEvent():
            return yaml.ScalarEvent(event.anchor, event.tag, event.implicit, _whole(event), *marks, event.style)
        case events.MappingStartEvent():
            return yaml.MappingStartEvent(event.anchor, event.tag, event.implicit, *marks)
        case events.SequenceStartEvent():
            return yaml.SequenceStartEvent(event.anchor, event.tag, event.implicit, *marks)
        case events.MappingEndEvent():
            return yaml.MappingEndEvent(*marks)
        case events.SequenceEndEvent():
            return yaml.SequenceEndEvent(*marks)
        case events.AliasEvent():
            return yaml.AliasEvent(event.anchor, *marks)
        case events.DocumentStartEvent():
            return yaml.DocumentStartEvent(*marks)
    return None


def _whole(event: Any) -> str:
    """Joins the two escapes in which JSON writes an emoji."""
    value: str = event.value
    try:
        return value.encode("utf-16", "surrogatepass").decode("utf-16") if event.style == '"' else value
    except UnicodeDecodeError:
        raise scanner.ScannerError(None, None, "found half of an escape", event.start_mark) from None
