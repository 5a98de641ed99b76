"""What one request may ask for. `docs/deploying.md` lists these, with the limits on image files."""

from functools import lru_cache

from ..encoders.recipe import Recipe
from ..errors import TooLarge
from ..nn.convnet import Design, LayerName

JSON_BYTES = 64 << 20
UPLOAD_BYTES = 256 << 20
HELD_BYTES = 512 << 20  # of all the requests that a worker has in hand
JSON_VALUES = 6_000_000  # in a request, or in one table of a response
PICTURES = 20_000
GRID_PICTURES = 1_000
SEEDS = 100

# Work is counted in rough seconds on one core, worked out from the request before it is done.
REQUEST_SECONDS = 60
TRAINING_SECONDS = 180
EPOCH_SECONDS = 5  # a training can only be paused or stopped between epochs


def reading_seconds(design: Design, pictures: int) -> float:
    return pictures * _picture_seconds(design)


@lru_cache(maxsize=64)
def _picture_seconds(design: Design) -> float:
    return (sum(design.multiplications().values()) + 40 * design.side**2) / 1e10


def comparing_seconds(pairs: int, width: int) -> float:
    return pairs * (width + 60) / 2e10


def study_seconds(design: Design, pictures: int) -> float:
    width = 3 * design.side**2 + 2 * design.widths()["flat"] + 3 * design.width + 1500
    return 0.005 + reading_seconds(design, 2 * pictures) + comparing_seconds(pictures**2, width)


def check_training(
    recipe: Recipe, design: Design, training: int, measured: int = 0, seeds: int = 1
) -> None:
    """`measured` pictures are read after every epoch, and studied at the end."""
    steps = -(-training // recipe.batch)
    epoch = reading_seconds(design, 4 * training + measured) + steps * 1e-4
    measuring = study_seconds(design, measured)
    total = seeds * (recipe.epochs * epoch + measuring)
    check_layer("network", design, measured, "flat")
    check_work(measuring, EPOCH_SECONDS, "network: measuring it", "held-out or withheld pictures")
    if recipe.epochs:
        check_work(epoch, EPOCH_SECONDS, "network: one epoch", "pictures or filters")
    check_work(total, TRAINING_SECONDS, "network: this training", "epochs, seeds or filters")


def check_work(seconds: float, most: int, what: str, fewer: str) -> None:
    if seconds > most:
        raise TooLarge(
            f"{what} would be about {seconds:,.0f} seconds of work, but the limit is {most}. "
            f"Use fewer {fewer}."
        )


def check_layer(field: str, design: Design, pictures: int, layer: LayerName) -> None:
    numbers = pictures * design.widths()[layer]
    if pictures > PICTURES or numbers > JSON_VALUES:
        raise TooLarge(
            f"{field}: it would compare {pictures:,} pictures, with {numbers:,} numbers at the "
            f"{layer} layer, but the limits are {PICTURES:,} and {JSON_VALUES:,}."
        )


def check_table(field: str, rows: int, columns: int) -> None:
    if rows * columns > JSON_VALUES:
        raise TooLarge(
            f"{field}: the answer would hold {rows * columns:,} numbers, but the limit is "
            f"{JSON_VALUES:,}. Send the pictures in several requests."
        )
