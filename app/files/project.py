"""The lab's whole project as one zip: a folder a kind, the network, and a record of the rest."""

import re
from io import BytesIO
from itertools import accumulate
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

import orjson
from pydantic import BaseModel, ConfigDict, Field

from ..errors import BadInput, TooLarge
from ..strict import MOST_PICTURES, several
from ..supervision import checkpoint, reserve
from ..validation import parse_json, validated
from .archives import File
from .decoding import JPEG_START
from .listing import NETWORK_FILE, PROJECT_FILE
from .paths import tidy

LARGEST_RECORD, MOST_VALUES = 64 << 20, 6_000_000
UNSAFE = re.compile(r'[\x00-\x1f/\\:*?"<>|]')  # in a file's name, on some system or other
DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)", re.IGNORECASE)  # on Windows


class Record(BaseModel):
    """What else a record holds is the page's business, and is passed on unread."""

    model_config = ConfigDict(strict=True, extra="allow")


class Entry(Record):
    label: Annotated[str, Field(max_length=255)]
    name: str
    size: Annotated[int, Field(ge=1)]  # of its image, in bytes


class Project(Record):
    pictures: Annotated[list[Entry], several(0, MOST_PICTURES)]
    network: dict[str, Any] | None = None


def write_project(record: File, images: bytes) -> bytes:
    """`images` is each picture's file, one after another."""
    project = _parsed(record, "project")
    pictures = project["pictures"]
    ends = [0, *accumulate(picture["size"] for picture in pictures)]
    if ends[-1] != len(images):
        raise BadInput(f"images: is {len(images):,} bytes, but the sizes come to {ends[-1]:,}.")
    folders, paths = _Names(), _Names()
    kinds = {"": ""}
    with ZipFile(zipped := BytesIO(), "w") as archive:
        for picture, start, end in zip(pictures, ends, ends[1:], strict=False):
            checkpoint()
            label, image = picture["label"], images[start:end]
            if label not in kinds:
                kinds[label] = folders.unused(_safe(label)) + "/"
            stem = _safe(re.sub(r"\.\w{2,4}$", "", picture["name"].rpartition("/")[2]))
            suffix = ".jpg" if image.startswith(JPEG_START) else ".png"
            picture["path"] = paths.unused(kinds[label] + stem) + suffix
            archive.writestr(picture["path"], image)
        if project.get("network"):
            archive.writestr(NETWORK_FILE, _written(project["network"]), ZIP_DEFLATED, 1)
        archive.writestr(PROJECT_FILE, _written(project), ZIP_DEFLATED, 1)
    return zipped.getvalue()


def read_project(record: File) -> dict[str, Any]:
    """The record, with each picture's `path` as the upload that held it would list it."""
    project, folder = _parsed(record, PROJECT_FILE), record.path.removesuffix(PROJECT_FILE)
    for picture in project["pictures"]:
        picture["path"] = tidy(f"{folder}{picture.get('path')}")
    return project


def _parsed(record: File, name: str) -> dict[str, Any]:
    data = record.read() if record.size <= LARGEST_RECORD else None
    if data is None or (values := sum(map(data.count, b",[{"))) > MOST_VALUES:
        raise TooLarge(
            f"{name}: is past the limit of {LARGEST_RECORD >> 20} MB or {MOST_VALUES:,} values."
        )
    reserve("project", 2 * len(data) + 32 * values)
    project: dict[str, Any] = parse_json(data, name)
    validated(Project, project, name)
    _written(project, name)
    return project


def _written(content: Any, name: str = "project") -> bytes:
    try:
        return orjson.dumps(content)
    except orjson.JSONEncodeError as error:
        raise BadInput(f"{name}: cannot be written out again: {error}.") from None


def _safe(name: str) -> str:
    """A name that every system unpacks, and that is neither hidden nor taken for a zip."""
    name = UNSAFE.sub("_", tidy(name.replace("/", "_")))[:60].strip(" ._")
    name = DEVICE.sub(r"\1_", name)
    return re.sub(r"\.(zip|tm)$", r"_\1", name, flags=re.IGNORECASE) or "untitled"


class _Names:
    """Names that differ even where the file system ignores case."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def unused(self, name: str) -> str:
        found = name
        while found.casefold() in self._uses:
            self._uses[name.casefold()] += 1
            found = f"{name} {self._uses[name.casefold()]}"
        self._uses[found.casefold()] = 1
        return found
