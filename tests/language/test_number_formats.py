import pytest

from authoring.language.reading.number_formats import shown


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.125, "0.0%", "12.5%"),
        (2.675, "0.00", "2.68"),
        (0.5, "0\\ %", "50 %"),
        (1.1, "0.00", "1.10"),
        (1234567, "#,##0", "1,234,567"),
        (-3, "0", "-3"),
        (5, "0.00\\ [$€-407]", None),
        (3, 'General" gold"', None),
        (1.5, "# ?/?", None),
        (12345, "0.00E+00", None),
        (45292, "[$-409]mmmm\\ d\\,\\ yyyy;@", "January 1, 2024"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
        (1.5, "[h]:mm", "36:00"),
        (90 / 86400, "mm:ss", "01:30"),
        (45292, "dddd d mmmm yyyy", "Monday 1 January 2024"),
        (45324, "dd/mm/yy", "02/02/24"),
        (5, "[>3]0;0.0", None),
        (1e300, "yyyy", None),
    ],
)
def test_a_number_is_shown_as_a_spreadsheet_shows_it(value, code, text):
    assert shown(value, code) == text
