import pytest

from authoring.language.reading.number_formats import shown


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.125, "0.0%", "12.5%"),
        (2.675, "0.00", "2.68"),
        (7, "000", "007"),
        (0.5, "#.##", ".5"),
        (1234567, "#,##0", "1,234,567"),
        (-5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "($5.00)"),
        (-3, "0", "-3"),
        (0, '+0;-0;"none"', "none"),
        (5, "0.00\\ [$€-407]", "5.00 €"),
        (3, 'General" gold"', "3 gold"),
        (1.5, "# ?/?", "1 1/2"),
        (12345, "0.00E+00", "1.23E+04"),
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
