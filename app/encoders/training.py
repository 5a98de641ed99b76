"""From a recipe and pictures to a model."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats
from ..datasets.distortion import distort
from ..datasets.labelled import Dataset
from ..nn.convnet import ConvNet
from ..nn.training import train
from ..space.sphere import Sphere
from .model import Model, prepare
from .recipe import Recipe


def epochs(recipe: Recipe, data: Dataset) -> Iterator[ConvNet]:
    """The untrained network, and then the network after each epoch."""
    training = data.training
    design = recipe.design(training.pictures.shape[1], len(training.kinds))
    start = ConvNet.untrained(design, recipe.seed)
    yield start
    prepared = prepare(training.pictures, recipe)

    def pictures(rng: np.random.Generator) -> Floats:
        if not recipe.distort:
            return prepared
        return prepare(distort(training.pictures, rng, recipe.distort), recipe)

    yield from train(start, pictures, training.labels, recipe.schedule())


def finish(network: ConvNet, recipe: Recipe, data: Dataset) -> Model:
    (vectors,) = network.read(prepare(data.held_out.pictures, recipe), "vector")
    return Model(network, data.training.kinds, recipe, data.source, Sphere.fit(vectors))


def teach_in_steps(recipe: Recipe, data: Dataset) -> Iterator[Model | None]:
    """None after each epoch, where the caller may pause, and at last the model."""
    for network in epochs(recipe, data):  # noqa: B007 (the last one is used)
        yield None
    yield finish(network, recipe, data)


def teach(recipe: Recipe, data: Dataset) -> Model:
    return next(model for model in teach_in_steps(recipe, data) if model)
