"""An English label as it reads after the number 1."""

import re

# Qualities, which are plural in form only: one loses “1 Wits”.
_NO_SINGULAR = re.compile(r"(?i)(ics|[aiosu]s|\b(wits|guts|nerves|smarts|brains|looks|morals|spirits|arms|news|odds))$")
_ENDINGS = (
    (r"(?i)\b(li|kni)ves$", r"\1fe"),
    (r"(?i)(loa|lea|hal|wol|thie)ves$", r"\1f"),
    (r"(?i)(rr|ppl|nn|ll|rub|it|[eo]r|em|ph|bod)ies$", r"\1y"),
    (r"(?i)(tch|rch|nch|sh|[io]x|ss|ato|ero)es$", r"\1"),
    (r"s$", ""),
)


def singular(label: str) -> str:
    """“Coin” for “Coins”. A label whose last word isn't its noun, as in “Pieces of eight”, stays as it is."""
    if _NO_SINGULAR.search(label) or re.search(r"(?i) (of|in|for|to|with|and) ", label):
        return label
    for ending, replacement in _ENDINGS:
        if re.search(ending, label):
            return re.sub(ending, replacement, label)
    return label
