"""The scripts, style sheets and fonts that the pages fetch."""

import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from posixpath import dirname, join, normpath

STATIC = Path(str(files("picturespace.static")))
# A page's style sheets are sent as one, <page>.css: those that all share, then its own.
SHARED_SHEETS = ("tokens", "site", "figures", "parts")
LESSON_SHEETS = ("charts", "gallery", "chapters")
SHEETS = {
    "home": ("diagram", "home"),
    "tour": (*LESSON_SHEETS, "diagram", "flow", "digits", "dense", "patches", "tour"),
    "digits": (*LESSON_SHEETS, "flow", "digits"),
    "networks": (
        *LESSON_SHEETS,
        "diagram",
        "flow",
        "digits",
        "dense",
        "square",
        "networks",
        "gradients",
        "backprop",
        "filters",
    ),
    "photos": (
        *LESSON_SHEETS,
        "diagram",
        "flow",
        "bars",
        "nearness",
        "captions",
        "patches",
        "fullsize",
    ),
    "vectors": (*LESSON_SHEETS, "bars", "vectors", "flat-map"),
    "lab": (
        "charts",
        "gallery",
        "diagram",
        "bars",
        "vectors",
        "lab",
        "lab-gather",
        "lab-see",
        "lab-try",
    ),
    "plain": ("charts", "plain"),
}
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
IMPORT = re.compile(r'^(?:import .*|}) from "(.+)";$', re.MULTILINE)


@cache
def served() -> dict[str, bytes]:
    """Every file by its name. Only these are served, so no name can reach outside the folder."""
    paths = (path for path in STATIC.rglob("*") if path.suffix in TYPES)
    found = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    return found | {
        f"{page}.css": b"".join(found[f"css/{name}.css"] for name in SHARED_SHEETS + own)
        for page, own in SHEETS.items()
    }


@cache
def version() -> str:
    """A part of every file's address. It changes when any file does, so browsers may keep them.

    It goes by content, not by time, so that every replica gives the same.
    """
    digest = sha256()
    for name, content in sorted(served().items()):
        digest.update(name.encode() + content)
    return digest.hexdigest()[:8]


def with_imports(modules: list[str]) -> list[str]:
    for module in modules:  # the list grows as imports are found
        for name in IMPORT.findall((STATIC / "js" / module).read_text("utf-8")):
            if (path := normpath(join(dirname(module), name))) not in modules:
                modules.append(path)
    return modules
