"""Where pictures or vectors lie among others."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Numbers, Real
from ...encoders.encoder import Pixels
from ...errors import BadInput
from ...space.cosines import Spread, spread
from ...space.search import Neighbours, search
from ...space.sphere import Sphere, listed_points
from ...space.vectors import Vectors
from .. import limits
from ..inputs import names_of, read_gallery, read_pictures
from ..networks import Network, find_network, stated_network
from ..routing import api_router
from ..schemas.networks import NeighboursRequest, QueryRequest, SphereRequest, SpreadRequest

router = api_router("Space")


@dataclass
class Drawn:
    points: list[Numbers | None]  # null for a vector with no place, such as a zero vector
    labels: list[str]
    kept: Real
    placed: list[Numbers | None]


@router.post("/sphere")
def sphere(body: SphereRequest) -> Drawn:
    """The held-out pictures on a sphere, and the given ones placed by the same projection.

    A file trained on a collection has no held-out pictures here, so without `among` its own stored
    sphere places the given pictures, and `points` is empty.
    """
    network, is_own = _network(body), body.among is None and body.layer == "vector"
    if is_own and network and not network.has_held_out:
        query = _query(body, network, network.design.width)
        return Drawn([], [], np.nan, _points(network.model.sphere, _embed(body, network, query)))
    gallery = read_gallery(body.among, network, body.layer)
    query, vectors = _query(body, network, gallery.width), gallery.vectors()
    fitted = network.model.sphere if is_own and network else Sphere.fit(vectors.rows)
    drawn = Drawn([], [], fitted.kept(vectors.rows), _points(fitted, _embed(body, network, query)))
    if not body.placed_only:
        drawn.points, drawn.labels = _points(fitted, vectors.rows), vectors.names()
    return drawn


@router.post("/neighbours")
def neighbours(body: NeighboursRequest) -> Neighbours:
    """Each query's nearest by vector angle and by pixel distance. A named picture skips itself."""
    network = _network(body)
    gallery = read_gallery(body.among, network, body.layer)
    query, size = _query(body, network, gallery.width), len(gallery.labels)
    k, by_pixels = min(body.k, size), query.ndim == 3 and gallery.pictures is not None
    limits.check_table("k", len(query), 6 * k + len(gallery.kinds))
    width = gallery.width + 40 * k + by_pixels * query[0].size
    limits.check_work(
        limits.comparing_seconds(len(query) * size, width), "k: this search", "queries"
    )

    given, vectors = _embed(body, network, query), gallery.vectors()
    # Pictures with no name are nobody's double, so the two sides number them differently.
    places = {name: place for place, name in enumerate(gallery.names) if name}
    asked = names_of(body.pictures, len(given), network)
    own = (
        np.array([places.get(name or "", -1) for name in asked]),
        np.array([places.get(name or "", -2) for name in gallery.names]),
    )
    if not by_pixels:
        return search(given, vectors, k, own)
    rows = Pixels(query.shape[1]).encode
    return search(given, vectors, k, own, (rows(query), rows(gallery.labelled().pictures)))


@router.post("/cosine-spread")
def cosine_spread(body: SpreadRequest) -> Spread:
    """How the cosines are distributed over pairs of one kind, and over pairs of two."""
    gallery = read_gallery(body.among, stated_network(body.network), body.layer)
    if body.pixels and (body.layer != "vector" or gallery.given is not None):
        raise BadInput("pixels: takes the place of layer and of among.vectors; leave those out.")
    pictures = gallery.labelled().pictures if body.pixels else None
    width = gallery.width if pictures is None else pictures[0].size
    seconds = limits.comparing_seconds(len(gallery.labels) ** 2, width + 1000)
    limits.check_work(seconds, "among: comparing every pair", "pictures")
    if pictures is None:
        vectors = gallery.vectors()
    else:
        vectors = Vectors(Pixels(pictures.shape[1]).encode(pictures), gallery.labels, gallery.kinds)
    return spread(vectors, body.bins)


def _network(body: QueryRequest) -> Network | None:
    is_needed = body.network or body.pictures is not None or body.among is None
    return find_network(body.network) if is_needed else None


def _query(body: QueryRequest, network: Network | None, width: int) -> Floats:
    """The pictures or the vectors that are asked about, if any."""
    if network and body.pictures is not None:
        pictures = read_pictures(body.pictures, network)
        limits.check_layer("pictures", len(pictures), width, body.layer)
        return pictures
    rows = np.empty((0, width)) if body.vectors is None else body.vectors
    if rows.shape[1] != width:
        raise BadInput(f"vectors: each holds {rows.shape[1]} numbers, but the others hold {width}.")
    return rows


def _embed(body: QueryRequest, network: Network | None, query: Floats) -> Floats:
    return network.embed(query, body.layer) if network and query.ndim == 3 else query


def _points(sphere: Sphere, vectors: Floats) -> list[Floats | None]:
    return listed_points(sphere.place(vectors))
