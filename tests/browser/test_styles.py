import re

import httpx

from picturespace.course.static import SHARED_SHEETS, SHEETS, STATIC
from tests.server import ASSETS

RULES = """(text) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].map((rule) => rule.cssText);
}"""


def test_the_browser_reads_the_minified_styles_as_it_reads_the_written_ones(page, server):
    def rules(text):
        # A value with a variable in it is kept as it was typed, and so is what @supports asks.
        # So these spaces may differ.
        spaced = (" ".join(rule.split()) for rule in page.evaluate(RULES, text))
        return [re.sub(r"(?<=[(,]) | (?=\))|^(@supports \(\S+:) ", r"\1", rule) for rule in spaced]

    for name, own in SHEETS.items():
        paths = [STATIC / "css" / f"{sheet}.css" for sheet in SHARED_SHEETS + own]
        written = "".join(path.read_text("utf-8") for path in paths)
        served = httpx.get(f"{server}{ASSETS}/{name}.css").text
        assert 0 < len(served) < len(written)
        assert rules(served) == rules(written)


def test_no_rule_with_has_ends_in_just_any_element():
    """Given one, Chromium restyles all that is under every :has() whenever a child is added."""
    for path in STATIC.glob("css/*.css"):
        text = " ".join(path.read_text("utf-8").split())
        while re.search(brackets := r"\(([^()]*)\)", text):  # only a :has is left of each
            text = re.sub(brackets, lambda inner: ":has" * (":has" in inner[1]), text)
        assert re.findall(r":has[^{},;]* (?:\*|:(?!is)[\w-]+)(?:,| {)", text) == [], path.name
