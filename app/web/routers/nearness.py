"""Training for nearness: the contrastive loss, views of a picture, and captions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from fastapi import Response

from ...arrays import Numbers, NumberTables
from ...datasets.shape_sets import SET_SIZE, WITHHELD_SIZE, shape_data, shape_kinds
from ...datasets.shapes import SIDE
from ...datasets.views import view
from ...encoders.recipe import Recipe
from ...encoders.training import Training
from ...errors import BadInput, TooLarge
from ...experiments import words
from ...experiments.dots import Dots, descend
from ...experiments.nearness import NearEpoch, Nearness, changed, line_of, measure, watch_nearness
from ...experiments.nearness_tallies import stored_tallies
from .. import jobs, limits
from ..inputs import read_pictures
from ..networks import Network, find_network
from ..responses import Compressed, to_json
from ..routing import api_router
from ..schemas.nearness import (
    CaptionTrainingRequest,
    DotsRequest,
    NearTrainingRequest,
    SearchRequest,
    ViewsRequest,
)
from ..schemas.networks import NetworkRequest
from ..streams import GzippedLines, Lines, streaming, written

router = api_router("Training for nearness")


@dataclass
class Descent:
    steps: list[Dots]  # the first is the dots as given


@router.post("/nearness/dots")
def dots(body: DotsRequest) -> Descent:
    """The contrastive loss of dots on a circle, and where gradient descent takes them."""
    angles, groups = np.array(body.angles, float), np.array(body.groups)
    return Descent(descend(angles, groups, body.temperature, body.steps))


@dataclass
class Views:
    first: NumberTables
    second: NumberTables
    tests: dict[str, NumberTables]  # empty unless asked for


@router.post("/nearness/views")
def views(body: ViewsRequest) -> Views:
    """Two random views of each picture, as a training with these changes would make them."""
    pictures = read_pictures(body.pictures, find_network(None))
    if len(pictures) > (most := limits.GRID_PICTURES):
        raise TooLarge(f"pictures: must hold at most {most:,} here, but holds {len(pictures):,}.")
    limits.check_table("pictures", len(pictures), 5 * pictures[0].size)
    rng = np.random.default_rng(body.seed)
    tests = changed(pictures) if body.tests else {}
    return Views(view(pictures, rng, body), view(pictures, rng, body), tests)


@router.post("/nearness")
def nearness(body: NetworkRequest) -> Nearness:
    """What a shape network's vector gathers, and which changes to a picture it ignores."""
    return _measured(find_network(body.network))


def _measured(network: Network) -> Nearness:
    if not network.has_shapes:
        raise BadInput("network: must be one that was trained on shapes.")
    return measure(network.model, shape_data(network.shapes))


@router.post("/nearness/train", **streaming(NearEpoch))
def nearness_train(body: NearTrainingRequest) -> Lines:
    """Train one or two shape networks, measured as by `/nearness`: a line every other epoch."""
    for recipe in body.networks:
        _check(recipe, len(body.networks))
    if body.final:
        ends = [_measured(find_network(recipe)) for recipe in body.networks]
        last = line_of(body.networks[0].epochs, ends, True)
        return GzippedLines(written(iter([last]), body.decimals))
    return _streamed(watch_nearness([*map(Training.on_shapes, body.networks)]), body.decimals)


def _check(recipe: Recipe, together: int) -> None:
    taught, withheld = shape_kinds(recipe)
    design, measured = recipe.design(SIDE, len(taught)), SET_SIZE + WITHHELD_SIZE * len(withheld)
    limits.check_training(recipe, design, recipe.training_size or SET_SIZE, 2 * measured, together)


def _streamed(lines: Iterator[object], decimals: int | None) -> Lines:
    jobs.current_job().hold(jobs.trainings)
    return GzippedLines(written(lines, decimals))


@router.get("/nearness/seeds", response_model=dict[str, Numbers])
@cache
def seeds() -> Response:
    """The lesson's trainings under weight seeds 0 to 99: each measurement, by seed."""
    return Compressed(to_json(stored_tallies())).packed()


@router.get("/captions", response_model=words.Examples)
@cache
def captions() -> Response:
    """The vocabulary, the held-out captions, and eight captioned pictures with their vectors."""
    return Compressed(to_json(words.examples(), 3)).packed()


@router.post("/captions/train", **streaming(words.CaptionEpoch))
async def captions_train(body: CaptionTrainingRequest) -> Lines:
    """Train a picture encoder and a bag-of-words encoder together: a line an epoch, from 0."""
    return _streamed(words.watch_captions(body.seed, body.final), body.decimals)


@router.post("/captions/search")
def captions_search(body: SearchRequest) -> words.Found:
    """The test pictures nearest a phrase, by the encoders that seed 0 trains."""
    return words.search(body.words, body.k)
