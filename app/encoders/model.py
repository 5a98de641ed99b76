"""A network ready for use: its weights with its kinds, its preparation and its sphere."""

from dataclasses import dataclass, replace

from ..arrays import Floats
from ..datasets.fingerprints import Fingerprints
from ..datasets.labelled import Source
from ..datasets.selection import Selection
from ..nn.convnet import ConvNet, Design, LayerName
from ..space.sphere import Sphere
from .preparation import Preparation
from .recipe import Hyperparameters


@dataclass(frozen=True, eq=False)
class Model:
    network: ConvNet
    kinds: tuple[str, ...]
    preparation: Preparation
    recipe: Hyperparameters  # a whole `Recipe`, where one chose its pictures too
    trained_on: Source
    sphere: Sphere  # fitted to the vectors of the pictures held out from its training
    fingerprints: Fingerprints | None = None  # shapes need none, and format 1 has none

    @property
    def design(self) -> Design:
        return self.network.design

    @property
    def side(self) -> int:
        return self.preparation.side

    @property
    def selection(self) -> Selection:
        return self.recipe if isinstance(self.recipe, Selection) else Selection()

    def read(self, pictures: Floats, *layers: LayerName) -> list[Floats]:
        """The numbers at each of the given layers, a row a picture."""
        return self.network.read(self.preparation(pictures), *layers)

    def names(self, scores: Floats) -> list[str]:
        """The kind with the highest score, for each picture."""
        return [self.kinds[best] for best in scores.argmax(axis=1).tolist()]

    def untrained(self) -> "Model":
        """The same design at the weights its training began from."""
        return replace(self, network=ConvNet.untrained(self.design, self.recipe.seed))

    def feature_maps(self, pictures: Floats) -> dict[str, Floats]:
        return self.network.feature_maps(self.preparation(pictures))
