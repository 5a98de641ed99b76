"""Exploring someone's own pictures or vectors. `explore` is the way in from Python."""

import os
from collections.abc import Iterable
from typing import Any

from ..encoders.images import NAMES
from ..encoders.names import AnyEncoder, EncoderName
from ..errors import BadInput
from ..files.collection import Collection
from ..files.disk import find_files
from ..files.vectors.arrays import as_texts
from ..files.vectors.sheet import Limits, Sheet
from ..wording import quoted
from .gathering import gather, illustrate, label_from, pictures_of
from .items import Items, Pictures, Settings, off_the_graph
from .space import Space

LIMITS = Limits(rows=200_000, numbers=100_000_000)
MOST_PICTURES = 30_000


def explore(
    vectors: Any,
    labels: Any = None,
    pictures: Any = None,
    *,
    names: Iterable[Any] | None = None,
    other: Any = None,
    encoder: AnyEncoder = "photo",
    columns: str | None = None,
    cache: bool = True,
) -> Space:
    """Neighbours, a sphere, a map, near-copies and suspect labels. It draws itself in a notebook.

    `vectors` is an array or a tensor (n, width), pictures from `load`, or the paths of tables,
    arrays, zips and folders. `labels` is a list or a file. `pictures` go with vectors: from
    `load`, a folder, a sprite sheet, a list of files, or an array. `other` is a second set of
    vectors for the same items, to compare. `columns`, such as "2-385", names a table's coordinates.
    With `cache`, a picture that has been seen before is not encoded again.
    """
    settings = Settings(LIMITS, MOST_PICTURES, encoder_named(encoder), columns, cache)
    items = _items(vectors, "vectors", settings)
    if names is not None:
        items.describe("names", as_texts(names, "names"), None)
    if isinstance(labels, str | os.PathLike):
        for file in find_files([labels]):
            label_from(items, file, settings)
    elif labels is not None:
        items.describe("labels", None, as_texts(labels, "labels"))
    if isinstance(pictures, str | os.PathLike):
        illustrate(items, list(find_files([pictures])), settings)
    elif pictures is not None:
        items.illustrate(_pictures(pictures), settings)
    if other is not None:
        plain = Settings(LIMITS, MOST_PICTURES, settings.encoder, cached=cache)
        items.other = items.aligned(_items(other, "other", plain))
    return Space(items)


def encoder_named(encoder: AnyEncoder) -> EncoderName:
    if encoder not in (*NAMES, "pixels"):
        raise BadInput(f"encoder: must be {quoted(NAMES[::-1])} or “pixels”, not “{encoder}”.")
    return "colours" if encoder == "pixels" else encoder


def _paths(given: Any) -> list[Any]:
    several = given if isinstance(given, list | tuple) else [given]
    return list(several) if all(isinstance(each, str | os.PathLike) for each in several) else []


def _items(given: Any, field: str, settings: Settings) -> Items:
    if paths := _paths(given):
        return gather(find_files(paths), settings)
    if settings.columns:
        raise BadInput("columns: is for a table's file. Choose an array's columns by slicing it.")
    if isinstance(given, Collection):
        return Items.of_pictures(_pictures(given), settings)
    return Items.of(Sheet(field, off_the_graph(given)), settings.limits)


def _pictures(given: Any) -> Pictures:
    if isinstance(given, Collection):
        return Pictures(given.files, given.names, given.labels, given.skipped, [given.layout])
    if paths := _paths(given):  # a list keeps its own order
        files = list(find_files(paths))
        return Pictures(files, [file.path for file in files], [""] * len(files))
    return pictures_of(off_the_graph(given))
