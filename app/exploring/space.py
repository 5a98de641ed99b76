"""All that is worked out about a set of vectors. Each part waits until it is first wanted."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from ..arrays import Floats, Ints, Singles
from ..encoders.images import COLOURS_SIDE, WIDTHS, encode_files, joined, parts_of
from ..errors import BadInput, NotFound
from ..files.archives import File
from ..files.disk import find_files
from ..space.copies import closest_pairs, closest_pictures
from ..space.cosines import blocks, directions
from ..space.flat import flat_map, neighbours_kept
from ..space.graph import Graph, neighbour_graph, sample
from ..space.review import Suspects, suspect_labels
from ..space.score import Score, score, shared_neighbours
from ..space.sphere import Sphere
from ..space.vectors import NOBODY, number_kinds
from ..wording import counted
from .items import Items, off_the_graph

NEIGHBOURS = 10
FITTED_ROWS, FITTED_NUMBERS = 3_000, 3_000_000  # either is enough to fit the sphere's axes to
MOST_PAIRS = 2_000


class Space:
    """Every array has a row for each item, in the order given.

    A zero vector has no direction, so it is set aside: its places are NaN, its neighbours are −1,
    and it is nobody's neighbour.
    """

    def __init__(self, items: Items) -> None:
        self.items, self.names, self.labels = items, items.names, items.labels
        self.notes, self.skipped = list(items.notes), items.skipped
        self.kinds = sorted(
            set(items.labels) - {""},
            key=lambda kind: (not kind.isdecimal(), kind.zfill(20) if kind.isdecimal() else kind),
        )
        self.numbered = number_kinds(items.labels, self.kinds)[0]  # places in `kinds`, or −1
        self._kept, self._units = _with_direction(items.units)
        self.set_aside: Ints = np.setdiff1d(np.arange(len(items)), self._kept)
        if len(self.set_aside):
            some = ", ".join(f"“{self.names[n]}”" for n in self.set_aside[:12].tolist())
            self.notes.append(
                f"Set aside {counted(len(self.set_aside), 'zero vector')}, with no direction to "
                f"compare: {some}{' and more' * (len(self.set_aside) > 12)}."
            )

    def __len__(self) -> int:
        return len(self.items)

    @cached_property
    def sphere(self) -> Floats:
        """(n, 3): the three main directions, pushed out to length 1."""
        return self._spread(directions(self._projected), np.nan)

    @cached_property
    def map(self) -> Floats:
        """(n, 2), from −1 to 1: t-SNE, which keeps neighbours together and not distances."""
        return self._spread(flat_map(self._graph, self._projected[:, :2]), np.nan)

    @cached_property
    def neighbours(self) -> Ints:
        """(n, 10): rows, nearest by angle first, and never the row itself."""
        return self._spread(self._kept[self._graph.neighbours], NOBODY)

    @cached_property
    def cosines(self) -> Floats:
        """To each of `neighbours`."""
        return self._spread(self._graph.cosines.astype(np.float64), np.nan)

    @property
    def recall(self) -> float:
        """The share of `neighbours` that are the true ones. Below 1, an index found them."""
        return self._graph.recall

    @cached_property
    def sphere_keeps(self) -> float:
        """The share of each item's neighbours that are also its nearest on the sphere."""
        return neighbours_kept(self.sphere[self._kept], self._graph.neighbours)

    @cached_property
    def map_keeps(self) -> float:
        return neighbours_kept(self.map[self._kept], self._graph.neighbours)

    @property
    def duplicates(self) -> Ints:
        """(pair, 2): rows, most alike first. Where copies end is for a person to judge."""
        return self._pairs[0]

    @property
    def duplicate_cosines(self) -> Floats:
        return self._pairs[1]

    @property
    def suspects(self) -> Ints:
        """Rows whose label looks wrong, likeliest first."""
        return self._kept[self._suspects.rows]

    @property
    def suggestions(self) -> list[str]:
        """The label that each of `suspects` looks as if it should have."""
        return [self.kinds[kind] for kind in self._suspects.suggested.tolist()]

    @cached_property
    def score(self) -> Score | None:
        """How often the nearest neighbour is of an item's own kind. None without two kinds."""
        return score(self.neighbours, self.numbered, len(self.kinds))

    @cached_property
    def pixels(self) -> "Space | None":
        """The same items by their 16 × 16 colours, where there are pictures."""
        pixels = self.items.pixels if any(self.labels) and self.items.encoder != "colours" else None
        return None if pixels is None else self._by("Pixels", pixels)

    @cached_property
    def other(self) -> "Space | None":
        """The same items by the second set of vectors, if one was given."""
        other = self.items.other
        return None if other is None else self._by(other.source, other.units)

    @property
    def agreement(self) -> float | None:
        """The share of neighbours that `other` finds too."""
        if self.other is None:
            return None
        shared = shared_neighbours(self.neighbours, self.other.neighbours)
        return float(shared.sum() / (self.neighbours != NOBODY).sum())

    def search(self, query: Any, k: int = NEIGHBOURS) -> list[tuple[int, float]]:
        """The rows nearest a new vector or a new picture's file, with their cosines."""
        if isinstance(query, str | os.PathLike):
            if not Path(query).expanduser().is_file():
                raise NotFound(f"query: there is no file at {query}.")
            query = self.vector_of(next(find_files([query])))
        vector, width = np.asarray(off_the_graph(query), np.float64).ravel(), self._units.shape[1]
        if len(vector) != width or not np.isfinite(vector).all() or not vector.any():
            raise BadInput(f"query: must be {width:,} finite numbers, not all of them zero.")
        cosines = (self._units @ directions(vector).astype(np.float32)).clip(-1, 1)
        nearest = np.argsort(-cosines, stable=True)[:k]
        return list(zip(self._kept[nearest].tolist(), cosines[nearest].tolist(), strict=True))

    def vector_of(self, picture: File) -> Floats:
        """By the encoder that made the others."""
        if not (encoder := self.items.encoder):
            raise BadInput("query: these vectors were not made here, so give a vector.")
        return np.asarray(joined(encode_files([picture], parts_of(encoder)), encoder)[0])

    def place(self, vector: Floats) -> Floats:
        """Where a new vector lands on the sphere."""
        return np.asarray(self._sphere.place(vector[None])[0])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one HTML file that works offline, with no server."""
        from .page import page

        Path(path).expanduser().write_text(page(self), "utf-8")

    def _repr_html_(self) -> str:
        from .page import framed

        return framed(self)

    def __repr__(self) -> str:
        width, kinds = self.items.units.shape[1], counted(len(self.kinds), "kind")
        return f"<{counted(len(self), 'vector')} of {width:,} numbers, {kinds}>"

    def _by(self, source: str, units: Singles) -> "Space":
        return Space(Items(source, units, self.names, self.labels))

    def _spread(self, rows: NDArray[Any], blank: float) -> NDArray[Any]:
        """With a row for each that was set aside too."""
        every = np.full((len(self), *rows.shape[1:]), blank, rows.dtype)
        every[self._kept] = rows
        return every

    @cached_property
    def _sphere(self) -> Sphere:
        count, width = self._units.shape
        some = self._units[sample(count, min(FITTED_ROWS, FITTED_NUMBERS // width))]
        with threadpool_limits(1):  # on such thin products, more threads only wait for each other
            return Sphere.fit(some.astype(np.float64), roughly=min(some.shape) > 100)

    @cached_property
    def _projected(self) -> Floats:
        units, centre, axes = self._units, self._sphere.centre, self._sphere.axes
        projected = np.vstack([(units[at] - centre) @ axes.T for at in blocks(*units.shape)])
        projected[np.abs(projected).max(axis=1) < 1e-7] = 0, 0, 1e-7  # the very middle, anywhere
        return projected

    @cached_property
    def _graph(self) -> Graph:
        with threadpool_limits(1):  # it keeps every core busy itself
            return neighbour_graph(self._units, min(NEIGHBOURS, len(self._units) - 1))

    @cached_property
    def _pairs(self) -> tuple[Ints, Floats]:
        count = len(self._units)
        most = min(count, max(MOST_PAIRS, count // 10))
        if (pixels := self.items.pixels) is not None and pixels.shape[1] == WIDTHS["colours"]:
            pictures = pixels[self._kept].reshape(count, COLOURS_SIDE, COLOURS_SIDE, 3)
            with threadpool_limits(1):
                pairs, cosines = closest_pictures(self._units, self._graph, pictures, most)
        else:
            pairs, cosines = closest_pairs(self._graph, most)
        return self._kept[pairs], cosines.astype(np.float64)

    @cached_property
    def _suspects(self) -> Suspects:
        return suspect_labels(self._units, self.numbered[self._kept], self._graph)


def _with_direction(units: Singles) -> tuple[Ints, Singles]:
    kept = np.flatnonzero(units.any(axis=1))
    return kept, units if len(kept) == len(units) else units[kept]
