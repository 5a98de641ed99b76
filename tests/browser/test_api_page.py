"""Trying the API from its own page."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("/digits/examples/{n}", '"bitmap"'),
        ("/trainings", '"last":true'),
    ],
)
def test_execute_works_as_it_stands(page, path, answer):
    page.goto("/docs")
    page.locator(f'.opblock-summary-path[data-path="/api/v1{path}"]').click()
    page.get_by_role("button", name="Execute").click()
    shown = page.locator(".live-responses-table")
    expect(shown).to_contain_text(answer, timeout=60_000)
    expect(shown).not_to_contain_text("parse JSON")
