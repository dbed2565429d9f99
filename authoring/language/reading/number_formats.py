"""Percentages, fixed decimals, dates and times, as a spreadsheet's formats show them in English."""

import calendar
import datetime
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    # 14 and 22 follow the reader's own country, so they get the form that nobody misreads.
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
}
_FIXED = re.compile(r"(?P<grouped>#,##)?0(?:\.(?P<decimals>0+))?(?P<percent>\\? ?%)?")
_FIELD = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|am/pm", re.IGNORECASE)
_TOKEN = re.compile(rf'"[^"]*"|[\\_*].|{_FIELD.pattern}|\[[^\]]*\]|.', re.IGNORECASE | re.DOTALL)
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_LONGEST_CODE = 255


def shown(value: float, code: str, from_1904: bool = False) -> str | None:
    """None for any other format, such as a currency or a fraction."""
    if len(code) > _LONGEST_CODE:
        return None
    # What follows a semicolon is for negative numbers, zero and text.
    code = code.partition(";")[0]
    if fixed := _FIXED.fullmatch(code):
        return _fixed(value, fixed)
    tokens = _TOKEN.findall(code)
    if not any(map(_FIELD.fullmatch, tokens)):
        return None
    try:
        return _moment(value, tokens, from_1904)
    except (OverflowError, ValueError):
        return None


def _fixed(value: float, code: re.Match[str]) -> str:
    percent = (code["percent"] or "").lstrip("\\")
    # A spreadsheet rounds the 15 digits that it shows, so 2.675 is 2.68.
    amount = Decimal(f"{value:.15g}") * (100 if percent else 1)
    grouping, decimals = "," if code["grouped"] else "", len(code["decimals"] or "")
    with localcontext(rounding=ROUND_HALF_UP):
        return f"{amount:{grouping}.{decimals}f}{percent}"


def _moment(days: float, tokens: list[str], from_1904: bool) -> str:
    seconds = round(days * 86400)
    # Spreadsheets count a 29 February 1900, which never was.
    first = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 31 if days < 60 else 30)
    at = first + datetime.timedelta(seconds=seconds)
    fields = {index: token.lower() for index, token in enumerate(tokens) if _FIELD.fullmatch(token)}
    units = [field.strip("[")[0] for field in fields.values()]
    parts = list(map(_literal, tokens))
    for (index, field), before, after in zip(fields.items(), ["", *units], [*units[1:], ""], strict=False):
        if field.startswith("["):
            parts[index] = str(seconds // _SECONDS_IN[field[1]]).zfill(len(field) - 2)
        elif field in ("m", "mm") and (before == "h" or after == "s"):
            parts[index] = str(at.minute).zfill(len(field))
        else:
            parts[index] = _field(at, field, has_am_pm="a" in units)
    return "".join(parts).strip()


def _field(at: datetime.datetime, field: str, has_am_pm: bool) -> str:
    unit, size = field[0], len(field)
    if unit == "a":
        return "AM" if at.hour < 12 else "PM"
    if unit == "y":
        return str(at.year) if size > 2 else str(at.year)[-2:]
    if unit in "md" and size > 2:
        name = calendar.month_name[at.month] if unit == "m" else calendar.day_name[at.weekday()]
        return name[:3] if size == 3 else name
    hour = (at.hour - 1) % 12 + 1 if has_am_pm else at.hour
    return str({"m": at.month, "d": at.day, "h": hour, "s": at.second}[unit]).zfill(size)


def _literal(token: str) -> str:
    """Padding, a colour or a locale shows nothing."""
    if token[0] in "_*[":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')
