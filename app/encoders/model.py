"""A network ready for use: its weights with its kinds, its preparation and its sphere."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats
from ..datasets.labelled import Source
from ..nn.convnet import ConvNet, LayerName
from ..space.sphere import Sphere
from .recipe import Recipe

STANDARD_SPREAD = 0.25


@dataclass(frozen=True, eq=False)
class Model:
    network: ConvNet
    kinds: tuple[str, ...]
    recipe: Recipe
    trained_on: Source
    sphere: Sphere  # fitted to the vectors of the pictures held out from its training

    @property
    def side(self) -> int:
        return self.network.design.side

    def read(self, pictures: Floats, *layers: LayerName) -> list[Floats]:
        """The numbers at each of the given layers, a row a picture."""
        return self.network.read(prepare(pictures, self.recipe), *layers)

    def names(self, scores: Floats) -> list[str]:
        """The kind with the highest score, for each picture."""
        return [self.kinds[best] for best in scores.argmax(axis=1).tolist()]

    def untrained(self) -> "Model":
        """The same design at the weights its training began from."""
        start = ConvNet.untrained(self.network.design, self.recipe.seed)
        return replace(self, network=start)

    def feature_maps(self, pictures: Floats) -> dict[str, Floats]:
        return self.network.feature_maps(prepare(pictures, self.recipe))


def prepare(pictures: Floats, recipe: Recipe) -> Floats:
    return standardise(pictures) if recipe.standardise else pictures


def centre(pictures: Floats) -> Floats:
    """Each picture less its mean. A flat picture gives exact zeros, not what rounding leaves."""
    shifted = pictures - pictures[:, :1, :1]
    return np.asarray(shifted - shifted.mean(axis=(1, 2), keepdims=True))


def standardise(pictures: Floats) -> Floats:
    centred = centre(pictures)
    spread = np.sqrt((centred**2).mean(axis=(1, 2), keepdims=True))
    return np.asarray(centred * (STANDARD_SPREAD / np.where(spread > 0, spread, 1)))
