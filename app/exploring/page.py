"""The viewer and a space in one HTML file, which needs no server and no connection."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from posixpath import dirname, join, normpath

import orjson
from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from ..course.rendering import IMPORT, SHARED_SHEETS, STATIC, render, with_imports
from .lines import lines
from .space import Space

START = "explorer/alone.js"
SHEETS = (*SHARED_SHEETS, "charts", "flat-map", "explorer")
# A notebook keeps its outputs in its own file, and sends them whole at every save.
NOTEBOOK_ITEMS, NOTEBOOK_BYTES = 50_000, 40_000_000


def page(space: Space) -> str:
    data = orjson.dumps(list(lines(space)), option=orjson.OPT_SERIALIZE_NUMPY)
    # No name can end the script or open a comment in it, once it has no “<”.
    text = data.replace(b"<", rb"\u003c").decode()
    # What a person has done in the page is kept under this, so it outlasts saving the page again.
    key = sha256(
        orjson.dumps([space.names, space.labels, space.items.source])
        + space.items.units[:50].tobytes()
    )
    return render(
        "explored.html",
        title=space.items.source,
        key=key.hexdigest()[:16],
        data=Markup(text),
        styles=Markup(_styles()),
        modules=Markup(_import_map()),
        start=f"picturespace/{START}",
    )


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
        f"style='width: 100%; height: 760px; border: 0; border-radius: 12px' srcdoc='{quoted}'>"
        "</iframe>"
    )


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


@cache
def _styles() -> str:
    text = "".join((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in SHEETS)
    font = _data_url("font/woff2", (STATIC / "fonts" / "inter.woff2").read_bytes())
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
    return _data_url("text/javascript", text.encode())
