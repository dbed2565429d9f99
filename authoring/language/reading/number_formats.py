"""A number or a date as a spreadsheet's format shows it, in English."""

import calendar
import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    # 14 and 22 follow the reader's own country, so they get the form that nobody misreads.
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    22: "yyyy-mm-dd h:mm",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
}
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+'
    r"|(?:[0#?]+ +)?[0#?]+/(?:[1-9][0-9]{0,3}|[0#?]{1,4})|\.?[0#?][0#?,.]*(?:e[+-]0+)?|.",
    re.IGNORECASE | re.DOTALL,
)
_DIGITS = re.compile(r"\.?[0#?]")
_TIME = re.compile(r"[ymdhs]+|\[(?:h+|m+|s+)\]|am/pm", re.IGNORECASE)
_LONGEST_CODE = 255
_EXACT = Context(prec=900, rounding=ROUND_HALF_UP)


def shown(value: float, code: str, from_1904: bool = False) -> str | None:
    """None for a format that isn't understood, such as one with a condition."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if re.search(r"\[[<>=]", code) or len(code) > _LONGEST_CODE:
        return None
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[index]
    try:
        if any(map(_TIME.fullmatch, tokens)):
            return _moment(value, tokens, from_1904)
        text = _number(abs(value), tokens)
    except (ArithmeticError, ValueError):
        return None
    return f"-{text}" if text and value < 0 and index == 0 else text


def _literal(token: str) -> str:
    match token[0]:
        case '"':
            return token[1:-1]
        case "\\":
            return token[1:]
        case "_" | "*":
            return ""
        case "[":
            return token[2:-1].split("-")[0] if token.startswith("[$") else ""
    return token


def _number(value: float, tokens: list[str]) -> str | None:
    if sum(bool(_DIGITS.match(token)) for token in tokens) > 1:
        return None
    amount = Decimal(f"{value:.15g}") * 100 ** tokens.count("%")
    return "".join(
        _digits(amount, token)
        if _DIGITS.match(token)
        else f"{value:.15g}"
        if token.lower() in ("general", "@")
        else _literal(token)
        for token in tokens
    ).strip()


def _digits(amount: Decimal, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(amount, pattern)
    pattern, has_power, power_digits = pattern.upper().partition("E")
    if has_power:
        power = amount.adjusted() if amount else 0
        return f"{_digits(amount.scaleb(-power), pattern)}E{power:+0{len(power_digits)}d}"
    amount /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    before, _, after = pattern.rstrip(",").partition(".")
    whole, _, part = f"{amount.quantize(Decimal(10) ** -len(after), context=_EXACT):f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return (re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole) if "," in before else whole) + (f".{part}" if part else "")


def _fraction(amount: Decimal, pattern: str) -> str:
    above, below = pattern.split("/")
    if below[0] in "0#?":
        top, bottom = Fraction(amount).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = round(amount * int(below)), int(below)
    whole, top = divmod(top, bottom) if " " in above else (0, top)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)


def _moment(days: float, tokens: list[str], from_1904: bool) -> str:
    seconds = round(days * 86400)
    # Spreadsheets count a 29 February 1900, which never was.
    first = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 31 if days < 60 else 30)
    at = first + datetime.timedelta(seconds=seconds)
    fields = [index for index, token in enumerate(tokens) if _TIME.fullmatch(token)]
    units = [tokens[index].lower().strip("[")[0] for index in fields]
    hour = (at.hour - 1) % 12 + 1 if "a" in units else at.hour
    parts = list(map(_literal, tokens))
    for index, unit, before, after in zip(fields, units, ["", *units], [*units[1:], ""], strict=False):
        size = len(tokens[index])
        if tokens[index][0] == "[":
            parts[index] = str(seconds // {"h": 3600, "m": 60, "s": 1}[unit]).zfill(size - 2)
        elif unit == "a":
            parts[index] = "AM" if at.hour < 12 else "PM"
        elif unit == "y":
            parts[index] = str(at.year)[-2 if size < 3 else 0 :]
        elif unit in "md" and size > 2:
            name = calendar.month_name[at.month] if unit == "m" else calendar.day_name[at.weekday()]
            parts[index] = name[:3] if size == 3 else name
        else:
            month_or_minute = at.minute if before == "h" or after == "s" else at.month
            parts[index] = str({"d": at.day, "h": hour, "s": at.second, "m": month_or_minute}[unit]).zfill(size)
    return "".join(parts).strip()
