import pytest

from authoring.base.line_merge import merged_lines


@pytest.mark.parametrize(
    ("mine", "theirs", "keeps_both_additions", "expected"),
    [
        ("Abcd", "abcD", False, "AbcD"),
        ("Abcd", "AbcD", False, "AbcD"),
        ("acd", "abcdx", False, "acdx"),
        ("aXcd", "aYcd", True, None),
        ("ad", "abCd", True, None),
        ("abcdy", "abcdx", False, None),
        ("abcdy", "abcdx", True, "abcdyx"),
    ],
)
def test_two_versions_merge_unless_they_change_the_same_lines(mine, theirs, keeps_both_additions, expected):
    merged = merged_lines(list("abcd"), list(mine), list(theirs), keeps_both_additions)
    assert merged == (expected and list(expected))
