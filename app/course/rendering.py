"""Turning templates into pages."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..wording import fixed, percent
from . import facts
from .cards import digit_lesson
from .static import SHEETS, version, with_imports

FIGURE = re.compile(r'<live-figure id="([^"]+)".*?</live-figure>', re.DOTALL)


def render(template: str, **context: object) -> str:
    html = _environment().get_template(template).render(context)
    # Told of the first figure's modules at once, a browser need not find them a level at a time.
    first = re.findall(r'data-module="([^"]+)"', html)[:1]
    chapters = ["ui/chapters.js"] if 'class="chapter"' in html else []
    modules = with_imports(["page.js", *chapters, *(f"pages/{name}.js" for name in first)])
    # Last come any that it says it will `then` import.
    modules = with_imports(modules + " ".join(re.findall(r'data-then="([^"]+)"', html)).split())
    folder = f"{_environment().globals['static']}/js"
    links = "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in modules)
    scripts = "".join(f'<script type="module" src="{folder}/{name}"></script>' for name in chapters)
    return html.replace("<!-- preloads -->", links + scripts)


@cache
def render_page(name: str) -> tuple[str, dict[str, Markup]]:
    """A page, and each of its figures by name."""
    html = render(f"{name}/page.html", page=name)
    return html, {found[1]: Markup(found[0]) for found in FIGURE.finditer(html)}


def listed(values: list[object]) -> str:
    *most, last = map(str, values)
    return f"{', '.join(most)} and {last}" if most else last


def formula(latex: str, display: str = "block") -> Markup:
    from latex2mathml.converter import convert  # slow to import, and the home page has no formula

    # The style sheet slants every name that is not marked, and only single letters should be.
    mathml = convert(latex, display=display)
    return Markup(re.sub(r"<mi>(?=\w\w)", '<mi mathvariant="normal">', mathml))


def contents(lesson: str) -> Any:
    """A lesson's `title` and `chapters`."""
    return _environment().get_template(f"{lesson}/contents.html").module


def card(chapter: str) -> Markup:
    """A picture of the digit lesson's that the tour shows, to go inside an <svg>."""
    return Markup(digit_lesson.on_the_tour()[chapter])


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(str(files("picturespace.templates"))),
        bytecode_cache=FileSystemBytecodeCache(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"fixed": fixed, "percent": percent, "listed": listed}
    environment.filters["whole"] = lambda count: fixed(count, 0)
    environment.globals |= {"formula": formula, "facts": facts, "contents": contents}
    environment.globals |= {"card": card, "sheets": SHEETS, "root": "./"}
    environment.globals["static"] = f"static/{version()}"
    macros = vars(environment.get_template("macros.html").module)
    environment.globals |= {name: macro for name, macro in macros.items() if name[0] != "_"}
    return environment
