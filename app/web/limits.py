"""What a request may ask for, and a worker hold. `docs/deploying.md` lists these."""

from ..datasets.shape_sets import SET_SIZE, WITHHELD_SIZE, shape_kinds
from ..datasets.shapes import SIDE
from ..encoders.recipe import Recipe
from ..errors import TooLarge
from ..nn.convnet import Design
from ..supervision import CORES, reserve

JSON_BYTES = 64 << 20
UPLOAD_BYTES = 256 << 20
JSON_VALUES = 6_000_000  # in a request, or in one table of a response
GRID_PICTURES = 1_000
MAPPED_PICTURES = 16
ANSWERED_PICTURES = 3_000  # by /embeddings, whose answer holds up to 1,664 numbers for each
EXPLORED_ROWS, EXPLORED_NUMBERS = 20_000, 20_000_000
PACKED_PICTURES = 200
TAUGHT_PICTURES = 5_000  # that one reader is taught from
CROWD = 4 * CORES  # with this many pictures in hand, a live frame would wait too long for DINOv2
SEEDS = 100
STALL_SECONDS = 15

TRAININGS = 128
REQUESTS = 512
HELD_BYTES = 512 << 20  # bodies, working arrays and answers together
REQUEST_BYTES = 400 << 20  # the most that one request counts for
SPARE_BYTES, SMALL_BYTES = 64 << 20, 8 << 20  # the last of the memory is kept for small requests

# Work is estimated only to refuse at once what would take too long, in seconds of one core.
REQUEST_SECONDS = 60
TRAINING_SECONDS = 180


def reading_seconds(design: Design, pictures: int) -> float:
    return pictures * (sum(design.multiplications().values()) + 40 * design.side**2) / 1e10


def comparing_seconds(pairs: int, width: int) -> float:
    return pairs * (width + 60) / 2e10


def study_seconds(design: Design, pictures: int) -> float:
    width = 3 * design.side**2 + 2 * design.widths()["flat"] + 3 * design.width + 1500
    return reading_seconds(design, 2 * pictures) + comparing_seconds(pictures**2, width)


def check_training(
    recipe: Recipe, design: Design, training: int, measured: int = 0, seeds: int = 1
) -> float:
    """The seconds that a seed takes. `measured` pictures are read each epoch, and then studied."""
    recipe.check_loss()
    shown, batch = recipe.views * training, recipe.views * min(recipe.batch, training)
    epoch = reading_seconds(design, 4 * shown + measured) + -(-training // recipe.batch) * 1e-4
    if recipe.loss != "naming":  # a batch's pairs, and in a report the loss and the linear probe
        pairs = (shown + recipe.views * measured) * batch
        epoch += comparing_seconds(30 * pairs, design.width) + reading_seconds(design, 2 * shown)
        epoch += comparing_seconds(300 * training * design.kinds, design.width)
    seconds = recipe.epochs * epoch + study_seconds(design, measured)
    check_layer("network", measured, design.widths()["flat"], "flat")
    check_work(
        seeds * seconds, "network: this training", "epochs, seeds or filters", TRAINING_SECONDS
    )
    first, second = design.filters
    step = batch * design.side**2 * (160 + 52 * first + 16 * second)
    step += 48 * batch**2 * (recipe.loss != "naming")
    if recipe.epochs and step > REQUEST_BYTES:
        raise TooLarge(
            f"network.batch: a step would take {step >> 20:,} MB, but the limit is "
            f"{REQUEST_BYTES >> 20}. Use a smaller batch or fewer filters."
        )
    changed = recipe.distort or recipe.shift or recipe.relight or recipe.invert
    copies = recipe.views * (2 + 3 * bool(recipe.standardise or changed))
    # A training pauses between steps, so only a step too long for a turn overlaps with others.
    reserve(
        "training",
        step * (step > SMALL_BYTES) + 8 * copies * (training + measured) * design.side**2,
    )
    return seconds


def check_shape_training(recipe: Recipe, seeds: int, readings: int = 1) -> float:
    """The same before any shape is drawn. Each report reads the unseen ones `readings` times."""
    taught, withheld = shape_kinds(recipe)
    design, unseen = recipe.design(SIDE, len(taught)), SET_SIZE + WITHHELD_SIZE * len(withheld)
    size = recipe.training_size or SET_SIZE
    return check_training(recipe, design, size, readings * unseen, seeds)


def check_pictures(count: int, most: int) -> None:
    if count > most:
        raise TooLarge(f"pictures: must hold at most {most:,} here, but holds {count:,}.")


def check_work(seconds: float, what: str, fewer: str, most: int = REQUEST_SECONDS) -> None:
    if seconds > most:
        raise TooLarge(
            f"{what} would be about {seconds:,.0f} seconds of work, but the limit is {most}. "
            f"Use fewer {fewer}."
        )


def check_layer(field: str, pictures: int, width: int, layer: str) -> None:
    if pictures * width > JSON_VALUES:
        raise TooLarge(
            f"{field}: it would compare {pictures:,} pictures, with {pictures * width:,} numbers "
            f"at the {layer} layer, but the limit is {JSON_VALUES:,}."
        )
    reserve(f"{field} at {layer}", 32 * pictures * width)


def check_table(field: str, rows: int, columns: int) -> None:
    if rows * columns > JSON_VALUES:
        raise TooLarge(
            f"{field}: the answer would hold {rows * columns:,} numbers, but the limit is "
            f"{JSON_VALUES:,}. Send the pictures in several requests."
        )
    reserve("answer", 48 * rows * columns)  # as an array, and twice as text
