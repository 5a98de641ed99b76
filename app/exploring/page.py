"""The viewer and a space in one HTML file, which needs no server and no connection."""

import re
from functools import cache
from html import escape
from pathlib import Path
from posixpath import dirname, join, normpath

import orjson
from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from ..course.rendering import render
from ..course.static import IMPORT, SHARED_SHEETS, STATIC, with_imports
from ..errors import BadInput
from ..files.urls import data_url
from .lines import lines
from .space import Space

START = "explorer/saved-page.js"
SHEETS = (*SHARED_SHEETS, "charts", "gallery", "flat-map", "explorer")
# A notebook keeps its outputs in its own file, and sends them whole at every save.
NOTEBOOK_ITEMS, NOTEBOOK_BYTES = 50_000, 40_000_000
# A sandboxed frame can store nothing, so the notebook keeps its edits: see explorer/edits.js.
KEEPING = """
const { port1, port2 } = new MessageChannel(), name = "picturespace:edits";
const kept = () => JSON.parse(localStorage.getItem(name));
port1.onmessage = ({ data }) => {
  try { localStorage.setItem(name, JSON.stringify({ ...kept(), ...data })); }
  catch { port1.postMessage("full"); }
};
this.contentWindow.postMessage(kept(), "*", [port2]);
"""


def page(space: Space, search_at: str = "") -> str:
    """`search_at` is the one address that it may ask, for a new picture's neighbours."""
    data = orjson.dumps(list(lines(space)), option=orjson.OPT_SERIALIZE_NUMPY)
    # No name can end the script or open a comment in it, once it has no “<”.
    text = data.replace(b"<", rb"\u003c").decode()
    return render(
        "explored.html",
        title=space.items.source,
        search_at=search_at,
        data=Markup(text),
        styles=Markup(_styles()),
        modules=Markup(_import_map()),
        start=f"picturespace/{START}",
    )


def write_page(space: Space, out: Path, search_at: str = "") -> None:
    """For the command, whose `--out` says where."""
    html = page(space, search_at)
    try:
        out.write_text(html, "utf-8")
    except OSError as error:
        raise BadInput(f"--out: {out} cannot be written: {error.strerror}.") from None


def framed(space: Space) -> str:
    """The page in a frame, which keeps it and the notebook from touching each other."""
    html = page(space) if len(space) <= NOTEBOOK_ITEMS else None
    if html is None or len(html) > NOTEBOOK_BYTES:
        return (
            f"<p>{escape(repr(space))} is too large to keep in a notebook, where the limit is "
            f"{NOTEBOOK_ITEMS:,} items and {NOTEBOOK_BYTES // 10**6} MB. Call "
            "<code>space.save('space.html')</code>, and open that.</p>"
        )
    quoted = html.replace("&", "&amp;").replace("'", "&#39;")
    return (
        "<iframe title='Picturespace' sandbox='allow-scripts allow-downloads allow-forms' "
        f"onload='{jsmin(KEEPING)}' "
        f"style='width: 100%; height: 760px; border: 0; border-radius: 12px' srcdoc='{quoted}'>"
        "</iframe>"
    )


@cache
def _styles() -> str:
    text = "".join((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in SHEETS)
    font = data_url((STATIC / "fonts" / "inter.woff2").read_bytes(), "font/woff2")
    return str(cssmin(text)).replace("fonts/inter.woff2", font)


@cache
def _import_map() -> str:
    """The site's own modules, each as a data: URL under a name that the others import it by."""
    modules = {f"picturespace/{name}": _module(name) for name in with_imports([START])}
    return orjson.dumps({"imports": modules}).decode()


def _module(name: str) -> str:
    """Nothing can be relative to a data: URL, so its imports are renamed, and so is its address."""

    def renamed(found: re.Match[str]) -> str:
        return found[0].replace(found[1], f"picturespace/{normpath(join(dirname(name), found[1]))}")

    text = IMPORT.sub(renamed, (STATIC / "js" / name).read_text("utf-8"))
    text = jsmin(text.replace("import.meta.url", '"file:///"'))
    return data_url(text.encode(), "text/javascript")
