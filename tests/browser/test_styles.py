import re

import httpx

from picturespace.web.assets import SHEETS, STATIC

RULES = """(text) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].map((rule) => rule.cssText);
}"""


def test_the_browser_reads_the_minified_styles_as_it_reads_the_written_ones(page, server):
    def rules(text):
        # A value with a variable in it is kept as it was typed, so these spaces may differ.
        spaced = (" ".join(rule.split()) for rule in page.evaluate(RULES, text))
        return [re.sub(r"(?<=[(,]) | (?=\))", "", rule) for rule in spaced]

    written = "".join((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in SHEETS)
    served = httpx.get(f"{server}/static/all.css").text
    assert 0 < len(served) < len(written)
    assert rules(served) == rules(written)
