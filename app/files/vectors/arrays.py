"""NumPy's .npy and .npz files. Nothing in them is ever unpickled."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import prod
from tokenize import TokenError
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from ...errors import BadInput, TooLarge
from ...supervision import reserve
from ...wording import quoted
from ..archives import DAMAGE, File
from .headings import LABEL, NAME, VECTORS, called
from .sheet import Limits, Sheet

SUFFIXES = (".npy", ".npz")
MOST_ARRAYS = 32
PICTURES = ("picture", "image", "img")


def read_arrays(file: File, source: str, limits: Limits) -> list[Sheet]:
    """A sheet for each table of numbers, or else one that holds only labels."""
    with _refusing(source):
        if file.path.lower().endswith(".npy"):
            return _sheets({"": _array(BytesIO(file.read()), source, limits)}, source)
        archive, arrays, left = ZipFile(BytesIO(file.read())), {}, 8 * limits.numbers
        entries = archive.infolist()
        if len(entries) > MOST_ARRAYS or sum(entry.file_size for entry in entries) > left:
            raise TooLarge(
                f"{source}: it holds more than {MOST_ARRAYS} arrays or {left // 10**6:,} MB, the "
                f"most allowed. {limits.advice}"
            )
        for entry in entries:
            if entry.flag_bits & 1 or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError
            key = entry.filename.removesuffix(".npy")
            arrays[key] = _array(archive.open(entry), f"{source}, array “{key}”", limits)
        return _sheets(arrays, source)


def as_texts(values: Any, source: str) -> list[str]:
    """Labels or names of any type. 3.0 is "3", and what is missing is ""."""
    listed = values.tolist() if hasattr(values, "tolist") else values
    if isinstance(listed, str | bytes | dict) or not hasattr(listed, "__iter__"):
        raise BadInput(f"{source}: must be a list, with an entry for each vector.")

    def text(value: Any) -> str:
        if isinstance(value, list) and len(value) == 1:
            return text(value[0])
        if isinstance(value, list | tuple):
            raise BadInput(f"{source}: must have one entry for each vector, not {len(value):,}.")
        if isinstance(value, float):
            return "" if np.isnan(value) else f"{value:.15g}"
        if isinstance(value, bytes):
            return value.decode(errors="replace")
        return "" if value is None else str(value).encode(errors="replace").decode()

    return [text(value) for value in listed]


def _array(data: IO[bytes], source: str, limits: Limits) -> NDArray[Any]:
    """Its header is judged before any memory is taken."""
    version = npy.read_magic(data)
    read_header = npy.read_array_header_1_0 if version == (1, 0) else npy.read_array_header_2_0
    shape, _, dtype = read_header(data)
    if dtype.hasobject:
        raise BadInput(
            f"{source}: it holds Python objects, and unpickling those could run any code. Save "
            "numbers as np.asarray(vectors, float), and text as np.asarray(labels, str)."
        )
    if dtype.kind not in "buifUS" or min((*shape, 0)) < 0:
        raise BadInput(f"{source}: it holds {dtype}, but must hold real numbers or text.")
    limits.check(source, shape[0] if shape else 1, shape[1] if len(shape) == 2 else 1)
    if prod(shape) * max(dtype.itemsize, 1) > 8 * limits.numbers:
        raise TooLarge(f"{source}: it is larger than the limit. {limits.advice}")
    reserve(source, 2 * prod(shape) * dtype.itemsize)
    data.seek(0)
    return npy.read_array(data, allow_pickle=False)


def _sheets(arrays: dict[str, NDArray[Any]], source: str) -> list[Sheet]:
    arrays = {
        key: at.squeeze((2, 3)) if at.shape[2:] == (1, 1) else at for key, at in arrays.items()
    }
    tables = [key for key, at in arrays.items() if at.ndim == 2 and at.dtype.kind in "buif"]
    tables = [key for key in tables if arrays[key].shape[1] != 1] or tables
    tables = _first_called(tables, VECTORS) + [at for at in tables if not called([at], VECTORS)]
    lists = [
        key
        for key, at in arrays.items()
        if at.ndim and at.shape[1:] in ((), (1,)) and key not in tables
    ]
    if not tables and not lists:
        shapes = " and ".join(str(array.shape) for array in arrays.values()) or "empty"
        raise BadInput(
            f"{source}: its shape is {shapes}, but vectors are numbers shaped (n, width)."
        )
    tables = [key for key in tables if len(arrays[key]) == len(arrays[tables[0]])][:2]
    name = _first_called(lists, NAME)[:1]
    unnamed = [key for key in lists if key not in name]
    label = _first_called(lists, LABEL)[:1] or (unnamed if len(unnamed) == 1 else [])
    images = _first_called([key for key, at in arrays.items() if at.ndim > 2], PICTURES)[:1]

    sheets = [Sheet(f"{source}: {key}" if tables[1:] else source, arrays[key]) for key in tables]
    first = sheets[0] if sheets else Sheet(source)
    first.names = as_texts(arrays[name[0]], source) if name else None
    first.labels = as_texts(arrays[label[0]], source) if label else None
    first.pictures = arrays[images[0]] if images else None
    used = {"as vectors": tables, "as labels": label, "as names": name, "as pictures": images}
    used["as nothing"] = [key for key in arrays if key not in (*tables, *label, *name, *images)]
    if "" not in arrays:
        parts = [f"{quoted(keys)} {role}" for role, keys in used.items() if keys]
        first.notes.append(f"From {source}, it took {', '.join(parts)}.")
    return sheets or [first]


def _first_called(keys: list[str], words: tuple[str, ...]) -> list[str]:
    return [keys[place] for place in called(keys, words)]


@contextmanager
def _refusing(source: str) -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except (*DAMAGE, TokenError, SyntaxError, TypeError):
        raise BadInput(
            f"{source}: it is truncated, damaged or not a NumPy file. Save it with np.save or "
            "np.savez."
        ) from None
