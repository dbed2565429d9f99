"""Language codes: one spelling for each, and what Unicode's CLDR knows of them. Babel loads only where it is needed."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale


def language_tag(written: str) -> str:
    """The code as the web spells it: `pt-BR` for `pt_br`, and `sr-Latn-RS` for gettext's `sr_RS@latin`."""
    code, _, modifier = written.lower().partition("@")
    main, *rest = re.split("[-_]", code)
    if modifier:
        from babel import Locale

        scripts = {name.lower(): script for script, name in Locale("en").scripts.items()}
        rest = [scripts[modifier], *rest] if modifier in scripts else [*rest, modifier]
    return "-".join([main, *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def main_language(language: str) -> str:
    """`pt` for `pt-BR`."""
    return re.split("[-_@]", language)[0].lower()


def known_locale(language: str) -> Locale | None:
    """The nearest that CLDR has: `de-CH` for `de-CH-1996`, and `de` for `de-JP`."""
    from babel import Locale, UnknownLocaleError

    parts = language_tag(language).split("-")
    for count in range(len(parts), 0, -1):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse("_".join(parts[:count]))
    return None


@cache
def is_right_to_left(language: str) -> bool:
    """It goes by the script that the code names, or else by the language's usual one."""
    if language == "en":
        return False
    from babel.core import get_global

    main, *rest = language_tag(language).split("-")
    likely = get_global("likely_subtags")
    usual = likely.get("_".join([main, *rest[:1]])) or likely.get(main, "")
    script = next((part for part in (*rest, *usual.split("_")) if len(part) == 4 and part.isalpha()), None)
    locale = known_locale(f"und-{script}") if script else None
    return locale is not None and locale.text_direction == "rtl"
