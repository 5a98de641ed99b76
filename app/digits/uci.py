"""The bitmap files of UCI's Optical Recognition of Handwritten Digits."""

import re
from pathlib import Path

import numpy as np

from ..arrays import Ints
from ..errors import BadInput
from .blocks import SIDE

TRAINING = ("optdigits-orig.tra", "optdigits-orig.cv", "optdigits-orig.wdep")
TEST = ("optdigits-orig.windep",)
RECORD = re.compile(rf"((?:^[01]{{{SIDE}}}\n){{{SIDE}}}) *(\d) *$", re.MULTILINE)


def read_digits(folder: Path, names: tuple[str, ...]) -> tuple[Ints, Ints]:
    """The bitmaps, (digit, 32, 32), and the labels of the named files, in order."""
    records = [record for name in names for record in _records(folder / name)]
    pixels = np.frombuffer(
        "".join(rows for rows, _ in records).replace("\n", "").encode(), np.uint8
    )
    bitmaps = (pixels == ord("1")).astype(np.int64).reshape(-1, SIDE, SIDE)
    return bitmaps, np.array([int(label) for _, label in records])


def _records(path: Path) -> list[tuple[str, str]]:
    if not path.is_file():
        raise BadInput(f"{path} is missing. UCI offers it as {path.name}.Z: unpack that first.")
    text = path.read_text("latin-1")
    records, stated = RECORD.findall(text), re.search(r"^ndigit = (\d+)", text, re.MULTILINE)
    if not stated:
        raise BadInput(f"{path} is not an optdigits-orig file: its header has no ndigit line.")
    if len(records) != int(stated[1]):
        raise BadInput(f"{path} is damaged: it holds {len(records)} of its {stated[1]} digits.")
    return records
