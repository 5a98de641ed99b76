"""The files of `models/`."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from posixpath import basename, dirname
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

MODELS = Path(str(files("picturespace.models")))


@cache
def stored_arrays(name: str, folder: str = "") -> dict[str, NDArray[Any]]:
    """The arrays in one folder of `models/<name>.npz`, read-only as every request shares them."""
    with np.load(MODELS / f"{name}.npz") as archive:
        arrays = {basename(key): archive[key] for key in archive if dirname(key) == folder}
    for array in arrays.values():
        array.setflags(write=False)
    return arrays


def stored_json(name: str) -> Any:
    return orjson.loads((MODELS / f"{name}.json").read_bytes())
