"""Linear readers on top of an encoder's vectors: teaching one, and asking it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...arrays import Numbers, NumberTable, Real, Reals
from ...encoders.images import width_of
from ...encoders.reader_file import SavedReader, save_reader
from ...encoders.teaching import Answers, Teaching, kinds_problem
from ...experiments.retesting import Retest, retest
from ...experiments.verdict import Verdict, judge
from ...files.paths import Side
from ...space.sphere import Sphere, listed_points
from ...space.vectors import name_kinds
from ...supervision import reserve
from .. import limits
from ..routing import api_router
from ..schemas.readers import PredictionRequest, ReaderRequest, RetestRequest

router = api_router("Photographs")


@dataclass
class Taught(Verdict):
    kinds: list[str]
    points: list[Numbers | None]  # every picture, on the sphere
    kept: Real
    network: SavedReader | None
    problem: str | None  # why there is no network
    quick: SavedReader | None  # with photo: a reader of mobilenet alone, on the same sphere
    named: list[str | None]  # by a reader that never saw the picture; null where not tested
    sure: Reals  # the probability given to that name
    method: Literal["given", "folds"]  # the split that came with them, or each quarter in turn
    splits: list[Side | None]  # one split, for `/trainings` to use


@router.post("/readers")
def readers(body: ReaderRequest) -> Taught:
    """Teach a linear reader the kinds from packed vectors, test it, and place every picture."""
    encoder = body.encoder
    reserve("reader", 48 * len(body.labels) * width_of(encoder))
    teaching = Teaching(body.vectors.given(), body.labels, body.recordings, body.splits)
    units, problem = teaching.units(encoder), kinds_problem(teaching.kinds)
    sphere = Sphere.fit(units, roughly=True)
    if body.previous and any(body.previous):
        sphere = sphere.turned_towards(units, np.array([at or [0, 0, 0] for at in body.previous]))
    reader = None if problem else teaching.reader(encoder, sphere)
    quick = teaching.stand_in("mobilenet", reader) if reader and encoder == "photo" else None
    answers = teaching.answers(encoder) if body.test else Answers.none(len(units))
    verdict = judge(teaching, encoder, answers)
    if reader and not body.test:
        verdict.verdict, verdict.advice = "It is trained, and has not been tested.", None
    return Taught(
        **vars(verdict),
        kinds=list(teaching.kinds),
        points=listed_points(sphere.place(units).round(4)),
        kept=sphere.kept(units),
        network=save_reader(reader) if reader else None,
        problem=problem,
        quick=save_reader(quick) if quick else None,
        named=[name or None for name in name_kinds(answers.named, teaching.kinds)],
        sure=answers.sure.round(4),
        method="given" if teaching.folds.is_given else "folds",
        splits=teaching.sides(),
    )


@router.post("/readers/test")
def reader_test(body: RetestRequest) -> Retest:
    """Test a saved reader on packed vectors, leaving out the pictures that it learned from."""
    reserve("reader", 48 * len(body.labels) * width_of(body.network.encoder))
    return retest(body.network.open(), body.vectors.given(), body.labels, body.recordings)


@dataclass
class Predictions:
    kinds: list[str]
    probabilities: NumberTable
    named: list[str]
    unlike: list[bool]  # any that were taught, so that its name means little
    placed: list[Numbers | None]


@router.post("/predictions")
def predictions(body: PredictionRequest) -> Predictions:
    """What a saved reader makes of each vector."""
    reader, vectors = body.network.open(), body.vectors
    limits.check_layer("vectors", len(vectors), vectors.shape[1], "vector")
    return Predictions(
        list(reader.kinds),
        reader.probabilities(vectors),
        reader.names(vectors),
        reader.unlike(vectors).tolist(),
        listed_points(reader.sphere.place(vectors)),
    )
