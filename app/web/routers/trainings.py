"""Training, streamed as it happens."""

from collections.abc import Iterator
from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from ...datasets.shape_sets import shape_data
from ...datasets.splits import split
from ...encoders.recipe import COLLECTION_DEFAULTS, Recipe, with_collection_defaults
from ...experiments.progress import Report, repeat, watch
from .. import lanes, limits
from ..endpoint import api_router
from ..replies import Reply, to_json
from ..schemas.trainings import TrainingAsk

router = api_router("Training")


class Lines(StreamingResponse):
    """NDJSON, made in turns on the training lane. It stops being made when the client leaves."""

    media_type = "application/x-ndjson"

    def __init__(self, lines: Iterator[bytes | None], status_code: int = 200) -> None:
        # Without this header nginx would hold the lines back until its buffer filled.
        super().__init__(lanes.training.turns(lines), status_code, {"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with lanes.training.place():
            await super().__call__(scope, receive, send)


@router.post(
    "/trainings",
    response_class=Lines,
    responses={200: {"model": Report, "description": "One JSON object a line"}},
)
def trainings(ask: TrainingAsk) -> Lines:
    """Train on shapes or on a collection: a line an epoch from 0, or with `seeds` a line a seed.

    The last line has `last` set, and holds the network's file, its study and the held-out vectors.
    A stream that ends without it has failed.
    """
    recipe, opening = ask.network, Report()
    if ask.collection:
        recipe = with_collection_defaults(recipe)
        data, places = split(ask.collection.labelled(), recipe)
        opening["split"] = vars(places)
    else:
        data = shape_data(recipe)
    held_out, seeds = data.held_out, ask.seed_list()
    design = recipe.design(held_out.pictures.shape[1], len(held_out.kinds))
    measured = len(held_out) + len(data.withheld)
    limits.check_training(recipe, design, len(data.training), measured, len(seeds or [0]))
    opening |= Report(
        recipe=recipe.model_dump(), kinds=list(held_out.kinds), labels=held_out.labels
    )
    followed = ask.followed(design.side)
    reports = repeat(recipe, data, seeds) if seeds else watch(recipe, data, followed)
    return Lines(_lines(reports, opening))


def _lines(reports: Iterator[Report | None], opening: Report) -> Iterator[bytes | None]:
    for report in reports:
        if report is None:
            yield None
        else:
            yield to_json(opening | report) + b"\n"
            opening = Report()


@dataclass
class Recipes:
    shapes: Recipe
    collection: Recipe


@router.get("/recipes", response_model=Recipes)
async def recipes(request: Request) -> Response:
    """What a recipe's unstated fields mean, on shapes and on a collection."""
    defaults = {"shapes": Recipe().model_dump(), "collection": COLLECTION_DEFAULTS.model_dump()}
    return Reply(to_json(defaults)).to(request)
