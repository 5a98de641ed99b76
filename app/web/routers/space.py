"""Where pictures lie among others."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Counts, Floats, Ints, Numbers, Real, RealTable
from ...space.cosines import KindCosines, cosine_histograms, kind_means, lengths, paired_cosines
from ...space.neighbours import NOBODY, nearest
from ...space.sphere import Sphere
from .. import limits
from ..endpoint import api_router
from ..resolving import names_of, resolve
from ..schemas.among import NeighboursAsk, SphereAsk, SpreadAsk

router = api_router("Space")


@dataclass
class Drawn:
    points: list[Numbers | None]  # null for a vector with no place, such as a zero vector
    labels: list[str]
    kept: Real
    placed: list[Numbers | None]


@router.post("/sphere")
def sphere(ask: SphereAsk) -> Drawn:
    """The held-out pictures on a sphere, and the given pictures placed by the same projection.

    A file trained on a collection has no held-out pictures here, so without `among` its own stored
    sphere places the given pictures, and `points` is empty.
    """
    model, own = ask.model, ask.is_usual
    if own and ask.is_collections:
        fitted, drawn = model.sphere, Drawn([], [], np.nan, [])
    else:
        others = ask.company()
        vectors = ask.vectors_of(others)
        fitted = model.sphere if own else Sphere.fit(vectors)
        drawn = Drawn([], [], fitted.kept(vectors), [])
        if not ask.placed_only:
            drawn.points, drawn.labels = _points(fitted.place(vectors)), others.label_names()
    if ask.pictures is not None:
        (given,) = model.read(resolve(ask.pictures, ask.loaded, "pictures"), ask.layer)
        drawn.placed = _points(fitted.place(given))
    return drawn


@dataclass
class Neighbours:
    """Per picture, nearest first. Neighbours are places in held-out, or in `among`."""

    by_vector: list[Counts]  # empty for a zero vector, which has no angle to anything
    vector_labels: list[list[str]]
    cosines: list[Numbers]
    by_pixels: list[Counts] | None  # null when `among` holds no pictures
    pixel_labels: list[list[str]] | None
    distances: list[Numbers] | None
    kinds: list[str]
    kind_cosines: RealTable  # the mean cosine to each of `kinds`


@router.post("/neighbours")
def neighbours(ask: NeighboursAsk) -> Neighbours:
    """Each picture's nearest by vector angle and by pixel distance. A named one skips itself."""
    pictures, others = resolve(ask.pictures, ask.loaded, "pictures"), ask.company()
    limits.check_table("k", len(pictures), 6 * ask.k)
    (given,), vectors = ask.model.read(pictures, ask.layer), ask.vectors_of(others)
    # Pictures with no name are nobody's double, so the two sides number them differently.
    places = {name: place for place, name in enumerate(others.names) if name}
    asked = names_of(ask.pictures, len(given), ask.loaded)
    own = (
        np.array([places.get(name or "", -1) for name in asked]),
        np.array([places.get(name or "", -2) for name in others.names]),
    )
    names, k = np.array(others.label_names(), object), min(ask.k, len(vectors))
    by_vector = _real(nearest(given, vectors, "angle", k, own))
    found = Neighbours(
        by_vector,
        [names[near].tolist() for near in by_vector],
        [paired_cosines(vectors[near], v) for near, v in zip(by_vector, given, strict=True)],
        None,
        None,
        None,
        list(others.kinds),
        kind_means(given, vectors, others.labels, len(others.kinds)),
    )
    if others.pictures is not None:
        rows, pixels = pictures.reshape(len(given), -1), others.pictures.reshape(len(vectors), -1)
        found.by_pixels = by_pixels = _real(nearest(rows, pixels, "distance", k, own))
        found.pixel_labels = [names[near].tolist() for near in by_pixels]
        found.distances = [lengths(pixels[n] - row) for n, row in zip(by_pixels, rows, strict=True)]
    return found


@dataclass
class Spread:
    """Pairs counted in equal steps of cosine from −1 to 1, and their means."""

    within: Counts
    across: Counts
    mean_within: Real
    mean_across: Real


@router.post("/cosine-spread")
def cosine_spread(ask: SpreadAsk) -> Spread:
    """How the cosines are distributed over pairs of one kind, and over pairs of two."""
    others = ask.company()
    if ask.pixels:
        vectors = others.labelled("among").pictures.reshape(len(others.labels), -1)
    else:
        vectors = ask.vectors_of(others)
    means = KindCosines(vectors, others.labels, len(others.kinds))
    within, across = cosine_histograms(vectors, others.labels, ask.bins)
    return Spread(within, across, means.within(), means.across())


def _points(points: Floats) -> list[Floats | None]:
    missing = np.isnan(points[:, 0]).tolist()
    return [None if absent else point for point, absent in zip(points, missing, strict=True)]


def _real(found: Ints) -> list[Ints]:
    return [row[row != NOBODY] for row in found]
