"""Trying the API from its own page."""

from playwright.sync_api import expect

ANSWERS = {"/digits/examples/{n}": '"bitmap"', "/vectors": '"disc"', "/trainings": '"last":true'}


def test_execute_works_as_it_stands(page):
    page.goto("/docs")
    for path, answer in ANSWERS.items():
        endpoint = page.locator(".opblock", has=page.locator(f'[data-path="/api/v1{path}"]'))
        endpoint.locator(".opblock-summary-path").click()
        endpoint.get_by_role("button", name="Execute").click()
        shown = endpoint.locator(".live-responses-table")
        expect(shown).to_contain_text(answer, timeout=60_000)
        expect(shown).not_to_contain_text("parse JSON")
