"""Ids and conditions for the plain checker, read straight from the format's wording."""

import operator
import re
import unicodedata
from functools import cache

COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}
TOKEN = re.compile(r"[<>=!]=|[<>()]|[^\s()<>=!]+")


@cache
def plain_id(written):
    """One spelling for each id: 4, "4" and "004" all give "4"."""
    text = unicodedata.normalize("NFC", str(written))
    return str(int(text)) if text.isascii() and text.isdigit() else text


@cache
def parse_condition(text):
    """Give a tree of tuples, such as ("and", ("has", "1"), (">=", "oil", 2))."""
    tokens = TOKEN.findall(text)

    def take(word):
        return tokens.pop(0) if tokens and tokens[0] == word else None

    def either():
        tree = both()
        while take("or"):
            tree = ("or", tree, both())
        return tree

    def both():
        tree = single()
        while take("and"):
            tree = ("and", tree, single())
        return tree

    def single():
        if take("not"):
            return ("not", single())
        if take("("):
            tree = either()
            if not take(")"):
                raise ValueError(f"unclosed bracket in {text!r}")
            return tree
        word = tokens.pop(0)
        if word in ("has", "drew", "seen"):
            return (word, plain_id(tokens.pop(0)))
        return (tokens.pop(0), word, int(tokens.pop(0)))

    tree = either()
    if tokens:
        raise ValueError(f"words left over in {text!r}")
    return tree


def holds(tree, play, value_of):
    """Say whether a parsed condition is true; `value_of(play, name)` gives the number that a name stands for."""
    match tree:
        case ("or", left, right):
            return holds(left, play, value_of) or holds(right, play, value_of)
        case ("and", left, right):
            return holds(left, play, value_of) and holds(right, play, value_of)
        case ("not", inner):
            return not holds(inner, play, value_of)
        case ("has", clue):
            return clue in play.inventory
        case ("drew", clue):
            return clue in play.drawn
        case ("seen", card):
            return card in play.seen
        case (comparison, name, number):
            return COMPARISONS[comparison](value_of(play, name), number)
