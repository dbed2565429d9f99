"""The checks that the other tests of pages rely on can fail."""

import pytest

from tests.support.browser import assert_accessible, watched_context


def test_a_script_error_in_any_tab_fails_a_test(browser):
    with pytest.raises(AssertionError, match="missing is not defined"), watched_context(browser) as context:
        context.new_page().goto("data:text/html,<script>missing()</script>")


def test_a_button_without_a_name_fails_a_test(page):
    page.goto("data:text/html,<html lang=en><title>Page</title><button></button>")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
