"""Ids of cards, clues and scenarios."""

import unicodedata


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit()


def is_word_character(character: str) -> bool:
    # Marks are not alphanumeric, but scripts such as Devanagari can't spell without them.
    return character.isalnum() or character in "-_" or unicodedata.category(character).startswith("M")


def is_id(text: str) -> bool:
    return text.isalnum() or (text != "" and all(map(is_word_character, text)))


def canonical(text: str) -> str:
    """One spelling for each id: `4` and `004` are the same, and so are composed and decomposed accents."""
    if is_number(text):
        return text.lstrip("0") or "0"
    return unicodedata.normalize("NFC", text)
