"""Training, streamed as it happens."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from anyio import CapacityLimiter

from ...datasets.selection import ONLY
from ...datasets.splits import Split
from ...encoders.file import Saved, save
from ...encoders.recipe import COLLECTION_DEFAULTS, LARGE_COLLECTION, LARGE_DEFAULTS, Recipe
from ...encoders.reopening import migrated, split_for
from ...encoders.training import Training
from ...errors import BadInput
from ...experiments.progress import Report, report_seed, watch
from .. import jobs, limits
from ..inputs import read_examples, read_pictures
from ..networks import find_network
from ..routing import api_router
from ..scheduler import scheduler
from ..schemas.trainings import SplitRequest, TrainingRequest
from ..streams import Lines, as_line, streaming, written

router = api_router("Training")
FIELDS = Recipe.model_json_schema()["properties"]
SHORT_SECONDS = 3
_spare_core = CapacityLimiter(1)


@router.post("/trainings", **streaming(Report))
def trainings(body: TrainingRequest) -> Lines:
    """Train on shapes or on a collection: a line an epoch from 0, or with `seeds` a line a seed.

    The last line has `last` set, and holds the network's file, its study and the held-out vectors.
    A stream that ends without it has failed.
    """
    jobs.current_job().hold(jobs.trainings)
    seeds = body.seeds
    if isinstance(seeds, int):
        seeds = [(body.network.seed + step) % 2**53 for step in range(seeds)]
    training, seconds = _plan(body, len(seeds or [0]))
    held_out, side = training.data.held_out, training.preparation.side
    if (body.until or 0) > (epochs := training.recipe.epochs):
        raise BadInput(f"until: must be at most the recipe's {epochs} epochs, not {body.until}.")
    if (body.inside or 0) >= len(held_out):
        raise BadInput(f"inside: must be below {len(held_out)}, the count of held-out pictures.")
    opening = Report(
        recipe=training.recipe.model_dump(), kinds=list(held_out.kinds), labels=held_out.labels
    )
    if training.split:
        opening["split"] = training.split
    followed = None
    if body.pictures:
        followed = read_pictures([*body.pictures], None, side=side)
    if seeds:
        return Lines(_by_seed(training, seeds, seconds, opening))
    return Lines(written(_opened(watch(training, followed, body.until, body.inside), opening)))


def _plan(body: TrainingRequest, seeds: int) -> tuple[Training, float]:
    """The training, once it is known to be within the limits, and the seconds that a seed takes."""
    recipe = body.network
    if body.collection:
        plan = Training.on(read_examples(body.collection), recipe)
        sizes = len(plan.data.training), len(plan.data.held_out) + len(plan.data.withheld)
        return plan, limits.check_training(plan.recipe, plan.design, *sizes, seeds)
    seconds = limits.check_shape_training(recipe, seeds)
    return Training.on_shapes(recipe), seconds


def _opened(reports: Iterator[Report], opening: Report) -> Iterator[Report]:
    yield opening | next(reports)
    yield from reports


async def _by_seed(
    training: Training, seeds: list[int], seconds: float, opening: Report
) -> AsyncIterator[bytes]:
    job = jobs.current_job()
    for done, seed in enumerate(seeds, start=1):
        work = partial(report_seed, training, seed, last=done == len(seeds))
        # A connection stays with its worker, so a crowded one borrows the core of an idle one.
        is_crowded = len(scheduler.waiting) > _spare_core.statistics().tasks_waiting
        if is_crowded and seconds < SHORT_SECONDS:
            report = await jobs.in_another_process(_spare_core, work)
        else:
            report = await job.run(work)
        yield await job.run(partial(as_line, opening | report if done == 1 else report))


@dataclass
class Recognised:
    split: Split | None  # null where there is no telling what it was trained on
    network: Saved  # a file of format 1 gains a record of its pictures, if these are they


@router.post("/split")
def split_again(body: SplitRequest) -> Recognised:
    """Which pictures of a collection a saved network was trained on, and which can test it."""
    network, examples = find_network(body.network), read_examples(body.collection)
    if network.has_shapes:
        raise BadInput("network: it was trained on shapes, and not on any collection.")
    if (side := examples.pictures.shape[1]) != network.design.side:
        raise BadInput(
            f"collection: its side is {side}, but the network's is {network.design.side}."
        )
    model = migrated(network.model, examples)
    return Recognised(split_for(model, examples), save(model))


@dataclass
class Recipes:
    shapes: Recipe
    collection: Recipe
    large_collection: Recipe
    large: int  # a collection with this many pictures that have a kind, or more
    fields: dict[str, Any]  # each one's JSON schema, with its bounds
    only: dict[str, str]  # the fields that apply only to "shapes", or only to a "collection"


@router.get("/recipes", response_model=Recipes)
def recipes() -> dict[str, object]:
    """What a recipe's unstated fields mean, on shapes and on a collection, and their bounds."""
    return {
        "shapes": Recipe().model_dump(),
        "collection": COLLECTION_DEFAULTS.model_dump(),
        "large_collection": LARGE_DEFAULTS.model_dump(),
        "large": LARGE_COLLECTION,
        "fields": FIELDS,
        "only": ONLY,
    }
