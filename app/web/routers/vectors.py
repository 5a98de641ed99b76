"""What a network makes of the pictures that it is given."""

from dataclasses import dataclass

from ...arrays import Numbers, NumberTable, NumberTables, RealTable
from ...encoders.file import Saved, save
from ...errors import TooLarge
from ...experiments.edge_cases import Sweep, sweep
from ...experiments.rulers import pixel_rulers
from ...nn.loss import softmax
from ...space.cosines import cosines, distances, lengths
from .. import limits
from ..endpoint import api_router
from ..schemas.networks import GridAsk, NetworkAsk, PicturesAsk, SweepAsk

router = api_router("Vectors")
MAPPED_PICTURES = 16


@dataclass
class Vectors:
    kinds: list[str]
    vectors: NumberTable
    lengths: Numbers
    probabilities: NumberTable
    named: list[str]


@router.post("/vectors")
def vectors(ask: PicturesAsk) -> Vectors:
    """Each picture's vector, and the name that the network gives it."""
    model, pictures = ask.model, ask.arrays()
    limits.check_table("pictures", len(pictures), model.network.design.widths()[ask.layer])
    rows, scores = model.read(pictures, ask.layer, "scores")
    return Vectors(list(model.kinds), rows, lengths(rows), softmax(scores), model.names(scores))


@dataclass
class Grid:
    cosines: RealTable
    pixel_distances: NumberTable
    pixel_cosines: RealTable
    centred_cosines: RealTable  # of the pixels less each picture's mean


@router.post("/cosine-grid")
def cosine_grid(ask: GridAsk) -> Grid:
    """Every pair of the pictures, compared by vector and by pixels."""
    pictures = _at_most(limits.GRID_PICTURES, ask)
    (rows,) = ask.model.read(pictures, ask.layer)
    pixels, _, centred = (ruler.rows for ruler in pixel_rulers(pictures).values())
    by_pixels = distances(pixels, pixels), cosines(pixels, pixels), cosines(centred, centred)
    return Grid(cosines(rows, rows), *by_pixels)


@router.post("/brightness-sweep")
def brightness_sweep(ask: SweepAsk) -> Sweep:
    """How each picture's vector and name change as it is dimmed and brightened."""
    pictures = ask.arrays()
    limits.check_table("pictures", len(pictures), 4 * len(ask.factors))
    return sweep(ask.model, pictures, ask.factors, ask.layer)


@dataclass
class FeatureMaps:
    """Each holds, for each picture, a map for each filter."""

    conv1: list[NumberTables]
    pool1: list[NumberTables]
    conv2: list[NumberTables]
    pool2: list[NumberTables]


@router.post("/feature-maps")
def feature_maps(ask: GridAsk) -> FeatureMaps:
    """Each convolution's sums with their bias, and what pooling and ReLU leave. 16 pictures."""
    maps = ask.model.feature_maps(_at_most(MAPPED_PICTURES, ask))
    return FeatureMaps(**{name: list(array) for name, array in maps.items()})


@router.post("/network")
def network(ask: NetworkAsk) -> Saved:
    """The network as a file, to keep and to pass back as `network`."""
    return save(ask.model)


def _at_most(most: int, ask: PicturesAsk) -> NumberTables:
    pictures = ask.arrays()
    if len(pictures) > most:
        raise TooLarge(f"pictures: must hold at most {most:,} here, but holds {len(pictures):,}.")
    return pictures
