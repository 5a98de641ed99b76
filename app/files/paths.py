"""Paths of uploaded files. A zip counts as a folder, as in `pets.zip/cat/1.png`."""

import re
import unicodedata
from typing import Literal

Side = Literal["train", "test"]
Folder = tuple[str, ...]

# Browsers and curl write these three in a form's file names: see the HTML standard's
# "multipart/form-data encoding algorithm".
FORM_ESCAPES = {"%22": '"', "%0D": "\r", "%0A": "\n"}
ZIP_SUFFIXES = (".zip", ".tm")  # a Teachable Machine project is a zip
# Teachable Machine saves a class as "cat-samples.zip", and a browser numbers a second download.
ZIP_ENDING = re.compile(r"(-samples)?( ?\(\d+\))?\.(zip|tm)$", re.IGNORECASE)
SIDE = re.compile(
    r"(?:.+[ _-])?(?:(?P<train>train(?:ing)?)|test(?:ing)?|val(?:id(?:ation)?)?)"
    r"(?:[ _-]?(?:set|data|images?|imgs?|\d+))?",
    re.IGNORECASE,
)


def tidy(path: str) -> str:
    """One spelling of a path, whichever system wrote it."""
    parts = unicodedata.normalize("NFC", path).split("/")
    return "/".join(part for part in parts if part not in ("", ".", ".."))


def from_form(filename: str) -> str:
    """The path that an uploaded file was sent under."""
    for escape, character in FORM_ESCAPES.items():
        filename = filename.replace(escape, character)
    return filename.replace("\\", "/")


def is_zip(name: str) -> bool:
    return name.lower().endswith(ZIP_SUFFIXES)


def shown_name(path: str) -> str:
    """The path, or for a file in a zip the part of it inside that zip."""
    parts = path.split("/")
    zips = [depth for depth, folder in enumerate(parts[:-1], start=1) if is_zip(folder)]
    return "/".join(parts[zips[0] :]) if zips else path


def folder_of(path: str) -> Folder:
    return tuple(path.split("/")[:-1])


def folder_name(folder: str) -> str:
    return ZIP_ENDING.sub("", folder) or folder


def side_named(name: str) -> Side | None:
    """The side of a split that a name such as "Train" or "val_set" stands for."""
    found = SIDE.fullmatch(name)
    return None if not found else "train" if found["train"] else "test"
