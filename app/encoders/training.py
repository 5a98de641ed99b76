"""From a recipe and pictures to a model."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..datasets.distortion import distort
from ..datasets.fingerprints import Fingerprints
from ..datasets.labelled import Dataset
from ..datasets.shape_sets import shape_data
from ..datasets.splits import Examples, Split, split
from ..nn.convnet import ConvNet, Design
from ..nn.training import train
from ..space.sphere import Sphere
from .model import Model
from .preparation import Preparation
from .recipe import Recipe, with_collection_defaults


@dataclass(frozen=True, eq=False)
class Training:
    """All that is settled before the first step, whatever the weights' seed."""

    recipe: Recipe
    data: Dataset
    preparation: Preparation
    fingerprints: Fingerprints | None = None
    split: Split | None = None

    @classmethod
    def on_shapes(cls, recipe: Recipe) -> "Training":
        data = shape_data(recipe)
        return cls(recipe, data, Preparation.suited_to(data, recipe.standardise))

    @classmethod
    def on(cls, examples: Examples, recipe: Recipe) -> "Training":
        recipe = with_collection_defaults(recipe)
        data, places = split(examples, recipe)
        preparation = Preparation.suited_to(data, recipe.standardise)
        return cls(recipe, data, preparation, Fingerprints.of(data), places)

    @property
    def design(self) -> Design:
        return self.recipe.design(self.preparation.side, len(self.data.training.kinds))

    def epochs(self) -> Iterator[ConvNet]:
        """The untrained network, and then the network after each epoch."""
        start = ConvNet.untrained(self.design, self.recipe.seed)
        yield start
        framed, strength = self.preparation.frame(self.data.training.pictures), self.recipe.distort

        def pictures(rng: np.random.Generator) -> Floats:
            return self.preparation.scale(distort(framed, rng, strength) if strength else framed)

        yield from train(start, pictures, self.data.training.labels, self.recipe.schedule())

    def model(self, network: ConvNet) -> Model:
        (vectors,) = network.read(self.preparation(self.data.held_out.pictures), "vector")
        kinds, source, sphere = self.data.training.kinds, self.data.source, Sphere.fit(vectors)
        return Model(
            network, kinds, self.preparation, self.recipe, source, sphere, self.fingerprints
        )

    def run(self) -> Model:
        (last,) = deque(self.epochs(), maxlen=1)
        return self.model(last)
