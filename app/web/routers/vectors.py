"""Pictures, and what a network makes of them."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, cast

from fastapi import Path, Response

from ...arrays import Floats, Numbers, NumberTable, NumberTables
from ...datasets.selection import Selection
from ...datasets.shape_sets import SetName, shape_set
from ...encoders.file import Saved, save
from ...encoders.reader_file import ReaderFile, SavedReader, save_reader
from ...errors import NotFound
from ...experiments.edge_cases import Sweep, sweep
from ...experiments.rulers import Grid, grid
from ...nn.loss import softmax
from ...space.cosines import lengths
from ...strict import MOST_PICTURES
from .. import limits
from ..inputs import read_pictures
from ..networks import Network, find_network
from ..responses import Compressed, json_response, to_json
from ..routing import api_router, in_turns
from ..schemas.networks import (
    FileRequest,
    NamingRequest,
    PicturesRequest,
    SweepRequest,
    VectorsRequest,
)

router = api_router("Pictures and vectors")
SUPPLIED = ["training", "held-out", "rings"]
INSTANT_PICTURES = 16  # the reference network reads these sooner than they could be handed over


@dataclass
class Vectors:
    kinds: list[str]
    vectors: NumberTable
    lengths: Numbers
    probabilities: NumberTable
    named: list[str]
    unlike: list[bool] | None = None  # if asked for, and the network has a record of its pictures


@router.post("/vectors", response_model=Vectors)
async def vectors(body: NamingRequest) -> Response:
    """Each picture's vector, and the name that the network gives it."""
    are_many = isinstance(body.pictures, str) or len(body.pictures) > INSTANT_PICTURES
    if body.network or body.unlike or are_many:
        return await in_turns(_vectors)(body=body)
    return json_response(_vectors(body), body.decimals)


def _vectors(body: NamingRequest) -> Vectors:
    network, pictures = _read(body)
    limits.check_table("pictures", len(pictures), network.design.widths()[body.layer])
    rows, scores = network.model.read(pictures, body.layer, "scores")
    named = network.model.names(scores)
    found = Vectors(list(network.kinds), rows, lengths(rows), softmax(scores), named)
    if body.unlike:
        limits.check_table("pictures", len(pictures), network.design.widths()["flat"])
        unlike = network.model.unlike(pictures)
        found.unlike = None if unlike is None else unlike.tolist()
    return found


@dataclass
class Rows:
    pictures: NumberTables


@router.post("/pictures")
def rows(body: PicturesRequest) -> Rows:
    """The rows of named or made pictures."""
    _, pictures = _read(body)
    limits.check_table("pictures", len(pictures), pictures[0].size)
    return Rows(pictures)


@dataclass
class PictureSet(Rows):
    labels: list[str]


@router.get("/pictures/{set}", response_model=PictureSet)
def picture_set(
    name: Annotated[str, Path(alias="set", json_schema_extra={"enum": SUPPLIED})],
) -> Response:
    """A whole set of shape pictures, with each one's kind."""
    if name not in SUPPLIED:
        raise NotFound(f"set: there is no “{name[:40]}”; the sets are {', '.join(SUPPLIED)}.")
    return _picture_set(cast(SetName, name))


@cache
def _picture_set(name: SetName) -> Response:
    found = shape_set(Selection(), name)
    return Compressed(to_json(PictureSet(found.pictures, found.names()))).packed(quality=5)


@router.post("/cosine-grid")
def cosine_grid(body: VectorsRequest) -> Grid:
    """Every pair of the pictures, compared by vector and by pixels."""
    network, pictures = _read(body, limits.GRID_PICTURES)
    limits.check_table("pictures", len(pictures), 4 * len(pictures))
    rows = network.embed(pictures, body.layer)
    return grid(pictures, rows)


@router.post("/brightness-sweep")
def brightness_sweep(body: SweepRequest) -> Sweep:
    """How each picture's vector and name change as it is dimmed and brightened."""
    network, pictures = _read(body)
    limits.check_table("pictures", len(pictures), 4 * len(body.factors))
    seconds = limits.reading_seconds(network.design, 3 * len(pictures) * len(body.factors))
    limits.check_work(seconds, "pictures: this request", "pictures or factors")
    return sweep(network.model, pictures, body.factors, body.layer)


@dataclass
class FeatureMaps:
    """For each picture: a map for each filter of each round, and then the dense layers."""

    conv1: list[NumberTables]
    pool1: list[NumberTables]
    conv2: list[NumberTables]
    pool2: list[NumberTables]
    vectors: NumberTable
    scores: NumberTable
    probabilities: NumberTable


@router.post("/feature-maps")
def feature_maps(body: PicturesRequest) -> FeatureMaps:
    """Each convolution's sums and bias, what pooling and ReLU leave, and the rest. 16 pictures."""
    network, pictures = _read(body, limits.MAPPED_PICTURES)
    maps = {name: list(array) for name, array in network.model.feature_maps(pictures).items()}
    found, scores = network.model.read(pictures, "vector", "scores")
    return FeatureMaps(**maps, vectors=found, scores=scores, probabilities=softmax(scores))


@router.post("/network")
def network(body: FileRequest) -> Saved | SavedReader:
    """The network as a file, to keep and to pass back as `network`."""
    if isinstance(body.network, ReaderFile):
        return save_reader(body.network.open())
    return save(find_network(body.network).model)


def _read(body: PicturesRequest, most: int = MOST_PICTURES) -> tuple[Network, Floats]:
    network = find_network(body.network)
    pictures = read_pictures(body.pictures, network)
    limits.check_pictures(len(pictures), most)
    return network, pictures
