"""Trainings that report as they go."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import log

import numpy as np
from typing_extensions import TypedDict

from ..arrays import Counts, Floats, NumberTable, RealTable
from ..datasets.labelled import Dataset
from ..datasets.splits import Split
from ..encoders.file import Saved, save
from ..encoders.model import Model
from ..encoders.recipe import Hyperparameters
from ..encoders.training import Training
from ..nn.convnet import ConvNet
from ..nn.training import Diverged, final
from ..space.sphere import alignment
from .claims import Measurements, summarise, verdicts
from .inside import Inside, epochs_to_look_at, look_inside
from .study import Study, accuracy, study


class Report(TypedDict, total=False):
    """One line of a training's stream: an epoch, or a whole training when seeds are repeated."""

    seed: int
    epoch: int  # 0 is the untrained network
    loss: float  # the recipe's own, on the training pictures
    training_accuracy: float
    held_out_loss: float
    accuracy: float  # on the held-out pictures
    points: RealTable  # the held-out pictures, turned to lie close to the line before
    placed: RealTable  # the request's own pictures, turned likewise
    turn: NumberTable  # `points` are the network's own sphere's places times this
    inside: Inside  # in some epochs, the first and the last among them
    measurements: Measurements
    claims: dict[str, bool | None]
    diverged: bool
    detail: str  # why it diverged
    # The first line only.
    recipe: dict[str, object]
    kinds: list[str]
    labels: Counts
    split: Split
    # The last line only. If the weights grew without limit, there is no network to give.
    last: bool
    network: Saved
    study: Study
    vectors: NumberTable


def watch(
    training: Training,
    followed: Floats | None = None,
    until: int | None = None,
    inside: int | None = None,
) -> Iterator[Report]:
    """A report an epoch, up to `until`, which also places the `followed` pictures.

    `inside` is the place of a held-out picture to follow through the layers.
    """
    recipe, data, points = training.recipe, training.data, None
    last = recipe.epochs if until is None else until
    looks = epochs_to_look_at(last)
    try:
        for epoch, network in enumerate(islice(training.epochs(), last + 1)):
            model, report = _progress(network, training, points, followed)
            points, report["epoch"] = report["points"], epoch
            if inside is not None and epoch in looks:
                report["inside"] = look_inside(model, data.held_out.pictures[inside])
            if epoch == last:
                report |= _outcome(model, training, report, last=True)
            yield report
    except Diverged as trouble:
        yield Report(
            seed=recipe.seed, diverged=True, detail=_advised(trouble, recipe, data), last=True
        )


def report_seed(training: Training, seed: int, last: bool) -> Report:
    """One whole training, of several that differ in their weights' seed."""
    try:
        training = replace(training, recipe=training.recipe.but(seed=seed))
        network = final(training.epochs())
    except Diverged as trouble:
        detail = _advised(trouble, training.recipe, training.data)
        return Report(seed=seed, diverged=True, detail=detail, last=last)
    model, report = _progress(network, training)
    return report | _outcome(model, training, report, last)


def _progress(
    network: ConvNet, plan: Training, previous: Floats | None = None, followed: Floats | None = None
) -> tuple[Model, Report]:
    data = plan.data
    model, vectors, held_out = plan.tested(network)
    training = plan.training_scores(model.network)
    points = model.sphere.place(vectors)
    turn = np.eye(3) if previous is None else alignment(points, previous)
    report = Report(
        seed=model.recipe.seed,
        loss=plan.loss_on(model.network, data.training, training),
        training_accuracy=accuracy(model, data.training, training),
        held_out_loss=plan.loss_on(model.network, data.held_out, held_out),
        accuracy=accuracy(model, data.held_out, held_out),
        points=(points @ turn).round(3),
        turn=turn.round(6),
    )
    if followed is not None:
        report["placed"] = (model.sphere.place(model.read(followed, "vector")[0]) @ turn).round(3)
    return model, report


def _outcome(model: Model, plan: Training, progress: Report, last: bool) -> Report:
    data = plan.data
    found = study(model, data.held_out, data.withheld, data.training)
    (vectors,) = model.read(data.held_out.pictures, "vector")
    measured, trouble = summarise(found), _trouble(model, plan, progress["loss"], vectors)
    outcome = Report(
        measurements=measured, claims=verdicts(measured), diverged=bool(trouble), last=last
    )
    if trouble:
        outcome["detail"] = _advised(trouble, model.recipe, data)
    if last:
        outcome |= Report(network=save(plan.finished(model)), study=found, vectors=vectors)
    return outcome


def _advised(trouble: object, recipe: Hyperparameters, data: Dataset) -> str:
    brightest = data.training.pictures.max()
    if recipe.standardise or brightest < 10:
        return str(trouble)
    return f"{trouble} These pictures reach {brightest:g}, so scale them to 0–1 or standardise."


def _trouble(model: Model, plan: Training, loss: float, vectors: Floats) -> str | None:
    """Steps that are too large can ruin a network while its weights stay finite."""
    if not model.recipe.epochs:
        return None
    untrained, pictures = model.untrained(), plan.data.training
    (scores,) = untrained.read(pictures.pictures, "scores")
    start = max(plan.loss_on(untrained.network, pictures, scores), log(len(model.kinds)))
    advice = (
        f"At rate {model.recipe.rate:g} the steps overshoot. Use a lower rate or a larger batch."
    )
    if loss > 1.1 * start:
        return f"rate: training diverged. The loss rose from {start:.2f} to {loss:.2f}. {advice}"
    if np.ptp(vectors, axis=0).max() < 1e-6 < np.ptp(scores, axis=0).max():
        return f"rate: training diverged, and now every picture gets the same vector. {advice}"
    return None
